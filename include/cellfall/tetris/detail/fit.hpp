// Every position at which a shape fits, found at once.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/tetris/shape.hpp>

namespace cellfall::inline CELLFALL_ABI::tetris::detail {

/// Positions are those of the shape's corner, which unlike its centre is always on the board.
/// It fits where each of its cells is free: so move the free cells back by each cell's offset, and keep what is common.
template <shape Shape, any_bitboard Board>
CELLFALL_INLINE constexpr Board fitting(const Board& free) noexcept {
    Board fits = Board::all();
    unroll<Shape.size()>([&](auto i) {
        constexpr point offset = Shape.cell(i) - Shape.corner;
        // In two steps, so that cells of one row share the dearer, vertical one.
        fits &= free.template shifted<offset.y * down>().template shifted<offset.x * left>();
    });
    return fits;
}

} // namespace cellfall::inline CELLFALL_ABI::tetris::detail
