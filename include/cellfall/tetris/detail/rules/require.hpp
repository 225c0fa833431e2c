// Checks on rules that are written as constants.
#pragma once

#include <cellfall/core/config.hpp>
#include <cellfall/core/detail/text.hpp>

#include <cstdlib>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using namespace cellfall::detail;

/// Not constexpr, so reaching it stops the compiler, whose notes then quote the message. NDEBUG makes no difference.
[[noreturn]] inline void these_rules_are_invalid([[maybe_unused]] const char* message) noexcept {
    CELLFALL_ASSERT(false, message);
    std::abort();
}

constexpr void require(const char* message, bool condition) noexcept {
    if (!condition) these_rules_are_invalid(message);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
