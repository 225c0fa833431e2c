// Where things could ever get to on a level, with every blocker gone. It errs toward the possible.
#pragma once

#include <cellfall/match3/detail/level/compiled_level.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// These cells, and all that steps(cell) leads to from them. All here is in the frame.
template <std::invocable<point> Steps>
CELLFALL_COLD cell_set reached_from(const cell_set& start, Steps steps) {
    cell_set reached = start;
    for (cell_set done; done != reached;) {
        const point cell = (reached ^ done).first();
        done.set(cell);
        for (const point next : steps(cell)) reached.set(next);
    }
    return reached;
}

inline bool slides(const compiled_level& level) noexcept {
    return level.fill == fills::slide || level.fill == fills::flow;
}

/// The cells that new items can reach.
CELLFALL_COLD inline cell_set fed_cells(const compiled_level& level) {
    const flow_map& map = level.flow_under(level.fill);
    if (!slides(level)) return map.cells;
    const cell_set fed = reached_from(map.generators, [&](point cell) { return map.steps_from(cell); });
    return fed | level.frame.to_frame<cell_set>(level.belt_cells);
}

/// The cells that a generator feeds straight on whatever happens, so that nothing ever slides into them.
CELLFALL_COLD inline cell_set never_sheltered(const compiled_level& level) {
    const blocker_sets& sets = level.blockers_that;
    if ((sets.spreading | sets.leaving | sets.with_turn_end | sets.with_on_hit) != 0) return {};
    const flow_map& map = level.flow_under(level.fill);
    const auto straight_on = [&](point cell) {
        fixed_vector<point, 1> next;
        if (map.at(cell).next && level.layout.is_open(level.frame.to_level(cell))) next.push_back(*map.at(cell).next);
        return next;
    };
    cell_set fed;
    for (const point cell : reached_from(map.generators, straight_on)) {
        for (const point next : straight_on(cell)) fed.set(next);
    }
    return fed;
}

/// Where a blocker could go in one step.
CELLFALL_COLD inline fixed_vector<point, 8> steps_of_cargo(const compiled_level& level, const blocker_traits& cargo,
                                                           const cell_set& unsheltered, point cell) {
    const flow_map& map = level.flow_under(level.fill);
    fixed_vector<point, 8> steps;
    const auto add = [&](point next) {
        if (map.cells.test(next) && !level.walls.bars_line(cell, next)) steps.push_back(next);
    };
    if (!cargo.falls) return steps;
    point lower = cell + below;
    while (level.fill == fills::fall_through && lower.x > 0 && !map.cells.test(lower)) lower = lower + below;
    if (!slides(level) && level.fill != fills::replace) add(lower);
    for (const point next : slides(level) ? map.steps_from(cell) : fixed_vector<point, 3>()) {
        if (next == map.at(cell).next || !unsheltered.test(next)) steps.push_back(next);
    }
    for (int way = 0; cargo.swaps && !level.taps() && way < 4; ++way) add(cell + ways[way]);
    for (const std::vector<point>& belt : level.source.belts) {
        for (point from = belt.back(); const point to : belt) {
            if (level.frame.to_frame(std::exchange(from, to)) == cell) steps.push_back(level.frame.to_frame(to));
        }
    }
    return steps;
}

/// The blockers of a kind, on the screen, that can never reach an exit.
CELLFALL_COLD inline cell_set stranded(const compiled_level& level, blocker_id which) {
    cell_set stuck;
    if (level.own_fill(level.fill) != nullptr) return stuck;
    const cell_set unsheltered = never_sheltered(level);
    const auto steps = [&](point cell) { return steps_of_cargo(level, level.layout.traits(which), unsheltered, cell); };
    for (const point at : level.layout.corners(which)) {
        const cell_set start = level.frame.to_frame<cell_set>(level.layout.footprint(which, at));
        stuck.set(at, !reached_from(start, steps).intersects(level.flow_under(level.fill).exits));
    }
    return stuck;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
