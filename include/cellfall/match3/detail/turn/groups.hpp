// Tap mode's groups: items of one colour that are joined by their edges.
#pragma once

#include <cellfall/match3/detail/level/runs.hpp>

#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Calls visit(group) once for each group that has one of the seeds.
template <any_bitboard Grid, std::invocable<const Grid&> Visit>
CELLFALL_INLINE void for_each_group(const links<Grid>& same, const Grid& seeds, Visit visit) {
    for (Grid rest = seeds; rest.any();) {
        const Grid group = same.around(cellfall::detail::only_first(rest));
        rest &= ~group;
        visit(group);
    }
}

/// At least one cell of each group of four or more: those with three links, or with two and a neighbour that has two.
template <any_bitboard Grid>
CELLFALL_INLINE Grid in_groups_of_four(const links<Grid>& same) noexcept {
    const Grid both_vertical = same.vertical & same.vertical.template shifted<above>();
    const Grid both_horizontal = same.horizontal & same.horizontal.template shifted<rightward>();
    const links<Grid> inner = links<Grid>::among(both_vertical | both_horizontal | same.crossings());
    return (both_vertical & same.horizontal_cells()) | (both_horizontal & same.vertical_cells()) |
           (inner.vertical & same.vertical) | (inner.horizontal & same.horizontal);
}

/// The items of the groups that are large enough to tap.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid large_groups(const color_map<Grid>& map, int min_group) noexcept {
    if (min_group == 1) return map.matchable;
    const links<Grid> same = map.same_color();
    Grid members = same.cells();
    if (min_group > 2)
        for_each_group(same, members, [&](const Grid& group) { members ^= group.only_if(group.count() < min_group); });
    return members;
}

/// The first cell of each group among `members`, leaving out the `specials`.
template <any_bitboard Grid>
CELLFALL_INLINE Grid first_of_each_group(const links<Grid>& same, const Grid& members, const Grid& specials) noexcept {
    const Grid from_below = same.vertical.template shifted<above>();
    const Grid from_left = same.horizontal.template shifted<rightward>();
    // A group has a second cell with no link down or to the left only if two of its arms meet in a cell. They do not
    // where they come from the same cell, round a square.
    const Grid round_a_square = (same.vertical & same.horizontal).template shifted<above + rightward>();
    Grid firsts = members & ~(from_below | from_left);
    for_each_group(same, members & ((from_below & from_left & ~round_a_square) | specials), [&](const Grid& group) {
        firsts = (firsts & ~group) | cellfall::detail::only_first(group & ~specials);
    });
    return firsts;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
