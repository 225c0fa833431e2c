// A player's move.
#pragma once

#include <cellfall/core/point.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Swaps the item at `from` with its neighbour at `to`. If they are the same cell, it is a tap.
struct move {
    point from;
    point to = from;

    [[nodiscard]] constexpr bool is_tap() const noexcept { return ((from.x ^ to.x) | (from.y ^ to.y)) == 0; }

    friend constexpr auto operator<=>(move, move) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
