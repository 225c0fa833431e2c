// Text from outside, made safe for a terminal.
#pragma once

#include "terminal/text.hpp"

#include <string>
#include <string_view>

namespace terminal {

/// Control characters, direction overrides and malformed bytes each become `?`.
[[nodiscard]] std::u32string decode_printable(std::string_view utf8);

/// The same text, with nothing in it that a terminal would obey.
[[nodiscard]] std::string printable(std::string_view utf8);

} // namespace terminal
