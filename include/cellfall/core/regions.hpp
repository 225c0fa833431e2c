// Growing and moving sets of cells: neighbours, flood fill, shadows and compaction.
#pragma once

#include <cellfall/core/bitboard.hpp>

namespace cellfall::inline CELLFALL_ABI {

/// Every cell that shares an edge with one of `cells`. That can include some of `cells` themselves.
template <any_bitboard Board>
[[nodiscard]] constexpr Board neighbors(const Board& cells) noexcept {
    return cells.template shifted<left>() | cells.template shifted<right>() | cells.template shifted<down>() |
           cells.template shifted<up>();
}

/// The cells of `region` that are joined by edges, within it, to a seed.
template <any_bitboard Board>
[[nodiscard]] constexpr Board flood_fill(const Board& seeds, const Board& region) noexcept {
    Board filled = seeds & region;
    for (Board before; filled != before;) {
        before = filled;
        filled |= neighbors(filled) & region;
    }
    return filled;
}

namespace detail {

/// How many doublings of a step it takes to cross the board.
template <any_bitboard Board, point Direction>
inline constexpr int doublings_across =
    std::bit_width(static_cast<unsigned>(Direction.x != 0 ? Board::width : Board::height) - 1);

} // namespace detail

/// The cells, and all that lie beyond them in a direction. Each round doubles the distance covered.
template <point Direction, any_bitboard Board>
    requires direction<Direction>
[[nodiscard]] CELLFALL_INLINE constexpr Board shadow(Board cells) noexcept {
    detail::unroll<detail::doublings_across<Board, Direction>>(
        [&](auto round) { cells |= cells.template shifted<(1 << round) * Direction>(); });
    return cells;
}

/// The cells, and all that they reach by going in a direction through `open` cells (a Kogge-Stone fill).
template <point Direction, any_bitboard Board>
    requires direction<Direction>
[[nodiscard]] CELLFALL_INLINE constexpr Board sweep(Board cells, Board open) noexcept {
    detail::unroll<detail::doublings_across<Board, Direction>>([&](auto round) {
        constexpr point stride = (1 << round) * Direction;
        cells |= cells.template shifted<stride>() & open;
        open &= open.template shifted<stride>(); // now the ends of open runs twice as long
    });
    return cells;
}

/// Where `cells` end up when all of `occupied`, which includes them, falls in a direction to close its gaps.
/// With one board for each colour, this is gravity.
template <point Direction, any_bitboard Board>
    requires direction<Direction>
[[nodiscard]] constexpr Board compact(Board cells, Board occupied) noexcept {
    for (;;) {
        const Board falling = shadow<-Direction>(~occupied) & occupied;
        if (falling.none()) return cells;
        cells = (cells & ~falling) | (cells & falling).template shifted<Direction>();
        occupied = (occupied & ~falling) | falling.template shifted<Direction>();
    }
}

} // namespace cellfall::inline CELLFALL_ABI
