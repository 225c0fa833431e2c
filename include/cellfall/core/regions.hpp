// Growing and moving sets of cells: neighbours, flood fill, shadows and compaction.
#pragma once

#include <cellfall/core/bitboard.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI {

/// A set of cells that can be moved and combined: a `bitboard` or an `interleaved_bitboard`.
template <class T>
concept shiftable = std::regular<T> && requires(const T cells) {
    { T::width + T::height } -> std::same_as<int>;
    { (cells.template shifted<up>() & cells) | ~cells } -> std::same_as<T>;
};

/// Every cell that shares an edge with one of `cells`. That can include some of `cells` themselves.
template <shiftable Board>
[[nodiscard]] constexpr Board neighbors(const Board& cells) noexcept {
    return cells.template shifted<left>() | cells.template shifted<right>() | cells.template shifted<down>() |
           cells.template shifted<up>();
}

/// The cells of `region` that are joined by edges, within it, to a seed.
template <shiftable Board>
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
template <shiftable Board, point Direction>
inline constexpr int doublings_across =
    std::bit_width(static_cast<unsigned>(Direction.x != 0 ? Board::width : Board::height) - 1);

} // namespace detail

/// The cells, and all that lie beyond them in a direction. Each round doubles the distance covered.
template <point Direction, shiftable Board>
    requires direction<Direction>
[[nodiscard]] CELLFALL_INLINE constexpr Board shadow(const Board& seeds) noexcept {
    Board cells = seeds;
    detail::unroll<detail::doublings_across<Board, Direction>>(
        [&](auto round) { cells |= cells.template shifted<(1 << round) * Direction>(); });
    return cells;
}

/// The cells, and all that they reach by going in a direction through the given cells.
template <point Direction, shiftable Board>
    requires direction<Direction>
[[nodiscard]] CELLFALL_INLINE constexpr Board sweep(const Board& seeds, const Board& through) noexcept {
    Board cells = seeds;
    Board open = through;
    if constexpr (Direction == right && any_bitboard<Board>) {
        // Adding a cell to the run that it lies in sends a carry to the run's end, flipping every cell on the way.
        // The last column is left out of the sum, so that it catches the carry before the next row does.
        const Board inner = Board::all().template shifted<left>();
        const Board runs = (cells | open) & inner;
        const auto flipped = runs.word().each_limb_plus((cells & inner).word()) ^ runs.word();
        return cells | (Board::from_word(flipped) & open);
    } else {
        // A Kogge-Stone fill: after each round, `open` marks the ends of open runs that are twice as long.
        detail::unroll<detail::doublings_across<Board, Direction>>([&](auto round) {
            constexpr point stride = (1 << round) * Direction;
            cells |= cells.template shifted<stride>() & open;
            open &= open.template shifted<stride>();
        });
        return cells;
    }
}

/// Carries the cells at `from` to `to`, in order: the first of each row to the first, and so on. Other cells are
/// dropped. Each row must have as many cells in `from` as in `to`.
template <any_bitboard Board>
[[nodiscard]] constexpr Board carry_along_rows(const Board& cells, const Board& from, const Board& to) noexcept {
    typename Board::word_type::limb_array limbs = cells.word().store();
    CELLFALL_UNROLL
    for (int i = 0; i < Board::word_type::limb_count; ++i)
        limbs[i] = deposit_bits(extract_bits(limbs[i], from.word().limb(i)), to.word().limb(i));
    return Board::from_word(Board::word_type::assemble(limbs));
}

/// Those of `cells` whose bit is set: bit 0 for the first, and so on. There are at most 64.
template <any_bitboard Board>
[[nodiscard]] constexpr Board chosen_by(std::uint64_t bits, const Board& cells) noexcept {
    typename Board::word_type::limb_array limbs = cells.word().store();
    CELLFALL_UNROLL
    for (std::uint64_t& limb : limbs) {
        const int used = count_bits(limb);
        limb = deposit_bits(bits, limb);
        bits >>= used % 64;
    }
    return Board::from_word(Board::word_type::assemble(limbs));
}

namespace detail {

/// The first of the cells by itself, or none if there are none. It takes no branch.
template <any_bitboard Board>
[[nodiscard]] constexpr Board only_first(const Board& cells) noexcept {
    typename Board::word_type::limb_array limbs = cells.word().store();
    std::uint64_t borrow = 1; // taking 1 from the whole word changes only its lowest set bit, and those below
    CELLFALL_UNROLL
    for (std::uint64_t& limb : limbs) {
        const std::uint64_t before = limb;
        limb &= ~(before - borrow);
        borrow &= std::uint64_t{before == 0};
    }
    return Board::from_word(Board::word_type::assemble(limbs));
}

} // namespace detail

/// As many cells in each row, but side by side from the left.
template <any_bitboard Board>
[[nodiscard]] constexpr Board packed_left(const Board& cells) noexcept {
    constexpr int rows = 64 / Board::width; // in a limb
    if constexpr (CELLFALL_DETAIL_BMI2 && rows % 2 == 0) {
        // Give a row twice its width: its cells, and then its gaps. Under that mask, extracting from a word with
        // ones in the first half gives a one for each cell, and then a zero for each gap.
        constexpr int half = rows / 2 * Board::width;
        constexpr std::uint64_t first_halves = low_bits(2 * half) / (low_bits(Board::width) + 2);
        const auto pack = [](std::uint64_t some_rows) {
            const std::uint64_t spaced = deposit_bits(some_rows, first_halves);
            return extract_bits(first_halves, spaced | (spaced ^ first_halves) << Board::width);
        };
        typename Board::word_type::limb_array limbs = cells.word().store();
        CELLFALL_UNROLL
        for (std::uint64_t& limb : limbs) limb = pack(limb) | pack(limb >> half) << half;
        return Board::from_word(Board::word_type::assemble(limbs));
    } else {
        for (Board packed = cells;;) {
            const Board moving = sweep<right>(~packed, packed) & packed;
            if (moving.none()) return packed;
            packed = (packed ^ moving) | moving.template shifted<left>();
        }
    }
}

/// Where `some` cells end up when `all`, which includes them, falls in a direction to close its gaps.
/// With one board for each colour, this is gravity.
template <point Direction, shiftable Board>
    requires direction<Direction>
[[nodiscard]] constexpr Board compact(const Board& some, const Board& all) noexcept {
    for (Board cells = some, occupied = all;;) {
        const Board falling = shadow<-Direction>(~occupied) & occupied;
        if (falling.none()) return cells;
        cells = (cells & ~falling) | (cells & falling).template shifted<Direction>();
        occupied = (occupied & ~falling) | falling.template shifted<Direction>();
    }
}

}} // namespace cellfall::CELLFALL_ABI
