// What a solver plays for.
#pragma once

#include <cellfall/core/config.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class objective : std::uint8_t {
    score,
    survival, ///< The most pieces, and then the highest score.
};

namespace detail {

/// What a line of play is worth as an answer.
constexpr std::int64_t answer_value(objective goal, std::int64_t score, int pieces) noexcept {
    return goal == objective::score ? score : (std::int64_t{pieces} << 40) + score;
}

} // namespace detail
}}} // namespace cellfall::CELLFALL_ABI::tetris
