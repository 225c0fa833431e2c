// Takes a snapshot of a game, and rebuilds a game from one that it does not trust.
#pragma once

#include <cellfall/match3/detail/level/mistakes.hpp>
#include <cellfall/match3/detail/state/snapshot.hpp>
#include <cellfall/match3/detail/turn/turn.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Far beyond any real game, and far enough below the types' limits that play cannot overflow.
inline constexpr std::int64_t max_saved_score = 1'000'000'000'000'000'000;
inline constexpr std::int64_t max_saved_remaining = 100'000'000'000'000;

CELLFALL_COLD inline void save_counters(const compiled_level& level, const counters& counters, snapshot& saved) {
    const auto numbers_in = [&](memory_slot slot) {
        const auto held = std::span(counters.memory).subspan(slot.first, slot.size);
        return saved_memory::numbers(held.begin(), held.end());
    };
    saved.counters = counters;
    saved.fill = level.fill_name(counters.fill);
    saved.hits.assign(counters.hits.begin(), counters.hits.begin() + level.blockers.size());
    saved.remaining.assign(counters.remaining.begin(), counters.remaining.begin() + level.goals.size());
    saved.memory.fill = numbers_in(level.memory_of(counters.fill));
    for (int i = first_own_blocker; i < level.blockers.size(); ++i)
        saved.memory.blockers.push_back(numbers_in(level.blockers[i].memory));
    for (const compiled_goal& goal : level.goals) saved.memory.goals.push_back(numbers_in(goal.memory));
    for (const spawn_table& table : level.tables) {
        for (const compiled_drop& drop : table.drops)
            saved.drops.push_back(
                {static_cast<int>(counters.memory[drop.memory]), static_cast<int>(counters.memory[drop.memory + 1])});
    }
}

template <backend Backend>
CELLFALL_COLD snapshot engine<Backend>::save() const {
    snapshot saved;
    saved.cells = to_board();
    inspect(*this, [&](const auto& sized, const auto& now) {
        for (const point at : sized.cells) {
            const point cell = sized.frame.to_frame(at);
            if (now.position.spent.test(cell)) saved.spent.push_back(at);
            if (now.position.fresh.test(cell)) saved.fresh.push_back(at);
            if (const int again = now.position.armed.at(cell); again != 0) saved.armed.push_back({at, again});
        }
    });
    save_counters(*level, counters, saved);
    return saved;
}

template <std::integral Number>
CELLFALL_COLD void restore_numbers(std::string_view key, const std::vector<Number>& numbers, int count,
                                   std::int64_t most, Number* target, mistakes& found) {
    if (size_of(numbers) != count)
        return found.add(key, join("has ", numbers.size(), " numbers, and must have ", count));
    for (const Number each : numbers) found.in_range(key, *target++ = each, 0, most);
}

CELLFALL_COLD inline void restore_memory(const compiled_level& level, const saved_memory& saved, counters& counters,
                                         mistakes& found) {
    const mistakes::scope here(found, "memory");
    if (size_of(saved.blockers) > level.blockers.size() - first_own_blocker ||
        size_of(saved.goals) > level.goals.size())
        return found.add("", "has more blockers or goals than the level");
    const auto restore = [&](std::string_view owner, const saved_memory::numbers& numbers, memory_slot slot) {
        if (numbers.size() > slot.size)
            return found.add(quote(owner), join("has ", numbers.size(), " numbers, and now asks for ", slot.size));
        std::copy(numbers.begin(), numbers.end(), counters.memory.data() + slot.first);
    };
    restore(level.fill_name(counters.fill), saved.fill, level.memory_of(counters.fill));
    for (int i = first_own_blocker; const saved_memory::numbers& numbers : saved.blockers) {
        restore(entry(level.layout.blockers(), i).name, numbers, level.blockers[i].memory);
        ++i;
    }
    for (int i = 0; i < size_of(saved.goals); ++i)
        restore(entry(level.source.goals, i).type, entry(saved.goals, i), level.goals[i].memory);
}

CELLFALL_COLD inline void restore_drops(const compiled_level& level, const std::vector<drop_count>& saved,
                                        counters& counters, mistakes& found) {
    std::size_t count = 0;
    for (const spawn_table& table : level.tables) {
        for (const compiled_drop& drop : table.drops) {
            if (count++ >= saved.size()) continue;
            found.in_range("drops", counters.memory[drop.memory] = saved[count - 1].total, 0,
                           drop.rule.total.value_or(max_count));
            found.in_range("drops", counters.memory[drop.memory + 1] = saved[count - 1].last_move, 0,
                           counters.moves_made);
        }
    }
    if (count != saved.size()) found.add("drops", join("has ", saved.size(), " entries, and must have ", count));
}

CELLFALL_COLD inline counters restore_counters(const compiled_level& level, const snapshot& saved, mistakes& found) {
    counters counters = saved.counters;
    counters.hits = {};
    counters.remaining = {};
    counters.memory.assign(level.memory_size, 0);
    found.in_range("score", counters.score, 0, max_saved_score);
    found.in_range("moves_made", counters.moves_made, 0, max_count);
    found.in_range("extra_moves", counters.extra_moves, 0, max_count);
    found.in_range("spawns_used", counters.spawns_used, 0, size_of(level.source.spawns));
    found.in_range("wave", counters.wave, 0, max_waves);
    found.in_range("luck", counters.luck, -100, 100);
    found.in_range("phase", counters.phase, phase::finale);
    restore_numbers("hits", saved.hits, level.blockers.size(), max_count, counters.hits.begin(), found);
    restore_numbers("remaining", saved.remaining, level.goals.size(), max_saved_remaining, counters.remaining.begin(),
                    found);
    const result<int> fill = level.find_fill(saved.fill);
    if (!fill) found.add("fill", fill.error().cause);
    counters.fill = fill ? *fill : 0;
    restore_memory(level, saved.memory, counters, found);
    restore_drops(level, saved.drops, counters, found);
    return counters;
}

/// What a plain board does not hold must fit what it does.
CELLFALL_COLD inline void check_marks(const compiled_level& level, const snapshot& saved, mistakes& found) {
    const board& cells = saved.cells;
    const bool in_turn = saved.counters.phase != phase::resting;
    const auto item_in = [&](point at) { return cells.in_bounds(at) ? cells[at].item : std::nullopt; };
    for (const point at : saved.spent)
        found.require(item_in(at) && !cells.is_open(at), "spent", "has a cell that holds no pinned item");
    for (const point at : saved.fresh)
        found.require(in_turn && item_in(at) && item_in(at)->timer > 0, "fresh",
                      "has a cell that holds no new item with a timer");
    for (const auto& [at, again] : saved.armed) {
        found.require(in_turn && saved.counters.wave > 0 && item_in(at) && item_in(at)->kind != item_kind::plain,
                      "armed", "has a cell that holds no special that has just fired");
        found.in_range("armed", again, 1, size_of(level.book.agains));
    }
}

template <any_bitboard Grid>
CELLFALL_COLD void restore_position(const turn_context<Grid>& context, const board& cells, const snapshot& saved) {
    position<Grid>& position = context.position;
    const frame& frame = context.level.frame;
    load(context, cells);
    position.fresh = {};
    for (const point at : saved.spent) position.spent.set(frame.to_frame(at));
    for (const point at : saved.fresh) position.fresh.set(frame.to_frame(at));
    for (const auto& [at, again] : saved.armed) {
        write(position.armed, context.level.alone(frame.to_frame(at)), again);
        position.inert.set(frame.to_frame(at));
    }
}

/// Takes the pending move back, on a copy, and asks whether it could have been made.
template <backend Backend>
CELLFALL_COLD bool pending_was_legal(engine<Backend> game, const board& cells) {
    const move played = *game.counters.pending;
    if (game.counters.phase != phase::cascading || game.counters.wave != 0) return false;
    if (!cells.in_bounds(played.from) || !cells.in_bounds(played.to)) return false;
    if (!played.is_tap() && (!is_swappable(cells, played.from) || !is_swappable(cells, played.to))) return false;
    const frame& frame = game.level->frame;
    game.counters.phase = phase::resting;
    change(game, nullptr, [&](const auto& context, auto& moves) {
        exchange_cells(context, frame.to_frame(played.from), frame.to_frame(played.to));
        find_moves(context, moves);
    });
    return game.is_legal(played);
}

template <backend Backend>
CELLFALL_COLD result<> engine<Backend>::restore(const snapshot& saved) {
    board cells = saved.cells;
    for (const point at : cells.area()) {
        if (cells[at].item) cells[at].item->armed = false;
    }
    mistakes found;
    found.add(check_board(*level, cells, cells));
    if (!found.any()) counters = restore_counters(*level, saved, found);
    if (!found.any()) check_marks(*level, saved, found);
    if (found.any()) return found.outcome();
    const bool resting = counters.phase == phase::resting;
    move_count = change(*this, nullptr, [&](const auto& context, auto& moves) {
        restore_position(context, cells, saved);
        return resting ? find_moves(context, moves) : 0;
    });
    if (std::exchange(counters.bad_detector, false)) return unknown_special_detected();
    if (resting) judge(*level, counters, move_count > 0);
    const std::optional<game_ending>& claimed = saved.counters.ending;
    const bool follows = resting ? counters.state == saved.counters.state && (!claimed || claimed == counters.ending)
                                 : counters.state == game_state::playing && !claimed;
    found.require(follows, "state", "does not follow from the rest of the game");
    found.require(counters.phase != phase::finale || goals_met(*level, counters), "phase",
                  "is the finale, and the goals are not met");
    found.require(!counters.pending || pending_was_legal(*this, cells), "pending",
                  "is not a move that has just been made");
    return found.outcome();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
