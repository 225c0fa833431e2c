// Text helpers for the programs. They are the library's own, which it does not promise to other programs.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/core/detail/utf8.hpp>

namespace terminal {

using cellfall::detail::append_utf8;
using cellfall::detail::decode_utf8;
using cellfall::detail::is_digit;
using cellfall::detail::join;
using cellfall::detail::parse_number;
using cellfall::detail::quote;
using cellfall::detail::same_letters;
using cellfall::detail::split;
using cellfall::detail::trim;

} // namespace terminal
