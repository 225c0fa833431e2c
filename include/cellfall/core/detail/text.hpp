// What every parser shares: trimming, splitting, numbers, and quoting input safely in a message.
#pragma once

#include <cellfall/core/point.hpp>
#include <cellfall/core/result.hpp>

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

inline constexpr std::string_view blanks = " \t\r\n";

/// No parser reads a longer text, unless it states a limit of its own.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

constexpr char to_upper(char c) noexcept { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }

constexpr bool same_letters(std::string_view a, std::string_view b) noexcept {
    return std::ranges::equal(a, b, {}, to_upper, to_upper);
}

constexpr std::string_view trim(std::string_view text) noexcept {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/// The parts between separators, trimmed. Empty ones are left out.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view part = trim(text.substr(start, end - start)); !part.empty()) parts.push_back(part);
        start = end + 1;
    }
    return parts;
}

/// A whole text as a decimal number, if it is one and fits.
template <std::integral Number>
std::optional<Number> parse_number(std::string_view text) noexcept {
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    Number value{};
    const char* const first = text.data();
    const auto [end, failure] = std::from_chars(first, first + text.size(), value);
    if (failure != std::errc{} || end != first + text.size()) return std::nullopt;
    return value;
}

/// In quotes, cut short if long, and with every byte that is not printable ASCII escaped.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string quoted = "'";
    for (const char c : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= ' ' && byte <= '~') {
            quoted += c;
        } else {
            quoted += {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
        }
    }
    return quoted + (text.size() > longest ? "...'" : "'");
}

inline std::string quote(char c) { return quote(std::string_view(&c, 1)); }

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }

template <std::integral Number>
void append(std::string& text, Number part) {
    text += std::to_string(part);
}

inline void append(std::string& text, point part) {
    text.append(std::to_string(part.x)).append(",").append(std::to_string(part.y));
}

template <class T>
concept printable = requires(std::string text, T part) { append(text, part); };

/// Joins words, numbers and points.
template <printable... Parts>
std::string join(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

CELLFALL_COLD inline result<> check_range(std::string place, std::int64_t value, std::int64_t least,
                                          std::int64_t most) {
    if (value >= least && value <= most) return {};
    return error{std::move(place), join("is ", value, ", and must be from ", least, " to ", most)};
}

/// What a parser does first: checks the size and the encoding, and drops a byte-order mark.
inline result<std::string_view> open_text(std::string_view text, const char* what, std::size_t limit = max_text_bytes) {
    if (text.size() > limit) return error{what, join("is larger than the limit of ", limit, " bytes")};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return error{what, "is UTF-16; save it as UTF-8"};
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    return text;
}

}}} // namespace cellfall::CELLFALL_ABI::detail
