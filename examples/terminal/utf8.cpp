// Replaces what a terminal would obey, whatever the locale.
#include "terminal/utf8.hpp"

#include <cellfall/core/utf8.hpp>

namespace terminal {

std::u32string decode_printable(std::string_view utf8) {
    std::u32string text = cellfall::text_tools::decode_utf8(utf8);
    for (char32_t& c : text) {
        const bool control =
            c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        const bool malformed = c == U'\uFFFD' || (c >= 0xD800 && c <= 0xDFFF); // libstdc++ lets surrogates through
        if (control || malformed) c = U'?';
    }
    return text;
}

std::string printable(std::string_view utf8) { return cellfall::text_tools::encode_utf8(decode_printable(utf8)); }

} // namespace terminal
