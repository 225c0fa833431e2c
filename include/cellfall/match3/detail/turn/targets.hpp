// Which cells help the goals: what `seek` flies to, and what a hint clears below.
#pragma once

#include <cellfall/match3/detail/turn/strike.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The cells that lie in the way of falling blockers which a goal needs at an exit.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid below_needed_cargo(const sized_level<Grid>& level, const position<Grid>& position,
                                          const counters& counters) noexcept {
    if (position.cargo.none()) return {};
    const Grid cargo =
        position.cargo & with_blockers(position, needed_blockers(level, counters) & level.blockers_that.exiting);
    return counters.fill == fills::flow ? level.flow_routes.downstream(cargo, level.area)
                                        : shadow<below>(cargo) ^ cargo;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE Grid needed_items(const turn_context<Grid>& context) noexcept {
    Grid items;
    for (int i = 0; i < context.level.goals.size(); ++i) {
        const compiled_goal& goal = context.level.goals[i];
        if (context.counters.remaining[i] == 0) continue;
        if (goal.kind == goal_kind::color)
            items |= context.position.colors.equal_to(goal.subject) & context.position.colored();
        if (goal.kind == goal_kind::special) items |= find_kinds(context.position, 1U << goal.subject);
    }
    return items;
}

/// The cells that `seek` likes best, of those that the wave has not reached.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid best_targets(const turn_context<Grid>& context, const strike<Grid>& hit) noexcept {
    const position<Grid>& position = context.position;
    const Grid cleared = cleared_by(context, hit);
    const unsigned needed = needed_blockers(context.level, context.counters);
    Grid reached = hit.struck();
    Grid for_goals;
    Grid others;
    for_each_in(position.present, [&](int i) {
        const hit_by causes = context.level.blockers[i].hit_by;
        const Grid exposed = causes.blast ? Grid::all() : position.free_items().only_if(causes.clear);
        (has(needed, i) ? for_goals : others) |= position.layers[i].nonzero() & exposed;
        reached |= blockers_hit(context, hit, i, cleared);
    });
    if (for_goals.intersects(~reached)) return for_goals & ~reached;
    const Grid helpful = (needed_items(context) & ~position.pinned) |
                         (below_needed_cargo(context.level, position, context.counters) & position.items);
    if (helpful.intersects(~reached)) return helpful & ~reached;
    return (others.intersects(~reached) ? others : position.items) & ~reached;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
