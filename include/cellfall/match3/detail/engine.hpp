// A game's state, and the steps that change it. Those that are only declared here can be compiled once for a program.
#pragma once

#include <cellfall/match3/detail/state/any_position.hpp>
#include <cellfall/match3/outcome.hpp>

#include <algorithm>
#include <memory>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <backend Backend>
struct engine {
    std::shared_ptr<const compiled_level> level;
    any_position<Backend> at{level->view};
    counters tally{};

    // In turn.hpp.
    [[nodiscard]] bool is_legal(move played) const noexcept;
    [[nodiscard]] move move_at(int index) const noexcept;
    bool begin_turn(move played, observer* watcher);
    bool next_wave(observer* watcher, const cell_set* booster = nullptr);
    /// Plays one wave and returns true, or else ends the turn.
    bool step(observer* watcher);
    void finish_turn(observer* watcher);
    void close_turn(observer* watcher);
    void update_moves();
    void update_goals(observer* watcher);
    void refill(const context& how);

    // In foresight.hpp. The move must be legal.
    [[nodiscard]] move_preview preview(move played) const;

    // In arranging.hpp.
    [[nodiscard]] static result<std::shared_ptr<const compiled_level>> prepare(const match3::level& source,
                                                                               const extensions& known);
    [[nodiscard]] board to_board() const;
    void load(const board& plain);
    void choose_fill(fill_id chosen);
    /// Lays the level out, fills it once, and then chooses its random colours.
    result<> start(random_generator random);
    /// Reports the start as if it had been poured in, by filling an emptied copy.
    void pour(observer& watcher) const;
    [[nodiscard]] result<> check_board(const board& changed) const;
    /// Takes a changed board that has passed that check, and fills it.
    void accept(const board& changed, observer* watcher);
    /// If it fails, the board stays as it was.
    bool shuffle(observer* watcher);
    /// Returns whether any of them changed the board.
    bool let_blockers_act(observer* watcher);
    void report_swap(move played, bool legal, observer& watcher) const;

    [[nodiscard]] context with(observer* watcher) noexcept { return {*level, tally, watcher}; }
    [[nodiscard]] bool ready() const noexcept {
        return tally.state == game_state::playing && tally.phase == phase::resting;
    }
    [[nodiscard]] bool has_move() const noexcept {
        return at.visit([](const auto& now) { return (now.swaps_above | now.swaps_rightward).any(); });
    }

    [[nodiscard]] std::optional<int> moves_left() const noexcept {
        if (!level->source.moves) return std::nullopt;
        return std::max(*level->source.moves + tally.extra_moves - tally.moves_made, 0);
    }

    void open_turn(detail::phase first, observer* watcher) {
        tally.phase = first;
        tally.wave = 0;
        at.visit([](auto& now) { now.swaps_above = now.swaps_rightward = {}; }); // no move is legal during a turn
        if (watcher != nullptr) watcher->on_wave(0);
    }

    void judge() noexcept {
        tally.state = game_state::playing;
        if (moves_left() == 0) end_game();
        const auto met = [](std::int64_t remaining) { return remaining == 0; };
        if (!level->goals.empty() && std::ranges::all_of(tally.remaining, met)) tally.state = game_state::won;
    }

    void end_game() noexcept { tally.state = level->goals.empty() ? game_state::won : game_state::lost; }
};

#ifdef CELLFALL_MATCH3_EXTERN
extern template struct engine<default_backend>;
#endif

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
