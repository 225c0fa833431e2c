// What the one-field kernel starts from: where each orientation fits, and where the piece can go without a search.
#pragma once

#include <cellfall/core/interleaved_bitboard.hpp>
#include <cellfall/core/regions.hpp>
#include <cellfall/tetris/detail/kernel_parts.hpp>

#include <concepts>
#include <cstdint>

namespace cellfall::inline CELLFALL_ABI::tetris::detail {

template <std::semiregular T>
using by_orientation = fixed_array<T, 4>;

/// Builds the four values in place: zeroing them first would cost as much as working them out.
template <std::invocable<constant<0>> Make>
CELLFALL_INLINE constexpr auto for_each_orientation(const Make& make) noexcept {
    return by_orientation<decltype(make(constant<0>{}))>{
        {make(constant<0>{}), make(constant<1>{}), make(constant<2>{}), make(constant<3>{})}};
}

template <any_interleaved_bitboard Board, std::invocable<const Board&> Work>
CELLFALL_KERNEL auto work_apart(const Work& work, const Board& cells) noexcept {
    return work(cells);
}

/// Inlines some work only for a board that can stay in registers. For a larger one that would just slow the build.
template <any_interleaved_bitboard Board, std::invocable<const Board&> Work>
CELLFALL_INLINE auto work_on(const Board& cells, const Work& work) noexcept {
    if constexpr (8 * sizeof(Board) > 2 * Board::backend_type::bits) {
        return work_apart(work, cells);
    } else {
        return work(cells);
    }
}

template <any_interleaved_bitboard Board>
CELLFALL_INLINE Board beside(const Board& positions) noexcept {
    return positions.template shifted<left>() | positions.template shifted<right>();
}

template <any_interleaved_bitboard Board>
CELLFALL_INLINE Board resting(const Board& fits) noexcept {
    return fits.without(fits.template shifted<up>());
}

/// Whether `all` lacks any of `some`, in any orientation.
template <any_interleaved_bitboard Board>
CELLFALL_INLINE bool any_missing(const by_orientation<Board>& some, const by_orientation<Board>& all) noexcept {
    return (some[0].without(all[0]) | some[1].without(all[1]) | some[2].without(all[2]) | some[3].without(all[3]))
        .any();
}

/// It takes copies, so that a caller's own boards can stay in registers.
template <any_interleaved_bitboard Board>
CELLFALL_KERNEL by_orientation<Board> dropped(by_orientation<Board> positions, by_orientation<Board> fits) noexcept {
    return for_each_orientation([&](auto facing) { return sweep<down>(positions[facing], fits[facing]); });
}

/// A shape is blocked where any of its cells is: so move the filled cells back by each cell's offset.
/// The board may be shorter than the field, and then all above it is free.
template <shape_list Shapes, int FieldHeight, any_interleaved_bitboard Board>
CELLFALL_INLINE by_orientation<Board> fit_shapes(const Board& filled) noexcept {
    return for_each_orientation([&]<int Facing>(constant<Facing>) {
        constexpr shape form = Shapes.shapes[Facing];
        Board blocked;
        unroll<form.size()>([&](auto i) {
            blocked |= filled.template shifted<Shapes.shapes[Facing].corner - Shapes.shapes[Facing].cell(i)>();
        });
        constexpr int columns = Facing < Shapes.count ? Board::width - form.width + 1 : 0;
        return Board::template rectangle<point{}, columns, FieldHeight - form.height + 1>().without(blocked);
    });
}

enum class extent : std::uint8_t { position, row, row_and_below };

/// Where turning at the spawn leads, and more or less around that.
template <shape_list Shapes, extent Extent, any_interleaved_bitboard Board>
CELLFALL_INLINE by_orientation<Board> entries() noexcept {
    return for_each_orientation([]<int Facing>(constant<Facing>) {
        constexpr point entry = Shapes.entries[Facing];
        constexpr point corner{Extent == extent::position ? entry.x : 0, Extent == extent::row_and_below ? 0 : entry.y};
        constexpr int columns = Extent == extent::position ? 1 : Board::width - Shapes.shapes[Facing].width + 1;
        return Board::template rectangle < corner, columns, Facing<Shapes.entry_count ? entry.y - corner.y + 1 : 0>();
    });
}

/// Positions are those of a shape's corner. An orientation that the piece lacks fits nowhere.
template <any_interleaved_bitboard Board>
struct field_start {
    Board filled;
    Board spawn;
    by_orientation<Board> fits;
    by_orientation<Board> reached;
};

/// `covered` is the filled cells and all below them. `soft_drop` is whether the piece may move down before its last
/// step. If so, and if the rows where it enters are under open sky, it reaches all below them that is too.
template <shape_list Shapes, int FieldHeight, any_interleaved_bitboard Board>
CELLFALL_KERNEL field_start<Board> start_on(Board filled, Board covered, bool soft_drop) noexcept {
    const auto fit = [](const Board& cells) { return fit_shapes<Shapes, FieldHeight>(cells); };
    const auto fits = work_on(filled, fit);
    auto reached = entries<Shapes, extent::position, Board>();
    const Board spawn = reached[0];
    const auto in_sky = work_on(covered, fit);
    if (soft_drop && !any_missing(entries<Shapes, extent::row, Board>(), in_sky)) {
        const auto below = entries<Shapes, extent::row_and_below, Board>();
        reached = for_each_orientation([&](auto facing) { return in_sky[facing] & below[facing]; });
    } else {
        if (any_missing(reached, fits)) reached = {{spawn & fits[0]}};
        if (soft_drop) reached = dropped(reached, fits);
    }
    return {filled, spawn, fits, reached};
}

} // namespace cellfall::inline CELLFALL_ABI::tetris::detail
