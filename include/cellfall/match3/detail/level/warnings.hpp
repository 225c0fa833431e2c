// Finds what is probably a mistake in a level that is nonetheless valid.
#pragma once

#include <cellfall/match3/detail/level/reach.hpp>
#include <cellfall/match3/detail/level/read_grids.hpp>

#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Whether code of the game's own may put anything anywhere.
inline bool has_free_hand(const compiled_level& level) noexcept {
    return (level.blockers_that.with_turn_end | level.blockers_that.with_on_hit) != 0;
}

CELLFALL_COLD inline bool converts_to(const compiled_effect& steps, int kind) {
    bool found = false;
    for (const compiled_step& step : steps)
        found = found || position_of(step.into, kind) >= 0 || converts_to(step.then, kind);
    return found;
}

/// Whether an earlier special takes every match that would make this one.
CELLFALL_COLD inline bool is_shadowed(const compiled_book& book, const recipe& way) noexcept {
    bool shadowed = false;
    for (const recipe& other : book.recipes) {
        const bool tie = way.when == made_when::random && other.when == made_when::random;
        const bool as_often =
            other.when == way.when || other.when == made_when::always || other.when == made_when::random;
        shadowed = shadowed || (other.listed < way.listed && other.size == way.size && other.picture == way.picture &&
                                as_often && !tie);
    }
    return shadowed;
}

/// Whether a special of a kind, or with 0 of any, can ever be on the board.
CELLFALL_COLD inline bool can_appear(const compiled_level& level, int kind) {
    const auto fits = [kind](int other) { return other != 0 && (kind == 0 || other == kind); };
    bool found = has_free_hand(level) || (level.source.specials && !level.detectors.empty());
    for (const recipe& each : level.book.recipes)
        found = found || (fits(entry(level.book.listed_kinds, each.listed)) && !is_shadowed(level.book, each));
    for (const point at : level.cells)
        found = found || fits(static_cast<int>(level.layout[at].item.value_or(item{}).kind));
    for (const compiled_blocker& each : level.blockers) found = found || fits(each.leaves.kind);
    for (const spawn_table& table : level.tables) {
        for (const compiled_drop& drop : table.drops) found = found || fits(drop.what.kind);
    }
    if (found || kind == 0) return found;
    for (const compiled_special& each : level.book.specials) found = found || converts_to(each.effect, kind);
    for (const compiled_combo& each : level.book.combos) found = found || converts_to(each.effect, kind);
    for (const compiled_effect& each : level.book.agains) found = found || converts_to(each, kind);
    found = found && can_appear(level, 0);
    for (const compiled_blocker& each : level.blockers) found = found || converts_to(each.effect, kind);
    return found;
}

CELLFALL_COLD inline std::string why_no_color(const compiled_level& level, const compiled_goal& goal) {
    const bool dealt = level.tables[0].weights[goal.subject] > 0;
    bool drawn = false;
    for (const spawn_table& table : level.tables) drawn = drawn || table.weights[goal.subject] > 0;
    if (has_free_hand(level) || (dealt && level.blockers_that.leaving != 0) ||
        (drawn && level.refills(level.fill) && fed_cells(level).any()))
        return "";
    std::int64_t most = level.layout.with_color(goal.subject).count();
    for (const int color : level.source.spawns) most += color == goal.subject ? 1 : 0;
    for (const point at : level.cells) most += dealt && is_undecided(level.layout, at) ? 1 : 0;
    // A match that makes a special item gives one of its items back.
    return goal.count > (level.source.specials ? 2 * most : most)
               ? join("cannot be met: there are at most ", most, " items of colour ", goal.subject)
               : "";
}

/// With no blasts, it takes a match on a blocker's cell, or beside it.
CELLFALL_COLD inline cell_set out_of_reach(const compiled_level& level, blocker_id which) {
    const blocker_traits& traits = level.layout.traits(which);
    const links<cell_set> neighbours = links<cell_set>::among(level.cells);
    cell_set matchable = neighbours.runs().cells();
    if (level.taps()) matchable = level.source.min_group > 1 ? neighbours.cells() : level.cells;
    if (!level.detectors.empty() || !level.book.loose.shapes.empty()) matchable = level.cells;
    if (traits.color >= level.colors) matchable = {};
    const bool on_cell = (traits.hit_by.match || traits.hit_by.clear) && traits.place != blocker_place::in_place;
    const cell_set reach = matchable.only_if(on_cell) | neighbors(matchable).only_if(traits.hit_by.match_beside);
    cell_set safe;
    for (const point corner : level.layout.corners(which))
        safe.set(corner, !level.layout.footprint(which, corner).intersects(reach));
    return safe;
}

/// How many of a blocker can come in all, or `max_count` if there is no telling. `asking` are those that it leaves.
CELLFALL_COLD inline std::int64_t supply_of(const compiled_level& level, int blocker, unsigned asking = 0) {
    if (has(asking, blocker)) return max_count;
    const blocker_traits& traits = entry(level.layout.blockers(), blocker);
    std::int64_t supply = level.layout.corners(static_cast<blocker_id>(blocker)).count();
    for (const spawn_table& table : level.tables) {
        for (const compiled_drop& drop : table.drops)
            supply += drop.what.blocker == blocker ? drop.rule.total.value_or(max_count) : 0;
    }
    for (int i = 0; i < level.blockers.size(); ++i) {
        const point size = entry(level.layout.blockers(), i).size;
        if (level.blockers[i].leaves.blocker == blocker)
            supply += supply_of(level, i, asking | 1U << blocker) * (size == traits.size ? 1 : size.x * size.y);
    }
    return supply > 0 && (traits.spreads || traits.endless) ? max_count : std::min<std::int64_t>(supply, max_count);
}

CELLFALL_COLD inline std::string why_no_blocker(const compiled_level& level, const compiled_goal& goal) {
    const auto which = static_cast<blocker_id>(goal.subject);
    const blocker_traits& traits = level.layout.traits(which);
    const std::string name = quote(traits.name).substr(1, quote(traits.name).size() - 2);
    const bool wants_all = goal.kind == goal_kind::all_layers;
    const std::int64_t supply = supply_of(level, goal.subject);
    if (wants_all && supply == 0) return join("is met from the start: the level has no ", name);
    if (has_free_hand(level)) return "";
    if (supply < goal.count)
        return join("cannot be met: the level has only ", supply, " of its ", goal.count, ' ', name,
                    goal.kind == goal_kind::collect ? "s" : "");
    hit_by causes = traits.hit_by;
    causes.clear = causes.clear && traits.place != blocker_place::over; // the item that it pins is never cleared first
    if (causes == hit_by{}) return join("cannot be met: nothing hits ", name);
    if (wants_all && !causes.exit && level.blockers[goal.subject].leaves.blocker == goal.subject)
        return join("cannot be met: each ", name, " leaves another");

    const bool exits = traits.hit_by.exit && !traits.endless;
    const bool only_exits = goal.kind == goal_kind::collect || traits.hit_by == hit_by{.exit = true};
    const bool blasts =
        (traits.hit_by.blast || traits.hit_by.clear) && (can_appear(level, 0) || level.blockers_that.with_effect != 0);
    if (only_exits && !exits) return join("cannot be met: no exit takes ", name);
    if (!only_exits && (blasts || exits || traits.falls)) return "";
    const cell_set safe = only_exits ? stranded(level, which) : out_of_reach(level, which);
    const bool all_there_is = (level.blockers_that.arriving >> goal.subject & 1) == 0 && !traits.spreads &&
                              safe == level.layout.corners(which);
    if (safe.none() || (!wants_all && !all_there_is && supply - safe.count() >= goal.count)) return "";
    if (!only_exits) return join("cannot be met: no match can reach the ", name, " at ", safe.first());
    return level.fill == fills::replace
               ? "cannot be met: under replace, nothing falls"
               : join("cannot be met: the ", name, " at ", safe.first(), " can never reach an exit");
}

/// Empty if there is nothing to say.
CELLFALL_COLD inline std::string doubt_about(const compiled_level& level, const compiled_goal& goal) {
    if (goal.kind == goal_kind::color) return why_no_color(level, goal);
    if (goal.is_about_a_blocker()) return why_no_blocker(level, goal);
    if (goal.kind == goal_kind::special && !can_appear(level, goal.subject))
        return "cannot be met: nothing makes that special";
    int longest = 1;
    for (links<cell_set> lines = links<cell_set>::among(level.cells); lines.any(); lines = lines.longer()) ++longest;
    return goal.kind == goal_kind::run && goal.subject > longest
               ? join("cannot be met: the longest line of cells is ", longest)
               : "";
}

/// Of keys that this level's mode or fill does not use.
CELLFALL_COLD inline void warn_of_unused_keys(const compiled_level& level, heap_list<error>& warnings) {
    const match3::level& source = level.source;
    if (level.taps() && !source.detectors.empty()) warnings.push_back({"detectors", "only swap mode uses them"});
    if (level.fill != fills::flow && (!source.flow.empty() || !source.portals.empty()))
        warnings.push_back({"fill", "only flow follows the level's directions and portals"});
    if (!slides(level) && !source.generators.empty() && source.sources.empty())
        warnings.push_back({"fill", "only slide and flow use the level's generators"});
    for (int number = 1; const item_source& each : source.sources) {
        bool used = false;
        for (const point cell : level.downhill.cells) {
            const bool falls = level.fill == fills::fall || level.fill == fills::fall_through;
            const bool buried = falls && level.layout.is_open(level.frame.to_level(cell + above)) &&
                                !level.walls.bars(cell, cell + above);
            used = used || (level.table_at[cell] == number && (!buried || level.blockers_that.spreading != 0));
        }
        if (!used || !level.refills(level.fill))
            warnings.push_back(
                {join("sources, ", quote(each.letter)), "nothing enters the board at a cell with its letter"});
        ++number;
    }
    for (const blocker_traits& each : level.layout.blockers()) {
        if (each.endless && (!each.leaves.empty() || !each.effect.empty()))
            warnings.push_back({join("rules, blockers, ", quote(each.name)),
                                "is endless, so it never has an effect or leaves anything"});
    }
}

/// `matched` are the cells that start in a match.
CELLFALL_COLD inline std::vector<error> warnings_about(const compiled_level& level, const cell_set& matched) {
    heap_list<error> warnings;
    const auto warn_of = [&](const cell_set& cells, const char* cause) {
        if (cells.none()) return;
        const int others = cells.count() - 1;
        warnings.push_back({place_in("grid", level.frame.height, cells.first()),
                            others == 0 ? cause : join(cause, ", and so for ", others, " more")});
    };
    warn_of(level.cells & ~level.frame.to_level(fed_cells(level)),
            "no generator can reach this cell, even with every blocker gone");
    warn_of(matched, "this item starts in a match, which stays until the first move");
    for (int number = 1; const compiled_goal& goal : level.goals) {
        if (const std::string doubt = doubt_about(level, goal); !doubt.empty())
            warnings.push_back({join("goals, goal ", number), doubt});
        ++number;
    }
    warn_of_unused_keys(level, warnings);
    return warnings.to_vector();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
