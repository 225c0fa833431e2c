// Replaces what a terminal would obey, whatever the locale.
#include "terminal/utf8.hpp"

namespace terminal {

std::u32string decode_printable(std::string_view utf8) {
    std::u32string text = decode_utf8(utf8);
    for (char32_t& c : text) {
        const bool control =
            c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (control || c == U'\uFFFD') c = U'?';
    }
    return text;
}

std::string printable(std::string_view utf8) {
    std::string text;
    for (const char32_t c : decode_printable(utf8)) append_utf8(text, c);
    return text;
}

} // namespace terminal
