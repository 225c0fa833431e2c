// UTF-8 to and from UTF-32 and UTF-16, by the standard library's converter.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <cwchar>
#include <locale>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI {

namespace detail {

template <class Unit>
concept unicode_unit = std::same_as<Unit, char16_t> || std::same_as<Unit, char32_t>;

// It is deprecated, but the standard has no other that reports errors without throwing and ignores the user's locale.
#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
template <unicode_unit Unit>
const auto& utf8_converter() {
    return std::use_facet<std::codecvt<Unit, char, std::mbstate_t>>(std::locale::classic());
}
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

} // namespace detail

namespace text_tools {

/// Each byte that cannot be read becomes U+FFFD, the replacement character.
template <detail::unicode_unit Unit = char32_t>
[[nodiscard]] std::basic_string<Unit> decode_utf8(std::string_view utf8) {
    std::basic_string<Unit> units(utf8.size(), Unit{});
    const char* from = utf8.data();
    const char* const end = from + utf8.size();
    Unit* to = units.data();
    while (from != end) {
        std::mbstate_t state{};
        detail::utf8_converter<Unit>().in(state, from, end, from, to, units.data() + units.size(), to);
        if (from == end) break;
        *to++ = u'\uFFFD';
        ++from;
    }
    units.resize(static_cast<std::size_t>(to - units.data()));
    return units;
}

/// Each unit that cannot be written, such as half of a UTF-16 pair, becomes U+FFFD.
template <detail::unicode_unit Unit = char32_t>
[[nodiscard]] std::string encode_utf8(const std::basic_string<Unit>& units) {
    constexpr std::string_view replacement = "\xEF\xBF\xBD";
    std::string utf8(4 * units.size(), '\0');
    const Unit* from = units.data();
    const Unit* const end = from + units.size();
    char* to = utf8.data();
    while (from != end) {
        std::mbstate_t state{};
        detail::utf8_converter<Unit>().out(state, from, end, from, to, utf8.data() + utf8.size(), to);
        if (from == end) break;
        to += replacement.copy(to, replacement.size());
        ++from;
    }
    utf8.resize(static_cast<std::size_t>(to - utf8.data()));
    return utf8;
}

} // namespace text_tools
}} // namespace cellfall::CELLFALL_ABI
