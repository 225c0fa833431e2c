// Takes a snapshot of a game, and rebuilds a game from one that it does not trust.
#pragma once

#include <cellfall/match3/detail/json/snapshot.hpp>
#include <cellfall/match3/game.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Far beyond any real game, and far enough below the types' limits that play cannot overflow.
inline constexpr std::int64_t max_saved_score = 1'000'000'000'000'000'000;
inline constexpr std::int64_t max_saved_remaining = 100'000'000'000'000;

template <std::invocable<const cell&> Letter>
grid grid_of(const board& cells, Letter letter) {
    const std::string text = write_grid(cells.width(), cells.height(), '/',
                                        [&](point at) { return cells[at].hole ? '#' : letter(cells[at]); });
    const std::vector<std::string_view> rows = split(text, "/");
    return {rows.begin(), rows.end()};
}

inline void store_board(const board& cells, snapshot& saved) {
    const auto digit = [](int value) { return static_cast<char>('0' + value); };
    saved.colors = grid_of(cells, [&](const cell& here) {
        if (!here.item) return '_';
        return here.item->color == no_color ? '*' : digit(here.item->color);
    });
    saved.kinds = grid_of(cells, [](const cell& here) {
        return kind_letters[static_cast<std::size_t>(here.item.value_or(item{}).kind)];
    });
    for (int i = 0; i < std::ssize(cells.blockers()); ++i) {
        const auto which = static_cast<blocker_id>(i);
        if (cells.with_blocker(which).none()) continue;
        const auto layers = [&](const cell& here) { return here.layers[i] == 0 ? '.' : digit(here.layers[i]); };
        saved.layers.push_back({cells.traits(which).name, grid_of(cells, layers)});
    }
}

inline saved_memory store_memory(const compiled_level& level, const counters& tally) {
    const auto numbers_in = [&](memory_slot slot) {
        const auto held = std::span(tally.memory).subspan(slot.first, slot.size);
        return saved_memory::numbers(held.begin(), held.end());
    };
    saved_memory saved{numbers_in(level.memory_of(tally.fill)), {}, {}};
    for (int i = first_own_blocker; i < std::ssize(level.blockers); ++i)
        saved.blockers.push_back(numbers_in(level.blocker_memory[i]));
    for (const goal_plan& plan : level.goals) saved.goals.push_back(numbers_in(plan.memory));
    return saved;
}

template <backend Backend>
snapshot snapshot_of(const engine<Backend>& game) {
    const compiled_level& level = *game.level;
    snapshot saved;
    saved.source = level.source;
    store_board(game.to_board(), saved);
    game.at.visit([&](const auto& now) {
        for (const point at : level.view.to_level(now.spent)) saved.spent.push_back(at);
    });
    saved.tally = game.tally;
    saved.fill = level.fill_name(game.tally.fill);
    saved.hits.assign(game.tally.hits.begin(), game.tally.hits.begin() + level.blockers.size());
    saved.remaining.assign(game.tally.remaining.begin(), game.tally.remaining.begin() + level.goals.size());
    saved.memory = store_memory(level, game.tally);
    return saved;
}

inline result<board> restore_board(const compiled_level& level, const snapshot& saved) {
    if (saved.colors.empty()) return error{"colors", "has no rows"};
    board cells(level.layout.width(), level.layout.height(), level.layout.blockers());
    result<> read = read_cells(cells, "colors", saved.colors, "01234567*_#", [&](point at, char c) -> const char* {
        cells[at].hole = c == '#';
        if (is_digit(c) || c == '*') cells[at].item = item{c == '*' ? no_color : c - '0'};
        return nullptr;
    });
    if (!read) return read.error();
    read = read_cells(cells, "kinds", saved.kinds, ".-|B*#", [&](point at, char c) -> const char* {
        if (c == '.' || c == '#') return nullptr;
        if (!cells[at].item) return "there is no item here";
        cells[at].item->kind = static_cast<item_kind>(kind_letters.find(c));
        return nullptr;
    });
    if (!read) return read.error();
    for (const blocker_grid& each : saved.layers) {
        const auto which = cells.find_blocker(each.name);
        if (!which) return error{"layers", not_one_of(each.name, level.blockers)};
        read = read_cells(cells, each.name, each.layers, "0123456789.#", [&](point at, char c) -> const char* {
            cells[at].set_layers(*which, is_digit(c) ? c - '0' : 0);
            return nullptr;
        });
        if (!read) return read.error().within("layers");
    }
    return cells;
}

template <std::integral Number>
result<> check_numbers(const char* key, const std::vector<Number>& numbers, std::ptrdiff_t count, std::int64_t most) {
    if (std::ssize(numbers) != count)
        return error{key, join("has ", numbers.size(), " numbers, and must have ", count)};
    for (const Number each : numbers) {
        if (result<> fits = check_range(key, each, 0, most); !fits) return fits;
    }
    return {};
}

inline result<> restore_memory(const compiled_level& level, const saved_memory& saved, counters& tally) {
    if (saved.blockers.size() > level.source.blockers.size() || std::ssize(saved.goals) > level.goals.size())
        return error{"", "has more blockers or goals than the level"};
    tally.memory.resize(level.memory_size);
    result<> fits;
    const auto restore = [&](std::string_view owner, const saved_memory::numbers& numbers, memory_slot slot) {
        if (numbers.size() > slot.size) {
            fits = error{quote(owner), join("has ", numbers.size(), " numbers, and now asks for ", slot.size)};
        } else {
            std::ranges::copy(numbers, std::span(tally.memory).subspan(slot.first).begin());
        }
    };
    restore(level.fill_name(tally.fill), saved.fill, level.memory_of(tally.fill));
    for (std::size_t i = 0; i < saved.blockers.size(); ++i)
        restore(level.source.blockers[i].name, saved.blockers[i],
                level.blocker_memory[first_own_blocker + static_cast<int>(i)]);
    for (std::size_t i = 0; i < saved.goals.size(); ++i)
        restore(level.source.goals[i].type, saved.goals[i], level.goals[static_cast<int>(i)].memory);
    return fits;
}

inline result<counters> restore_ledger(const compiled_level& level, const snapshot& saved) {
    counters tally = saved.tally;
    for (const result<>& fits :
         {check_range("score", tally.score, 0, max_saved_score),
          check_range("moves_made", tally.moves_made, 0, max_count),
          check_range("extra_moves", tally.extra_moves, 0, max_count),
          check_range("spawns_used", tally.spawns_used, 0, std::ssize(level.source.spawns)),
          check_range("wave", tally.wave, 0, max_waves),
          check_numbers("hits", saved.hits, std::ssize(level.blockers), max_count),
          check_numbers("remaining", saved.remaining, level.goals.size(), max_saved_remaining)}) {
        if (!fits) return fits.error();
    }
    const result<fill_id> chosen = level.find_fill(saved.fill);
    if (!chosen) return chosen.error();
    tally.fill = *chosen;
    if (const result<> kept = restore_memory(level, saved.memory, tally); !kept) return kept.error().within("memory");
    std::ranges::copy(saved.hits, tally.hits.begin());
    std::ranges::copy(saved.remaining, tally.remaining.begin());
    return tally;
}

/// Sets the position's own sets of cells, which a plain board does not hold.
template <backend Backend>
result<> restore_position(engine<Backend>& game, const board& cells, const snapshot& saved) {
    const auto loose = [&](point at) { return !cells.in_bounds(at) || !cells[at].item || cells.is_open(at); };
    if (std::ranges::any_of(saved.spent, loose)) return error{"spent", "has a cell that holds no pinned item"};
    game.load(cells);
    game.at.visit([&](auto& now) {
        for (const point at : saved.spent) now.spent.set(game.level->view.to_frame(at));
    });
    if (game.tally.phase == phase::resting) game.update_moves();
    return {};
}

/// Takes the pending move back, on a copy, and asks whether it could have been made.
template <backend Backend>
bool pending_was_legal(engine<Backend> game, board cells) {
    const move played = *game.tally.pending;
    if (game.tally.phase != phase::cascading || game.tally.wave != 0) return false;
    if (!cells.in_bounds(played.from) || !cells.in_bounds(played.to)) return false;
    std::swap(cells[played.from].item, cells[played.to].item);
    if (!game.check_board(cells)) return false;
    game.load(cells);
    game.update_moves();
    game.tally.phase = phase::resting;
    return game.is_legal(played);
}

/// Whether the saved state is the one that the goals, the moves left and the board give.
template <backend Backend>
bool state_follows(engine<Backend> game) {
    const game_state claimed = game.tally.state;
    if (game.tally.phase != phase::resting) return claimed == game_state::playing;
    game.judge();
    if (game.tally.state != game_state::playing || game.has_move()) return claimed == game.tally.state;
    return claimed == (game.level->goals.empty() ? game_state::won : game_state::lost);
}

template <backend Backend>
result<> restore(engine<Backend>& game, const snapshot& saved) {
    const result<board> cells = restore_board(*game.level, saved);
    if (!cells) return cells.error();
    if (result<> valid = game.check_board(*cells); !valid) return valid;
    const result<counters> tally = restore_ledger(*game.level, saved);
    if (!tally) return tally.error();
    game.tally = *tally;
    game.choose_fill(tally->fill);
    if (result<> placed = restore_position(game, *cells, saved); !placed) return placed;
    if (!state_follows(game)) return error{"state", "does not follow from the rest of the game"};
    if (tally->pending && !pending_was_legal(game, *cells))
        return error{"pending", "is not a move that has just been made"};
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
