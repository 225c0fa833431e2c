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
    for (cell_set rest = moving; rest.any();) {
        point cell = rest.first();
        for (const point other : rest) {
            if (strategy == fills::flow && map.turn_of(*map.at(other).next, 0) < map.turn_of(*map.at(cell).next, 0)) cell = other;
        }
        rest.set(cell, false);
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

struct diagonal_step {
    point from;
    point to;
    int turn = INT_MAX; // none
};

/// Of the things that can slide into these cells, the one whose turn comes first after `last_turn`.
template <any_bitboard Grid>
CELLFALL_NOINLINE diagonal_step first_slide(const turn_context<Grid>& context, const Grid& things, const Grid& targets,
                                            int last_turn) noexcept {
    const flow_masks<Grid>& flow = context.flow();
    const flow_map& map = context.level.flow_under(context.counters.fill);
    diagonal_step first;
    for (int i = 0; i < (flow.only_down ? 2 : 8); ++i) {
        const auto& diagonal = entry(flow.diagonals, i);
        (things & diagonal.from & moved_by(targets, -diagonal.step)).for_each([&](point cell) {
            const int turn = map.turn_of(cell, diagonal.side);
            if (turn > last_turn && turn < first.turn) first = {cell, cell + diagonal.step, turn};
        });
    }
    return first;
}

/// Lets the `unmoved` things that cannot go straight on slide, each in its turn. `unfed` are the open cells that no
/// generator feeds. Returns whether any did.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool slide_diagonally(const turn_context<Grid>& context, const travellers<Grid>& planes,
                                        const Grid& unmoved, const Grid& unfed) {
    const flow_masks<Grid>& flow = context.flow();
    const Grid open = context.open();
    Grid waiting = unmoved & ~(with_blockers(context.position, context.level.blockers_that.exiting) & flow.exits &
                               context.position.cargo);
    for (int last_turn = -1;;) {
        const Grid things = context.position.movable();
        const Grid empty = open & ~things;
        const Grid sheltered = empty & unfed & ~flow.downstream(things, open);
        const diagonal_step step = sheltered.any()
                                       ? first_slide(context, waiting & ~flow.behind(empty), sheltered, last_turn)
                                       : diagonal_step{};
        if (step.turn == INT_MAX) return last_turn >= 0;
        const Grid from = Grid::cell(step.from);
        planes.exchange(from, Grid::cell(step.to));
        waiting ^= from;
        last_turn = step.turn;
        if (context.watcher != nullptr)
            context.watcher->on_move(context.on_screen(step.from), context.on_screen(step.to));
    }
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void slide(const turn_context<Grid>& context) {
    const flow_masks<Grid>& flow = context.flow();
    const Grid open = context.open();
    const Grid generators = flow.generators & open;
    const Grid unfed = open & ~flow.downstream(generators, open);
    travellers<Grid> planes(context);
    for (bool moved = true; moved;) {
        const Grid things = context.position.movable();
        const Grid moving =
            flow.upstream(open & ~things, flow.by_precedence.empty() ? things : with_right_of_way(flow, things));
        moved = moving.any();
        if (moved) planes.transform([&](const Grid& plane) { return (plane & ~moving) | flow.ahead(plane & moving); });
        if (context.watcher != nullptr)
            report_steps(context.level, context.counters.fill, copy_of<cell_set>(moving), *context.watcher);

        const Grid gaps = unfed & ~context.position.movable();
        if (gaps.intersects(flow.diagonal_ends) && slide_diagonally(context, planes, things ^ moving, unfed))
            moved = true;
        if (const Grid hungry = generators & ~context.position.movable(); hungry.any()) {
            if (!spawn(context, hungry)) planes = travellers<Grid>(context);
            moved = true;
        }
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
