// UTF-8 to and from code points.
#pragma once

#include <cellfall/core/config.hpp>

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_surrogate(char32_t code) noexcept { return code >= 0xD800 && code <= 0xDFFF; }

constexpr int utf8_length(char32_t code) noexcept {
    return 1 + (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
}

inline void append_utf8(std::string& text, char32_t code) {
    const int more = utf8_length(code) - 1;
    text += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | (code >> (6 * more)));
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU));
}

/// Each malformed sequence becomes the replacement character.
inline std::u32string decode_utf8(std::string_view text) {
    std::u32string codes;
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<unsigned char>(text[i++]);
        const int length = std::countl_one(lead);
        char32_t code = lead & (0x7FU >> length);
        int read = 1;
        for (; read < length && i < text.size() && std::countl_one(static_cast<unsigned char>(text[i])) == 1; ++read) {
            code = code << 6 | (static_cast<unsigned char>(text[i++]) & 0x3FU);
        }
        const bool whole =
            length > 1 && read == length && utf8_length(code) == length && code <= 0x10FFFF && !is_surrogate(code);
        codes += length == 0 || whole ? code : replacement_character;
    }
    return codes;
}

}}} // namespace cellfall::CELLFALL_ABI::detail
