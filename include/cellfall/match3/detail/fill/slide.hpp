// Things move a step each tick, and slide diagonally into sheltered cells: `flow`, and `slide`, its simplest case.
#pragma once

#include <cellfall/match3/detail/fill/fall.hpp>
#include <cellfall/match3/detail/fill/spawn.hpp>

#include <algorithm>
#include <climits>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Tells of steps straight on. Each must find its way free, so a flow's go downstream first.
CELLFALL_COLD inline void report_steps(const compiled_level& level, int strategy, const cell_set& moving,
                                       observer& watcher) {
    const flow_map& map = level.flow_under(strategy);
    heap_list<point> cells;
    for (const point cell : moving) cells.push_back(cell);
    // No two things go to one cell, so no two have one turn.
    const auto turn = [&](point cell) { return map.turn_of(*map.at(cell).next, 0); };
    if (strategy == fills::flow)
        std::sort(cells.begin(), cells.end(), [&](point a, point b) { return turn(a) < turn(b); });
    for (const point cell : cells) {
        const point from = level.frame.to_level(cell);
        const point to = level.frame.to_level(*map.at(cell).next);
        map.at(cell).portal ? watcher.on_teleport(from, to) : watcher.on_move(from, to);
    }
}

/// Where flows merge, only the first source that holds a thing may send it on.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid with_right_of_way(const flow_masks<Grid>& flow, const Grid& things) noexcept {
    Grid allowed = things;
    Grid claimed;
    for (const Grid& sources : flow.by_precedence) {
        allowed &= ~(sources & flow.behind(claimed));
        claimed |= flow.ahead(things & sources);
    }
    return allowed;
}

/// Calls visit(cells, diagonal) with the things that could take each diagonal into some targets.
template <any_bitboard Grid, std::invocable<const Grid&, int> Visit>
CELLFALL_INLINE void for_each_diagonal(const flow_masks<Grid>& flow, const Grid& things, const Grid& targets,
                                       Visit visit) noexcept {
    const Grid over = targets.template shifted<above>();
    visit(things & flow.sliding[0] & over.template shifted<rightward>(), 0);
    visit(things & flow.sliding[1] & over.template shifted<leftward>(), 1);
    for (int i = 2; i < 8 && !flow.only_down; ++i)
        visit(things & flow.sliding[i] & moved_by(targets, -diagonal_of(ways[i / 2], i % 2)), i);
}

/// Lets the `unmoved` things that cannot go straight on slide, each in its turn. `unfed` are the open cells that no
/// generator feeds. Returns whether any did.
template <any_bitboard Grid>
CELLFALL_KERNEL bool slide_diagonally(const turn_context<Grid>& context, const travellers<Grid>& planes,
                                      const Grid& unmoved, const Grid& unfed) {
    const flow_masks<Grid>& flow = context.flow();
    const flow_map& map = context.level.flow_under(context.counters.fill);
    const Grid open = context.open();
    Grid waiting = unmoved & ~(with_blockers(context.position, context.level.blockers_that.exiting) & flow.exits &
                               context.position.cargo);
    for (int last_turn = -1;;) {
        const Grid things = context.position.movable();
        const Grid empty = open & ~things;
        const Grid sheltered = empty & unfed & ~flow.downstream(things, open);
        fixed_array<Grid, 2> able{}; // by side
        for_each_diagonal(flow, waiting & ~flow.behind(empty), sheltered,
                          [&](const Grid& cells, int diagonal) { able[diagonal % 2] |= cells; });
        int turn = INT_MAX;
        (able[0] | able[1]).for_each([&](point cell) {
            const Grid here = context.level.alone(cell);
            for (int side = 0; side < 2; ++side) {
                const int own = map.turn_of(cell, side);
                turn = std::min(turn, own | (INT_MAX & -int{(own <= last_turn) | !able[side].intersects(here)}));
            }
        });
        if (turn == INT_MAX) return last_turn >= 0;
        const move first = map.slide_in(last_turn = turn);
        planes.carry(context.level.alone(first.from), context.level.alone(first.to));
        waiting ^= context.level.alone(first.from);
        if (context.watcher != nullptr)
            context.watcher->on_move(context.on_screen(first.from), context.on_screen(first.to));
        // Nothing else could go, and nothing may slide into the cell that this one has left.
        if (((able[0] | able[1]) & (waiting | unfed)).none()) return true;
    }
}

template <any_bitboard Grid>
CELLFALL_KERNEL void slide(const turn_context<Grid>& context) {
    const flow_masks<Grid>& flow = context.flow();
    const Grid open = context.open();
    const Grid generators = flow.generators & open;
    const Grid unfed = open & ~flow.downstream(generators, open);
    travellers<Grid> planes(context);
    for (Grid things = context.position.movable(); open.intersects(~things); things = context.position.movable()) {
        const Grid moving =
            flow.upstream(open & ~things, flow.by_precedence.empty() ? things : with_right_of_way(flow, things));
        if (flow.only_down) {
            planes.transform(
                [&](const Grid& plane) { return (plane & ~moving) | (plane & moving).template shifted<below>(); });
        } else {
            planes.transform([&](const Grid& plane) { return (plane & ~moving) | flow.ahead(plane & moving); });
        }
        if (context.watcher != nullptr)
            report_steps(context.level, context.counters.fill, copy_of<cell_set>(moving), *context.watcher);

        Grid beside_gaps;
        for_each_diagonal(flow, things ^ moving, unfed & ~context.position.movable(),
                          [&](const Grid& cells, int /*diagonal*/) { beside_gaps |= cells; });
        const bool slid = beside_gaps.any() && slide_diagonally(context, planes, things ^ moving, unfed);
        const Grid hungry = generators & ~context.position.movable();
        if (hungry.any() && !spawn(context, hungry, hungry.count())) planes.renew(context);
        if (!slid && (moving | hungry).none()) return;
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
