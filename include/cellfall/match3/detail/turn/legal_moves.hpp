// The legal moves, for every cell and colour at once.
#pragma once

#include <cellfall/match3/detail/turn/matches.hpp>
#include <cellfall/match3/detail/turn/triples.hpp>

#include <cstdlib>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The swaps that complete a shape: an item comes into its one gap, from a neighbour that is not in it.
template <any_bitboard Grid>
CELLFALL_KERNEL links<Grid> swaps_making_shapes(const matching_shapes& loose, const color_map<Grid>& map) noexcept {
    scratch_list<color_map<Grid>, matching_shapes::max_probes> probes;
    for (const point step : loose.probes) probes.add(seen_at(map, step));

    fixed_array<Grid, 4> arriving{}; // by the way in which the mover lies
    for (const matching_shapes::gap& gap : loose.gaps) {
        color_map<Grid> rest = probes[gap.rest[0]];
        for (std::size_t i = 1; i < gap.rest.size(); ++i) rest.matchable = rest.same_as(probes[gap.rest[i]]);
        for (int way = 0; way < 4; ++way) {
            if (gap.movers[way] >= 0) arriving[way] |= rest.same_as(probes[gap.movers[way]]);
        }
    }
    return {arriving[0].template shifted<below>() | arriving[1],
            arriving[2].template shifted<leftward>() | arriving[3]};
}

/// Adds those of the `possible` swaps after which one of the level's own detectors finds a match on a swapped cell.
CELLFALL_NOINLINE inline void add_detected_swaps(const compiled_level& level, counters& counters, board_on_loan& plain,
                                                 point step, const cell_set& possible, cell_set& swaps) {
    for (const point cell : possible) {
        const point from = level.frame.to_level(cell);
        const point to = level.frame.to_level(cell + step);
        if (swaps.test(cell) || plain.cells()[from].item->color == plain.cells()[to].item->color) continue;
        plain.swap_items(from, to);
        for (const detected_match& found : detect(level, counters, plain.cells())) {
            if (found.cells.test(from) || found.cells.test(to)) swaps.set(cell);
        }
        plain.swap_items(from, to);
    }
}

template <any_bitboard Grid>
CELLFALL_COLD Grid with_detected_swaps(const turn_context<Grid>& context, point step, const Grid& possible,
                                       const Grid& known) {
    board_on_loan plain(context);
    cell_set swaps = copy_of<cell_set>(known);
    add_detected_swaps(context.level, context.counters, plain, step, copy_of<cell_set>(possible), swaps);
    return copy_of<Grid>(swaps);
}

/// Two specials can always be swapped, and so can one that a swap fires. A tap fires others.
template <any_bitboard Grid>
void add_firing_moves(const turn_context<Grid>& context, const links<Grid>& possible,
                      legal_moves<Grid>& moves) noexcept {
    const links<Grid> pairs = links<Grid>::among(active_specials(context));
    const Grid alone = of_kinds(context.position, context.level.book.fired_by_swap);
    moves.upward |= possible.vertical & (pairs.vertical | alone | alone.template shifted<below>());
    moves.across |= possible.horizontal & (pairs.horizontal | alone | alone.template shifted<leftward>());
    moves.taps = of_kinds(context.position, context.level.book.fired_by_tap) & ~context.position.pinned;
}

/// The neighbours among some cells that no wall parts.
template <any_bitboard Grid>
CELLFALL_INLINE links<Grid> swappable(const sized_level<Grid>& level, const Grid& cells) noexcept {
    const links<Grid> neighbors = links<Grid>::among(cells);
    return {neighbors.vertical & level.open_above, neighbors.horizontal & level.open_rightward};
}

template <any_bitboard Grid>
CELLFALL_KERNEL void find_swaps(const turn_context<Grid>& context, legal_moves<Grid>& moves) {
    const sized_level<Grid>& level = context.level;
    const position<Grid>& position = context.position;
    const color_map<Grid> map = colors_of(position);
    const likenesses<Grid> alike{map};
    const auto [vertical, horizontal] = alike.same;
    links<Grid> matching{alike.upward().any(), alike.across().any()};
    if (!level.book.loose.shapes.empty()) {
        const links<Grid> shaping = swaps_making_shapes(level.book.loose, map);
        matching.vertical |= moves.upward_shaping = shaping.vertical;
        matching.horizontal |= moves.across_shaping = shaping.horizontal;
    }
    const links<Grid> items = swappable(level, position.free_items());
    const Grid blockers = with_blockers(position, level.blockers_that.swapping);
    const links<Grid> things =
        blockers.none() ? items : swappable(level, (position.items | blockers) & ~position.pinned);
    moves.upward = matching.vertical & ~vertical & things.vertical;
    moves.across = matching.horizontal & ~horizontal & things.horizontal;
    moves.taps = {};
    if (position.specials().any()) add_firing_moves(context, items, moves);
    if (level.detectors.empty()) return;
    moves.upward = with_detected_swaps(context, above, items.vertical, moves.upward);
    moves.across = with_detected_swaps(context, rightward, items.horizontal, moves.across);
}

/// A tap on one of these fires it. In tap mode, a tap on any other item clears its group.
template <any_bitboard Grid>
Grid tappable_specials(const turn_context<Grid>& context) noexcept {
    return active_specials(context) & ~context.position.pinned;
}

/// Each free special item, and the first other cell of each group that is large enough.
template <any_bitboard Grid>
CELLFALL_KERNEL Grid find_taps(const turn_context<Grid>& context) noexcept {
    const compiled_level& level = context.level;
    const color_map<Grid> map = colors_of(context.position);
    const Grid specials = tappable_specials(context);
    const links<Grid> same = map.same_color();
    const Grid members =
        level.source.min_group == 2 ? same.cells() : large_groups(colors_of(context.position), level.source.min_group);
    return first_of_each_group(same, members, specials) | specials;
}

/// Returns how many there are.
template <any_bitboard Grid>
int find_moves(const turn_context<Grid>& context, legal_moves<Grid>& moves) {
    if (context.level.taps()) {
        moves.taps = find_taps(context);
    } else {
        find_swaps(context, moves);
    }
    moves.upward_count = moves.upward.count();
    moves.swap_count = moves.upward_count + moves.across.count();
    return moves.swap_count + moves.taps.count();
}

/// In the frame, as is the move that `allows` takes.
template <any_bitboard Grid>
CELLFALL_INLINE move nth_move(const legal_moves<Grid>& moves, int index) noexcept {
    // As numbers, since branches on them could not be predicted.
    const int past_upward = index >= moves.upward_count ? 1 : 0;
    const int past_swaps = index >= moves.swap_count ? 1 : 0;
    const fixed_array<const Grid*, 3> lists{{&moves.upward, &moves.across, &moves.taps}};
    const fixed_array<int, 3> firsts{{0, moves.upward_count, moves.swap_count}};
    const point from = lists[past_upward + past_swaps]->nth(index - firsts[past_upward + past_swaps]);
    return {from, from + point{1 - past_upward, past_upward - past_swaps}};
}

template <any_bitboard Grid>
CELLFALL_INLINE bool allows(const sized_level<Grid>& level, const position<Grid>& position,
                            const legal_moves<Grid>& moves, move played) noexcept {
    const auto [from, to] = played;
    if (played.is_tap()) {
        if (moves.taps.test(to)) return true;
        return level.taps() && large_groups(colors_of(position), level.source.min_group).test(to);
    }
    if (std::abs(from.x - to.x) + std::abs(from.y - to.y) != 1) return false;
    const fixed_array<const Grid*, 2> lists{{&moves.across, &moves.upward}};
    return lists[from.y == to.y ? 1 : 0]->intersects(level.alone({std::min(from.x, to.x), std::min(from.y, to.y)}));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
