// Finds what is probably a mistake in a level that is nonetheless valid.
#pragma once

#include <cellfall/match3/detail/level/start.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The cells that new items can reach once every blocker is gone.
inline cell_set reachable_cells(const compiled_level& level) {
    const cell_set cells = level.layout.where([](const cell& each) { return !each.hole; });
    if (level.fill != fill_id::slide && level.fill != fill_id::flow) return cells;
    cell_set reached = level.fill == fill_id::flow ? level.flow.generators() : level.generators;
    for (cell_set before; reached != before;) {
        before = reached;
        for (const point at : before) {
            fixed_vector<point, 3> targets = level.flow.steps_from(at);
            if (level.fill == fill_id::slide)
                targets = {at + level.view.step(below), at + level.view.step(below + leftward),
                           at + level.view.step(below + rightward)};
            for (const point target : targets) {
                if (cells.test(target)) reached.set(target);
            }
        }
    }
    return reached;
}

/// The longest unbroken row or column of cells.
inline int longest_line(const board& cells) {
    cell_set across = cells.where([](const cell& each) { return !each.hole; });
    int length = 0;
    for (cell_set upright = across; (across | upright).any(); ++length) {
        across &= across.shifted<left>();
        upright &= upright.shifted<down>();
    }
    return length;
}

inline std::string why_no_color(const compiled_level& level, const goal_plan& plan) {
    const std::vector<int>& weights = level.source.weights;
    const bool drawn = weights.empty() || weights[static_cast<std::size_t>(plan.subject)] > 0;
    if (drawn && level.refills(level.fill) && reachable_cells(level).any()) return "";
    const auto most = level.layout.with_color(plan.subject).count() +
                      (drawn ? level.layout.where(is_undecided).count() : 0) +
                      std::ranges::count(level.source.spawns, plan.subject);
    // A match that makes a special item gives one of its items back.
    return plan.count > (level.source.specials ? 2 * most : most)
               ? join("cannot be met: there are at most ", most, " items of colour ", plan.subject)
               : "";
}

inline std::string why_no_blocker(const compiled_level& level, const goal_plan& plan) {
    const auto which =
        plan.kind == goal_kind::collect ? blocker_id::collectible : static_cast<blocker_id>(plan.subject);
    const cell_set cells = level.layout.with_blocker(which);
    const blocker_traits& traits = level.layout.traits(which);
    if (plan.kind == goal_kind::collect && cells.count() < plan.count)
        return join("cannot be met: the level has only ", cells.count(), " of its ", plan.count, " collectibles");
    if (cells.none()) return join("is met from the start: the level has no ", traits.name);
    if (which == blocker_id::collectible && level.fill == fill_id::replace && cells.intersects(~level.exits))
        return "cannot be met: under replace, nothing falls";
    if (traits.hit_by == hit_by{} && !level.acts_at_turn_end) return join("cannot be met: nothing hits ", traits.name);
    const bool blasts = level.source.specials || !level.source.items.empty();
    if (blasts || which == blocker_id::collectible || which > blocker_id::collectible) return "";

    // With no blasts, it takes a match on the cell, or for stone beside it.
    const cell_set open = level.layout.where([](const cell& each) { return !each.hole; });
    const cell_set across = open & open.shifted<left>() & open.shifted<right>();
    const cell_set upright = open & open.shifted<down>() & open.shifted<up>();
    cell_set matchable = across | across.shifted<left>() | across.shifted<right>() | upright | upright.shifted<down>() |
                         upright.shifted<up>();
    if (level.source.mode == mode::tap || !level.detectors.empty())
        matchable = level.source.min_group > 1 ? open & neighbors(open) : open;
    const cell_set safe = cells & ~(which == blocker_id::stone ? neighbors(matchable) : matchable);
    return safe.any() ? join("cannot be met: no match can reach the ", traits.name, " at ", safe.first()) : "";
}

/// Empty if there is nothing to say.
inline std::string doubt_about(const compiled_level& level, const goal_plan& plan) {
    if (plan.kind == goal_kind::color) return why_no_color(level, plan);
    if (plan.kind == goal_kind::collect || plan.kind == goal_kind::blocker) return why_no_blocker(level, plan);
    const int longest = longest_line(level.layout);
    return plan.kind == goal_kind::run && plan.subject > longest
               ? join("cannot be met: the longest line of cells is ", longest)
               : "";
}

inline std::vector<error> warnings_about(const compiled_level& level, const board& start) {
    std::vector<error> warnings;
    const auto warn_of = [&](const cell_set& cells, const char* cause) {
        if (cells.none()) return;
        const int others = cells.count() - 1;
        warnings.push_back({place_in("grid", start.height(), cells.first()),
                            others == 0 ? cause : join(cause, ", and so for ", others, " more")});
    };
    warn_of(start.where([](const cell& each) { return !each.hole; }) & ~reachable_cells(level),
            "no generator can reach this cell, even with every blocker gone");
    cell_set matched = detected_cells(level, start);
    for (const point at : level.order) {
        if (level.source.mode == mode::swap && start[at].item && in_run(start, at, start[at].item->color))
            matched.set(at);
    }
    warn_of(matched, "this item starts in a match, which stays until the first move");
    for (int number = 1; const goal_plan& plan : level.goals) {
        if (std::string doubt = doubt_about(level, plan); !doubt.empty())
            warnings.push_back({join("goals, goal ", number), std::move(doubt)});
        ++number;
    }
    if (level.source.mode == mode::tap && !level.detectors.empty())
        warnings.push_back({"detectors", "only swap mode uses them"});
    const bool has_flow = !level.source.flow.empty() || !level.source.portals.empty();
    if (level.fill != fill_id::flow && has_flow)
        warnings.push_back({"fill", "only flow follows the level's directions and portals"});
    if (level.fill != fill_id::flow && level.fill != fill_id::slide && !level.source.generators.empty()) {
        warnings.push_back({"fill", "only slide and flow use the level's generators"});
    }
    return warnings;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
