// Every position at which a shape would overlap the stack, found at once.
#pragma once

#include <cellfall/core/regions.hpp>
#include <cellfall/tetris/shape.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Positions are those of the shape's corner, which unlike its centre is always on the board.
/// It overlaps where any of its cells does: so move the filled cells back by each cell's offset.
template <shape Shape, shiftable Board>
CELLFALL_INLINE constexpr Board overlapping(const Board& filled) noexcept {
    Board positions;
    unroll<Shape.size()>([&](auto i) {
        constexpr point offset = Shape.cell(i) - Shape.corner;
        // In two steps, so that cells of one row share the dearer, vertical one.
        positions |= filled.template shifted<offset.y * down>().template shifted<offset.x * left>();
    });
    return positions;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
