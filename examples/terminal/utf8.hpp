// Text from outside, made safe for a terminal.
#pragma once

#include <string>
#include <string_view>

namespace terminal {

/// Control characters, direction overrides and malformed bytes each become `?`.
[[nodiscard]] std::u32string decode_printable(std::string_view utf8);

void append_utf8(std::string& text, char32_t character);

/// The same text, with nothing in it that a terminal would obey.
[[nodiscard]] std::string printable(std::string_view utf8);

} // namespace terminal
