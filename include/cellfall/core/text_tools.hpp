// For reading players' input and wording messages: trimming, splitting, numbers, and safe quoting.
#pragma once

#include <cellfall/core/config.hpp>
#include <cellfall/core/detail/heap_list.hpp>
#include <cellfall/core/point.hpp>
#include <cellfall/core/utf8.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdio>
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

/// The bytes of the character that a text starts with, if they are UTF-8, or else its first byte.
CELLFALL_COLD inline std::string_view first_character(std::string_view text) {
    const std::u32string decoded = text_tools::decode_utf8(text.substr(0, 4));
    const bool valid = !decoded.empty() && decoded[0] != U'\uFFFD';
    return text.substr(0, valid ? text_tools::encode_utf8(decoded.substr(0, 1)).size() : 1);
}

/// Those that word processors and web pages put in place of what was typed.
constexpr const char* name_of_character(char32_t code) noexcept {
    if (code == 0xA0 || code == 0x202F) return " no-break space";
    if ((code >= 0x2000 && code <= 0x200A) || code == 0x3000) return " wide or thin space";
    if ((code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF || code == 0xAD)
        return " invisible mark";
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212) return " dash";
    if (code >= 0x2018 && code <= 0x201F) return " curly quote";
    if (code >= 0xFF01 && code <= 0xFF5E) return " full-width form";
    if (code == 0xD7) return " times sign";
    return code == 0x2026 ? " ellipsis" : "";
}

/// In printable ASCII.
CELLFALL_COLD inline std::string spelled(std::string_view character) {
    const auto byte = static_cast<unsigned char>(character[0]);
    if (byte >= ' ' && byte <= '~') return std::string(character);
    std::array<char, 40> text{};
    const char32_t code = text_tools::decode_utf8(character)[0];
    static_cast<void>(character.size() == 1 ? std::snprintf(text.data(), text.size(), "\\x%02X", unsigned{byte})
                                            : std::snprintf(text.data(), text.size(), "<U+%04X%s>", unsigned{code},
                                                            name_of_character(code)));
    return text.data();
}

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

/// In quotes, cut short if long, and in printable ASCII: other characters read as <U+2026 ellipsis>, and other bytes
/// as `\xFF`.
[[nodiscard]] CELLFALL_COLD inline std::string quote(std::string_view text) {
    constexpr int longest = 40;
    std::string quoted = "'";
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const std::string_view next = detail::first_character(text);
        quoted += detail::spelled(next);
        text.remove_prefix(next.size());
    }
    return quoted + (text.empty() ? "'" : "...'");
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
