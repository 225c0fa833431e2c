// Checks a level, and compiles it: a stage at a time, each of which may rely on those before it.
#pragma once

#include <cellfall/match3/detail/level/compile_routes.hpp>
#include <cellfall/match3/detail/level/pieces.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline void check_extensions(const extensions& known, mistakes& found) {
    const auto need = [&](std::string_view kind, std::string_view name, bool missing) {
        if (missing) found.add("extensions", join(kind, quote(name), " has no function"));
    };
    for (const fill_strategy& each : known.fills) need("the fill ", each.name, !each.tick);
    for (const match_detector& each : known.detectors) need("the detector ", each.name, !each.find);
    for (const custom_goal& each : known.goals) need("the goal ", each.name, !each.progress);
    for (const custom_effect& each : known.effects) need("the effect ", each.name, !each.cells);
}

/// The level's whole book, which replaces any that it names.
CELLFALL_COLD inline const rule_book& settle_book(level& source, mistakes& found) {
    if (!source.rules) return built_in_book(0);
    const mistakes::scope here(found, "rules");
    const rule_book whole = whole_book_of(*source.rules, found);
    return source.rules.emplace(whole);
}

/// Returns its specials, by kind.
CELLFALL_COLD inline std::vector<special_traits> check_pieces(const rule_book& book, mistakes& found) {
    const mistakes::scope in_book(found, "rules");
    check_names(book, found);
    for (const blocker_traits& each : book.blockers) {
        const mistakes::scope here(found, "blockers", each.name);
        check_blocker(each, found);
    }
    return number_specials(book, found);
}

CELLFALL_COLD inline void compile_pieces(compiled_level& level, const rule_book& book, mistakes& found) {
    const mistakes::scope in_book(found, "rules");
    compile_book(level, book, found);
    check_leaves_and_effects(level, book, found);
    for (int i = 0; i < level.blockers.size(); ++i) compile_blocker(level, i, found);
}

/// The book, the pieces and the board as it is written.
CELLFALL_COLD inline void compile_board(compiled_level& level, mistakes& found) {
    match3::level& source = level.source;
    found.in_range("mode", source.mode, mode::tap);
    found.in_range("gravity", source.gravity, gravity::right);
    const std::size_t width = source.grid.empty() ? 0 : trim(source.grid[0]).size();
    found.require(width > 0, "grid", "is missing or empty: a level needs one");
    if (width > max_side || source.grid.size() > max_side)
        found.add("grid",
                  join("is ", width, " x ", source.grid.size(), ", and the limit is ", max_side, " x ", max_side));
    if (found.any()) return;
    level.frame = {static_cast<int>(width), size_of(source.grid), source.gravity};

    const rule_book& book = settle_book(source, found);
    std::vector<special_traits> specials = check_pieces(book, found);
    level.layout =
        board(level.frame.width, level.frame.height, blocker_roster(level, book, found).gather(), std::move(specials));
    if (found.any()) return;

    compile_pieces(level, book, found);
    if (!found.any()) found.add(read_grids(source, level.layout));
    level.cells = level.layout.where([](const cell& each) { return !each.hole; });
}

CELLFALL_COLD inline void compile_colors(compiled_level& level, mistakes& found) {
    const match3::level& source = level.source;
    level.colors = source.colors.value_or(5);
    if (!found.in_range("colors", level.colors, 2, max_colors)) return;
    for (const point at : level.cells) {
        const int color = level.layout[at].item ? level.layout[at].item->color : no_color;
        if (source.colors && color >= level.colors) {
            return found.add(
                place_in("grid", level.frame.height, at),
                join("has colour ", color, ", but with ", level.colors, " colours they are 0 to ", level.colors - 1));
        }
        level.colors = std::max(level.colors, color + 1);
    }
    for (int i = 0; const int color : source.spawns) {
        if (++i; color < 0 || color >= level.colors)
            found.in_range(join("spawns, colour ", i), color, 0, level.colors - 1);
    }
}

CELLFALL_COLD inline void compile_weights(compiled_level& level, const std::vector<int>& weights, mistakes& found) {
    spawn_table& made = level.tables.emplace_back();
    made.even = weights.empty();
    if (!made.even && size_of(weights) != level.colors)
        return found.add("weights", join("there are ", weights.size(), " for ", level.colors, " colours"));
    for (int color = 0; color < level.colors; ++color) {
        const int weight = made.even ? 1 : entry(weights, color);
        if (found.in_range(join("weights, colour ", color), weight, 0, 1'000'000))
            made.total += made.weights[color] = weight;
    }
    found.require(made.total > 0, "weights", "are all 0");
}

CELLFALL_COLD inline void compile_drop(compiled_level& level, const source_drop& drop, mistakes& found) {
    const piece_id what = piece_named(level, drop.what);
    if (what.kind == 0 && what.blocker < 0)
        return found.add("what", not_one_of(drop.what, level.layout.specials(), level.layout.blockers()));
    if (what.blocker >= 0) {
        found.require(level.blockers[what.blocker].falls, "what", "only a blocker that falls can be dropped");
        found.require(!drop.timer, "timer", "only a special has one");
        level.blockers_that.arriving |= 1U << what.blocker;
    }
    found.in_range("every", drop.every, 1, max_count);
    found.in_range("at_most", drop.at_most.value_or(1), 1, max_count);
    found.in_range("total", drop.total.value_or(1), 1, max_count);
    found.in_range("timer", drop.timer.value_or(1), 1, max_timer);
    level.tables.back().drops.push_back({drop, what, level.reserve(2).first});
}

CELLFALL_COLD inline void compile_tables(compiled_level& level, mistakes& found) {
    compile_weights(level, level.source.weights, found);
    std::string taken = "G";
    for (const item_source& source : level.source.sources) {
        const mistakes::scope here(found, "sources", std::string_view(&source.letter, 1));
        const char letter = to_upper(source.letter);
        found.require(letter >= 'A' && letter <= 'Z' && taken.find(letter) == std::string::npos, "",
                      "needs a letter of its own, other than G");
        if (!found.at_most("drops", source.drops.size(), 16) || found.any()) return;
        taken += letter;
        compile_weights(level, source.weights.empty() ? level.source.weights : source.weights, found);
        for (int i = 0; const source_drop& drop : source.drops) {
            const mistakes::scope within(found, "drops, drop", i++);
            compile_drop(level, drop, found);
        }
    }
}

CELLFALL_COLD inline compiled_goal blocker_goal(const compiled_level& level, int blocker, int count, mistakes& found) {
    if (count != 0) return {goal_kind::removals, blocker, count};
    const bool arrives = (level.blockers_that.arriving >> blocker & 1) != 0;
    found.require(!level.blockers[blocker].endless, "count",
                  "is missing or 0: this blocker is endless, so say how many hits");
    found.require(!arrives || level.layout.with_blocker(static_cast<blocker_id>(blocker)).any(), "count",
                  "is missing or 0: this blocker only arrives, so say how many");
    return {goal_kind::all_layers, blocker, 1};
}

CELLFALL_COLD inline void compile_goal(compiled_level& level, const goal& wanted, mistakes& found) {
    compiled_goal made{.count = wanted.count};
    if (const int own = index_of(level.known.goals, wanted.type); own >= 0) {
        made = {goal_kind::custom, own, wanted.count, level.reserve(entry(level.known.goals, own).memory)};
        level.has_custom_goal = true;
    } else if (const int blocker = index_of(level.layout.blockers(), wanted.type); blocker >= 0) {
        made = blocker_goal(level, blocker, wanted.count, found);
    } else if (const int built_in = index_of(goal_names, wanted.type); built_in >= 0) {
        made.kind = static_cast<goal_kind>(built_in);
    } else if (index_of(level.layout.specials(), wanted.type) > 0) {
        return found.add("type",
                         join(quote(wanted.type), " is a special: give it as the name of a goal of type 'special'"));
    } else if (level.source.rules && index_of(level.source.rules->blockers, wanted.type) >= 0) {
        return found.add("type",
                         join(quote(wanted.type), " is in the book, but the level neither places nor brings one"));
    } else {
        return found.add("type", not_one_of(wanted.type, goal_names, level.layout.blockers(), level.known.goals));
    }
    if (made.kind != goal_kind::custom) {
        found.require(made.kind == goal_kind::color || wanted.color == 0, "color", "is not for this goal");
        found.require(made.kind == goal_kind::run || wanted.length == 0, "length", "is not for this goal");
        found.require(made.kind == goal_kind::special || wanted.name.empty(), "name", "is not for this goal");
        found.require(made.kind != goal_kind::run || wanted.length != 0, "length", "is missing or 0: say how long");
    }
    if (made.count == 0 && (made.kind == goal_kind::run || made.kind == goal_kind::custom)) made.count = 1;
    found.require(made.count != 0, "count", "is missing or 0: say how many");
    found.in_range("count", made.count, 1, max_count);
    if (made.kind == goal_kind::color) found.in_range("color", made.subject = wanted.color, 0, level.colors - 1);
    if (made.kind == goal_kind::run) found.in_range("length", made.subject = wanted.length, 2, max_side);
    if (made.kind == goal_kind::special) made.subject = kind_named(level, "name", wanted.name, found);
    if (made.kind == goal_kind::collect) made.subject = static_cast<int>(blocker_id::collectible);
    if (made.kind == goal_kind::removals) level.blockers_that.counted |= 1U << made.subject;
    level.goals.push_back(made);
}

CELLFALL_COLD inline void compile_rules(compiled_level& level, mistakes& found) {
    const match3::level& source = level.source;
    const result<int> fill = level.find_fill(source.fill);
    if (!fill) return found.add("fill", fill.error().cause);
    level.fill = *fill;
    int fill_memory = 0;
    for (const fill_strategy& each : level.known.fills) fill_memory = std::max(fill_memory, each.memory);
    level.fill_memory = level.reserve(fill_memory);
    for (const std::string& name : source.detectors) {
        level.detectors.push_back(index_of(level.known.detectors, name));
        if (level.detectors.back() < 0) return found.add("detectors", not_one_of(name, level.known.detectors));
    }
    if (level.taps()) level.detectors.clear();
    if (source.goals.size() > max_goals) return found.add("goals", join("a level has at most ", max_goals));
    for (int i = 0; const goal& wanted : source.goals) {
        const mistakes::scope here(found, "goals, goal", i++);
        compile_goal(level, wanted, found);
    }
    found.in_range("scoring", source.scoring, scoring::samegame);
    found.in_range("moves", source.moves.value_or(1), 1, max_count);
    found.in_range("min_group", source.min_group, 1, max_side * max_side);
    found.in_range("luck", source.luck, -100, 100);
    found.at_most("stars", source.stars.size(), 16);
    for (std::int64_t last = -1; const std::int64_t score : source.stars)
        found.require(score > std::exchange(last, score), "stars", "must be rising scores, from 0 up");
    if (source.finale)
        level.book.finale = source.finale->empty() ? 0 : kind_named(level, "finale", *source.finale, found);
}

CELLFALL_COLD inline result<> compile_level(compiled_level& level) {
    mistakes found;
    check_extensions(level.known, found);
    for (const auto stage : {compile_board, compile_colors, compile_tables, compile_routes, compile_rules}) {
        if (!found.any()) stage(level, found);
    }
    return found.outcome();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
