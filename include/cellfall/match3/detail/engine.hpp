// A game's state, and the steps that a turn is made of.
#pragma once

#include <cellfall/match3/detail/any_position.hpp>
#include <cellfall/match3/detail/dealing.hpp>
#include <cellfall/match3/detail/filling.hpp>
#include <cellfall/match3/detail/prepare.hpp>
#include <cellfall/match3/detail/wave.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace cellfall::inline CELLFALL_ABI {
namespace match3 {

/// A turn ends after this many waves, even on a level that would cascade for ever.
inline constexpr int max_waves = 100;

namespace detail {

/// One wave, on a position of any size. Returns false if nothing set one off.
template <any_bitboard Grid>
bool run_wave(position<Grid>& at, const context& with, const cell_set* booster) {
    wave<Grid> next(at, with);
    if (booster != nullptr) {
        next.add_blast(with.level.view.template to_frame<Grid>(*booster));
    } else {
        next.gather();
    }
    if (next.empty()) return false;
    ++with.tally.wave;
    next.resolve();
    with.tally.pending.reset();
    fill(at, with);
    return true;
}

template <any_bitboard Grid>
void make_swap(position<Grid>& at, frame view, move played) noexcept {
    swap_items(at, Grid::cell(view.to_frame(played.from)), Grid::cell(view.to_frame(played.to)));
}

/// Both cells must be on the board.
template <any_bitboard Grid>
bool is_legal(const position<Grid>& at, const setup& level, move played) noexcept {
    const point from = level.view.to_frame(played.from);
    const point to = level.view.to_frame(played.to);
    if (level.source.mode == mode::tap) {
        if (from != to || !at.items.test(to)) return false;
        return at.swaps_above.test(to) ||
               (at.colored().test(to) && same_color_links(at).around(Grid::cell(to)).count() >= level.source.min_group);
    }
    const point first{std::min(from.x, to.x), std::min(from.y, to.y)};
    if (std::abs(from.x - to.x) + std::abs(from.y - to.y) != 1) return false;
    return (from.y == to.y ? at.swaps_above : at.swaps_rightward).test(first);
}

template <backend Backend>
struct engine {
    std::shared_ptr<const setup> level;
    any_position<Backend> at{level->view};
    ledger tally{};

    [[nodiscard]] context with(observer* watcher) noexcept { return {*level, tally, watcher}; }
    [[nodiscard]] board to_board() const {
        return at.visit([&](const auto& now) { return now.to_board(*level); });
    }
    [[nodiscard]] bool has_move() const noexcept {
        return at.visit([](const auto& now) { return (now.swaps_above | now.swaps_rightward).any(); });
    }

    void load(const board& plain) {
        at.visit([&](auto& now) { now.load(*level, plain); });
    }
    void update_moves() {
        at.visit([&](auto& now) { find_moves(now, *level); });
    }
    void update_goals(observer* watcher) {
        at.visit([&](auto& now) { count_standing(now, with(watcher)); });
    }
    void refill(const context& how) {
        at.visit([&](auto& now) { fill(now, how); });
    }

    void choose_fill(fill_id chosen) {
        tally.fill = chosen;
        at.visit([&]<any_bitboard Grid>(position<Grid>& now) {
            now.cells =
                level->view.template to_frame<Grid>(level->layout.where([](const cell& each) { return !each.hole; }));
            now.generators = level->view.template to_frame<Grid>(level->generators);
            now.exits =
                level->view.template to_frame<Grid>(chosen == fill_id::flow ? level->flow.exits() : level->exits);
        });
    }

    /// Lays the level out, fills it once, and then chooses its random colours.
    result<> start(random_generator random) {
        tally = {.random = random};
        tally.memory.resize(level->memory_size);
        for (int i = 0; i < level->goals.size(); ++i) tally.remaining[i] = level->goals[i].count;
        at.visit([](auto& now) { now.spent = {}; });
        choose_fill(level->fill);
        load(level->layout);
        refill({*level, tally, nullptr, true});
        tally.hits = {};
        const board undecided_start = to_board();
        for (int deal = 0; deal < max_deals; ++deal) {
            board dealt = undecided_start;
            if (!decide_colors(with(nullptr), dealt)) continue;
            load(dealt);
            update_moves();
            if (has_move()) {
                update_goals(nullptr);
                judge();
                return {};
            }
            if (dealt == undecided_start) return error{"grid", "the board starts with no legal move"};
        }
        return error{"grid", join("no start with a legal move and no match was found in ", max_deals, " tries")};
    }

    /// Reports the start as if it had been poured in, by filling an emptied copy.
    void pour(observer& watcher) const {
        const board dealt = to_board();
        board emptied = dealt;
        for (const point cell : level->order) emptied.lift(cell);
        watcher.on_begin(emptied);
        watcher.on_wave(0);
        engine rehearsal = *this;
        rehearsal.load(emptied);
        rehearsal.at.visit([&](auto& now) { run_strategy(now, {*level, rehearsal.tally, &watcher, true}); });
        watcher.on_poured(dealt);
    }

    void open_turn(detail::phase first, std::optional<move> played, observer* watcher) {
        tally.phase = first;
        tally.pending = played;
        tally.wave = 0;
        if (watcher != nullptr) watcher->on_wave(0);
    }

    bool next_wave(observer* watcher, const cell_set* booster = nullptr) {
        if (tally.wave >= max_waves) return false;
        if (watcher != nullptr) watcher->on_wave(tally.wave + 1);
        const context how = with(watcher);
        if (at.visit([&](auto& now) { return run_wave(now, how, booster); })) return true;
        if (watcher != nullptr) watcher->on_wave(tally.wave);
        return false;
    }

    /// Plays one wave and returns true, or else ends the turn.
    bool step(observer* watcher) {
        if (next_wave(watcher)) return true;
        if (level->acts_at_turn_end && std::exchange(tally.phase, phase::winding_up) == phase::cascading) {
            if (let_blockers_act(watcher) && next_wave(watcher)) return true;
        }
        close_turn(watcher);
        return false;
    }

    void close_turn(observer* watcher) {
        tally.phase = phase::resting;
        tally.pending.reset();
        tally.hits = {};
        update_moves();
        judge();
        if (tally.state != game_state::playing || has_move()) return;
        if (!level->refills(tally.fill) || !shuffle(watcher)) end_game();
    }

    /// Takes a changed board, if it is a valid one of this level, and fills it.
    CELLFALL_COLD result<> accept(const board& changed, observer* watcher) {
        if (result<> valid = check_board(changed); !valid) return valid;
        if (watcher != nullptr) watcher->on_edit(changed);
        const board before = to_board();
        at.visit([&](auto& now) {
            for (const point cell : now.spent)
                now.spent.set(cell,
                              before[level->view.to_level(cell)].item == changed[level->view.to_level(cell)].item);
        });
        load(changed);
        update_goals(watcher);
        refill(with(watcher));
        return {};
    }

    [[nodiscard]] result<> check_board(const board& changed) const {
        const board& layout = level->layout;
        if (changed.area() != layout.area() || changed.blockers() != layout.blockers())
            return error{"the board", "is not of this level"};
        for (const point cell : layout.area()) {
            const char* const flaw =
                changed[cell].hole != layout[cell].hole ? "holes cannot change" : flaw_in(changed, cell, level->colors);
            if (flaw != nullptr) return error{join("cell ", cell), flaw};
        }
        return {};
    }

    /// If it fails, the board stays as it was.
    CELLFALL_COLD bool shuffle(observer* watcher) {
        const board before = to_board();
        for (int deal = 0; deal < max_deals; ++deal) {
            board dealt = before;
            const std::vector<move> moves = shuffle_items(with(nullptr), dealt);
            if (moves.empty()) continue;
            load(dealt);
            update_moves();
            if (!has_move()) continue;
            if (watcher != nullptr) watcher->on_shuffle(moves);
            return true;
        }
        load(before);
        update_moves();
        return false;
    }

    [[nodiscard]] std::optional<int> moves_left() const noexcept {
        if (!level->source.moves) return std::nullopt;
        return std::max(*level->source.moves + tally.extra_moves - tally.moves_made, 0);
    }

    void judge() noexcept {
        tally.state = game_state::playing;
        if (moves_left() == 0) end_game();
        const auto met = [](std::int64_t remaining) { return remaining == 0; };
        if (!level->goals.empty() && std::ranges::all_of(tally.remaining, met)) tally.state = game_state::won;
    }

private:
    void end_game() noexcept { tally.state = level->goals.empty() ? game_state::won : game_state::lost; }

    /// Returns whether any of them changed the board.
    CELLFALL_COLD bool let_blockers_act(observer* watcher) {
        bool changed = false;
        for (int i = 0; i < std::ssize(level->blockers); ++i) {
            const blocker& each = level->blockers[static_cast<std::size_t>(i)];
            if (!each.at_turn_end) continue;
            const board before = to_board();
            board after = before;
            turn_end turn{after, static_cast<blocker_id>(i), tally.hits[i]};
            extension_context tools = with(watcher).for_extension(level->blocker_memory[i]);
            each.at_turn_end(turn, tools);
            if (after == before) continue;
            const bool valid = accept(after, watcher).has_value();
            CELLFALL_ASSERT(valid, "a blocker left an invalid cell at the end of a turn");
            changed = changed || valid;
        }
        return changed;
    }
};

} // namespace detail

} // namespace match3
} // namespace cellfall::inline CELLFALL_ABI
