// A move of the classic game.
#pragma once

#include <cellfall/core/config.hpp>

#include <compare>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// At the spawn, turn clockwise, then shift, then drop.
struct drop {
    int turns = 0;
    int shift = 0; ///< Columns to the right; negative is left.

    friend constexpr auto operator<=>(drop, drop) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
