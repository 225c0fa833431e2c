// What the one-field kernel starts from: where each orientation fits, and where the piece can go without a search.
#pragma once

#include <cellfall/core/detail/out_of_line.hpp>
#include <cellfall/core/interleaved_bitboard.hpp>
#include <cellfall/tetris/detail/movegen/overlap.hpp>
#include <cellfall/tetris/detail/movegen/plan_parts.hpp>
#include <cellfall/tetris/detail/movegen/spin_rule.hpp>

#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <std::semiregular T>
using by_orientation = fixed_array<T, 4>;

/// Builds the four values in place: zeroing them first would cost as much as working them out.
template <std::invocable<constant<0>> Make>
CELLFALL_INLINE constexpr auto for_each_orientation(const Make& make) noexcept {
    return by_orientation<decltype(make(constant<0>{}))>{
        {make(constant<0>{}), make(constant<1>{}), make(constant<2>{}), make(constant<3>{})}};
}

template <any_interleaved_bitboard Board>
CELLFALL_INLINE Board beside(const Board& positions) noexcept {
    return outlined<Board>([&] { return positions.template shifted<left>() | positions.template shifted<right>(); });
}

template <any_interleaved_bitboard Board>
CELLFALL_INLINE Board resting(const Board& fits) noexcept {
    return outlined<Board>([&] { return fits.without(fits.template shifted<up>()); });
}

/// Whether `all` lacks any of `some`, in any orientation.
template <any_interleaved_bitboard Board>
CELLFALL_INLINE bool any_missing(const by_orientation<Board>& some, const by_orientation<Board>& all) noexcept {
    return outlined<Board>([&] {
        return (some[0].without(all[0]) | some[1].without(all[1]) | some[2].without(all[2]) | some[3].without(all[3]))
            .any();
    });
}

/// It takes copies, so that a caller's own boards can stay in registers.
template <any_interleaved_bitboard Board>
CELLFALL_KERNEL by_orientation<Board> dropped(by_orientation<Board> positions, by_orientation<Board> fits) noexcept {
    const auto sweep_down = [](const Board& from, const Board& through) { return sweep<down>(from, through); };
    return for_each_orientation(
        [&](int facing) { return outlined<Board>(sweep_down, positions[facing], fits[facing]); });
}

/// The board may be shorter than the field, and then all above it is free.
template <shape_list Shapes, int FieldHeight, any_interleaved_bitboard Board>
CELLFALL_INLINE by_orientation<Board> fit_shapes(const Board& filled) noexcept {
    return for_each_orientation([&]<int Facing>(constant<Facing>) {
        constexpr shape form = Shapes.shapes[Facing];
        constexpr int columns = Facing < Shapes.count ? Board::width - form.width + 1 : 0;
        return Board::template rectangle<point{}, columns, FieldHeight - form.height + 1>().without(
            overlapping<form>(filled));
    });
}

/// Where turning at the spawn leads, and more around that. Boards are not constants on every back end, but limbs are.
template <any_interleaved_bitboard Board>
struct entry_limbs {
    by_orientation<typename Board::limb_array> position{};
    by_orientation<typename Board::limb_array> row{};
    by_orientation<typename Board::limb_array> row_and_below{};

    constexpr explicit entry_limbs(const shape_list& list) noexcept {
        for (int facing = 0; facing < list.entry_count; ++facing) {
            const point entry = list.entries[facing];
            const int columns = Board::width - list.shapes[facing].width + 1;
            position[facing] = Board::rectangle_limbs(entry, 1, 1);
            row[facing] = Board::rectangle_limbs({0, entry.y}, columns, 1);
            row_and_below[facing] = Board::rectangle_limbs({}, columns, entry.y + 1);
        }
    }
};

template <shape_list Shapes, any_interleaved_bitboard Board>
inline constexpr entry_limbs<Board> entries_of{Shapes};

template <any_interleaved_bitboard Board>
CELLFALL_INLINE by_orientation<Board> load_each(const by_orientation<typename Board::limb_array>& limbs) noexcept {
    return for_each_orientation([&](int facing) { return Board::load(limbs[facing]); });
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
    constexpr const entry_limbs<Board>& entries = entries_of<Shapes, Board>;
    const auto fit = [](const Board& cells) { return fit_shapes<Shapes, FieldHeight>(cells); };
    const auto fits = outlined<Board>(fit, filled);
    auto reached = load_each<Board>(entries.position);
    const Board spawn = reached[0];
    const auto in_sky = outlined<Board>(fit, covered);
    if (soft_drop && !any_missing(load_each<Board>(entries.row), in_sky)) {
        const auto below = load_each<Board>(entries.row_and_below);
        reached = for_each_orientation([&](int facing) { return in_sky[facing] & below[facing]; });
    } else {
        if (any_missing(reached, fits)) reached = {{spawn & fits[0]}};
        if (soft_drop) reached = dropped(reached, fits);
    }
    return {filled, spawn, fits, reached};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
