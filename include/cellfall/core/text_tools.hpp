// For reading players' input and wording messages: trimming, splitting, numbers, and safe quoting.
#pragma once

#include <cellfall/core/config.hpp>
#include <cellfall/core/detail/heap_list.hpp>
#include <cellfall/core/point.hpp>

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI {

namespace detail {

inline constexpr std::string_view blanks = " \t\r\n";

constexpr char to_upper(char c) noexcept { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

CELLFALL_NOINLINE inline void append(std::string& text, std::string_view part) { text += part; }
CELLFALL_NOINLINE inline void append(std::string& text, char part) { text += part; }

template <std::integral Number>
CELLFALL_NOINLINE void append(std::string& text, Number part) {
    text += std::to_string(part);
}

CELLFALL_NOINLINE inline void append(std::string& text, point part) {
    append(text, part.x);
    text += ',';
    append(text, part.y);
}

template <class T>
concept printable = requires(std::string text, T part) { append(text, part); };

} // namespace detail

namespace text_tools {

[[nodiscard]] constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }

/// Whether two texts differ only in the case of ASCII letters.
[[nodiscard]] constexpr bool same_letters(std::string_view a, std::string_view b) noexcept {
    bool same = a.size() == b.size();
    for (std::size_t i = 0; same && i < a.size(); ++i) same = detail::to_upper(a[i]) == detail::to_upper(b[i]);
    return same;
}

/// Without the spaces, tabs and line ends around it.
[[nodiscard]] CELLFALL_NOINLINE constexpr std::string_view trim(std::string_view text) noexcept {
    const std::size_t first = text.find_first_not_of(detail::blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(detail::blanks) - first + 1);
}

/// The parts between separators, trimmed. Empty ones are left out. They point into `text`.
[[nodiscard]] inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    detail::heap_list<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view part = trim(text.substr(start, end - start)); !part.empty()) parts.push_back(part);
        start = end + 1;
    }
    return parts.to_vector();
}

/// A whole text as a decimal number, if it is one and fits.
template <std::integral Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) noexcept {
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    Number value{};
    const char* const first = text.data();
    const auto [end, failure] = std::from_chars(first, first + text.size(), value);
    if (failure != std::errc{} || end != first + text.size()) return std::nullopt;
    return value;
}

/// In quotes, cut short if long, and with every byte that is not printable ASCII escaped.
[[nodiscard]] CELLFALL_NOINLINE inline std::string quote(std::string_view text) {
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

[[nodiscard]] CELLFALL_NOINLINE inline std::string quote(char c) { return quote(std::string_view(&c, 1)); }

/// Joins words, numbers and points.
template <detail::printable... Parts>
[[nodiscard]] std::string join(const Parts&... parts) {
    std::string text;
    (detail::append(text, parts), ...);
    return text;
}

} // namespace text_tools
}} // namespace cellfall::CELLFALL_ABI
