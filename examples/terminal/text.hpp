// The library's text tools, under the programs' own namespace.
#pragma once

#include <cellfall/core/text_tools.hpp>

namespace terminal {

using cellfall::text_tools::is_digit;
using cellfall::text_tools::join;
using cellfall::text_tools::parse_number;
using cellfall::text_tools::quote;
using cellfall::text_tools::same_letters;
using cellfall::text_tools::split;
using cellfall::text_tools::trim;

} // namespace terminal
