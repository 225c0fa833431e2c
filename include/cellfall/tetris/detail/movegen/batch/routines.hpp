// The parts of the batch kernel that are compiled for each piece's shapes and kicks.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/plan_parts.hpp>
#include <cellfall/tetris/detail/movegen/spin_rule.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Rows `first` to `last` of the positions where each shape fits.
template <shape_list Shapes, std::semiregular Row, int Height>
CELLFALL_KERNEL void fit_rows(batch_rows<Row, Height>& rows, int first, int last) noexcept {
    for (int y = first; y <= last; ++y) {
        fixed_array<Row, 4> found;
        unroll<Shapes.count>([&]<int Facing>(constant<Facing>) {
            found[Facing] = ~Row{};
            unroll<Shapes.shapes[Facing].size()>([&](auto i) {
                constexpr point offset = Shapes.shapes[Facing].cell(i) - Shapes.shapes[Facing].corner;
                found[Facing] &= rows.free[y + offset.y].shifted(-offset.x);
            });
        });
        unroll<4>([&](auto facing) { rows.fits[facing][y] = facing < Shapes.count ? found[facing] : Row{}; });
    }
}

/// Where the turns into one orientation try to go in one row; those of them that fit arrive. A kick is tried only
/// from where every earlier one fails.
template <turns_in Turns, std::semiregular Row, int Height>
CELLFALL_INLINE arrivals<Row> kicked(const batch_rows<Row, Height>& rows, int y) noexcept {
    Row ordinary{};
    Row upgraded{};
    unroll<Turns.count>([&]<int Turn>(constant<Turn>) {
        unroll<Turns.turns[Turn].kicks.count>([&]<int Tried>(constant<Tried>) {
            constexpr kick tried = Turns.turns[Turn].kicks.kicks[Tried];
            Row earlier_fits{};
            unroll<Tried>([&](auto earlier) {
                constexpr point instead = Turns.turns[Turn].kicks[earlier] - Turns.turns[Turn].kicks[Tried];
                earlier_fits |= rows.fits[Turns.to][y + instead.y].shifted(-instead.x);
            });
            const Row from = rows.reached[Turns.turns[Turn].from][y - tried.y];
            (tried.upgrades_spin ? upgraded : ordinary) |= from.shifted(tried.x).without(earlier_fits);
        });
    });
    return {ordinary, upgraded};
}

/// Turns from the rows `sources` into the rows `targets` of the orientations First and First + 2.
/// Returns the rows that grew.
template <turn_list Turns, int First, std::semiregular Row, int Height>
CELLFALL_KERNEL row_set turn_rows(batch_rows<Row, Height>& rows, row_set sources, row_set targets) noexcept {
    row_set in_range = 0;
    for_pair<Turns, First>([&]<int To>(constant<To>) {
        unroll<turns_into(Turns, To).rise_count>([&](auto i) {
            constexpr int rise = turns_into(Turns, To).rises[i];
            in_range |= sources << std::max(rise, 0) >> std::max(-rise, 0);
        });
    });
    row_set grown = 0;
    for (row_set rest = in_range & targets; rest != 0; rest &= rest - 1) {
        const int y = std::countr_zero(rest);
        fixed_array<Row, 4> fresh{};
        for_pair<Turns, First>([&](auto to) {
            const auto [ordinary, upgraded] = kicked<turns_into(Turns, to)>(rows, y);
            fresh[to] = ((ordinary | upgraded) & rows.fits[to][y]).without(rows.reached[to][y]);
        });
        for_pair<Turns, First>([&](auto to) { rows.reached[to][y] |= fresh[to]; });
        grown |= row_set{(fresh[First] | fresh[First + 2]).any()} << y;
    }
    return grown;
}

/// Where, in one row, a turn would be a spin, and where it would be a full one.
template <spin_check Spins, int Facing, std::semiregular Row, int Height>
CELLFALL_INLINE spin_spots<Row> test_spins(const batch_rows<Row, Height>& rows, int y) noexcept {
    spin_spots<Row> spots;
    if constexpr (Spins.test.corners) {
        fixed_array<Row, 4> solid;
        unroll<4>([&](auto i) {
            constexpr point corner = Spins.t_corners[Facing][i];
            solid[i] = ~rows.free[y + corner.y].shifted(-corner.x);
        });
        spots = by_corners(solid);
    }
    if constexpr (Spins.test.stuck) spots.spinning |= rows.stuck(Facing, y);
    return spots;
}

/// Sorts the resting positions of rows 0 to `top` by their spin, in each orientation. Few rows have any.
template <turn_list Turns, spin_check Spins, std::semiregular Row, int Height>
CELLFALL_KERNEL void sort_spins(batch_rows<Row, Height>& rows, int top) noexcept {
    fixed_array<row_set, 4> candidates{};
    for (int y = top; y >= 0; --y) {
        unroll<Turns.orientations>([&](auto facing) {
            const bool any = rows.resting(facing, y).intersects(test_spins<Spins, facing>(rows, y).spinning);
            candidates[facing] = 2 * candidates[facing] + (any ? 1 : 0);
        });
    }
    unroll<Turns.orientations>([&](auto facing) {
        rows.spin_rows[facing] = candidates[facing];
        for (row_set rest = candidates[facing]; rest != 0; rest &= rest - 1) {
            const int y = std::countr_zero(rest);
            const auto sorted = by_spin(rows.resting(facing, y), rows.stepped(facing, y, rows.reached),
                                        kicked<turns_into(Turns, facing)>(rows, y), test_spins<Spins, facing>(rows, y));
            unroll<3>([&](auto kind) { rows.found[kind][facing][y] = sorted[kind]; });
        }
    });
}

/// The code for one piece. The search is compiled once, and calls into these.
template <std::semiregular Row, int Height>
struct batch_routines {
    using rows = batch_rows<Row, Height>;

    const move_plan* plan = nullptr;
    void (*fit)(rows&, int, int) = nullptr;
    fixed_array<row_set (*)(rows&, row_set, row_set), 2> turn_into{};
    void (*sort)(rows&, int) = nullptr; // none without spins

    row_set turn(int pair, rows& all, row_set sources, row_set targets) const noexcept {
        return turn_into[pair](all, sources, targets);
    }
};

template <const rules& Rules, std::semiregular Row>
inline constexpr auto batch_routines_of = [] {
    fixed_array<batch_routines<Row, Rules.height>, Rules.pieces.size()> all{};
    unroll<Rules.pieces.size()>([&]<int Piece>(constant<Piece>) {
        constexpr const move_plan& plan = plan_of<Rules, Piece>;
        constexpr turn_list turns = turns_of(plan);
        all[Piece] = {.plan = &plan,
                      .fit = fit_rows<shapes_of(plan), Row, Rules.height>,
                      .turn_into = {{turn_rows<turns, 0, Row, Rules.height>, turn_rows<turns, 1, Row, Rules.height>}}};
        if constexpr (plan.spins.any()) all[Piece].sort = sort_spins<turns, spins_of(plan), Row, Rules.height>;
    });
    return all;
}();

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
