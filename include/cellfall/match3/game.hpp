// The game: a value that moves step from one state to the next.
#pragma once

#include <cellfall/match3/detail/engine.hpp>
#include <cellfall/match3/recorder.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

namespace detail {
struct game_access;
}

/// Copies are independent, so undo is keeping one. Each call that changes the board does so at once; give it a
/// `recorder` to learn what happened. The game is the same with one or without. A call that fails changes nothing.
template <backend Backend = default_backend>
class basic_game {
public:
    /// Fails if the level is invalid, or if no start without a match and with a move can be found.
    [[nodiscard]] static result<basic_game> start(const match3::level& source, std::uint64_t seed = 0,
                                                  const extensions& own = {}) {
        basic_game game;
        if (const result<> valid = game.engine_.compile(source, own); !valid) return valid.error();
        return game.restarted(seed);
    }

    /// A new game of the same level, which is quicker to make than by `start`.
    [[nodiscard]] result<basic_game> restarted(std::uint64_t seed) const {
        result<basic_game> game = *this;
        if (const result<> started = game->engine_.start(seed); !started) game = started.error();
        return game;
    }

    /// Records the board being poured in from empty. Items that no generator could have delivered appear in place.
    void pour(recorder* camera) const {
        if (camera != nullptr) engine_.pour(*observer_of(camera));
    }

    /// A whole turn. An illegal move is not spent, and a recorder sees a swap that makes no match go and come back.
    result<outcome> play(move played, recorder* camera = nullptr) { return engine_.play(played, observer_of(camera)); }

    /// Makes a move but plays none of its waves. Then call `step` until it returns false.
    result<> begin_turn(move played, recorder* camera = nullptr) {
        return engine_.begin_turn(played, observer_of(camera));
    }

    /// Plays the next wave and returns true. With none left it ends the turn, shuffling a dead board, and returns
    /// false.
    bool step(recorder* camera = nullptr) { return engine_.step(observer_of(camera)); }

    /// Whether `play` would accept a move. None is legal during a turn, or once the game has ended.
    [[nodiscard]] bool is_legal(move played) const noexcept { return engine_.is_legal(played); }

    /// How many moves are legal. Each swap counts once, whichever way round it is made, and so does each group.
    [[nodiscard]] int move_count() const noexcept { return engine_.ready() ? engine_.move_count : 0; }

    /// One of the legal moves, from 0 to `move_count() - 1`.
    [[nodiscard]] move move_at(int index) const noexcept { return engine_.move_at(index); }

    [[nodiscard]] std::vector<move> legal_moves() const {
        std::vector<move> moves(static_cast<std::size_t>(move_count()));
        for (int i = 0; move & each : moves) each = move_at(i++);
        return moves;
    }

    /// What a move would do before anything falls, which gives away nothing that is to come. Nothing if it is illegal.
    [[nodiscard]] std::optional<move_preview> preview(move played) const {
        if (!is_legal(played)) return std::nullopt;
        return engine_.preview(played);
    }

    /// The first of the legal moves whose preview has the highest `worth`.
    [[nodiscard]] std::optional<move> hint() const {
        if (move_count() == 0) return std::nullopt;
        return engine_.hint();
    }

    /// A booster: a blast on these cells, and all that follows from it. Like the edits below, it spends no move, does
    /// not let belts, blockers or timers act, and is refused during a turn and once the game has ended.
    result<outcome> blast(const cell_set& cells, recorder* camera = nullptr) {
        return engine_.blast(cells, observer_of(camera));
    }

    /// A hammer: a blast on one cell. It is refused if that is off the board, or a hole.
    result<outcome> blast_cell(point at, recorder* camera = nullptr) {
        const match3::board cells = board();
        if (cells.in_bounds(at) && !cells[at].hole) return blast(cell_set::cell(at), camera);
        return error{"", text_tools::join("the cell ", at, " is not on the board")};
    }

    /// Takes a copy of `board()` that you have changed in any way but its holes. It then fills and cascades.
    result<outcome> edit(const match3::board& changed, recorder* camera = nullptr) {
        return engine_.edit(changed, observer_of(camera));
    }

    /// Changes the strategy, which then runs at once if it finds gaps.
    result<outcome> set_fill(std::string_view name, recorder* camera = nullptr) {
        return engine_.set_fill(name, observer_of(camera));
    }

    /// Fails if no arrangement with a move and no match was found.
    result<> shuffle(recorder* camera = nullptr) { return engine_.shuffle(observer_of(camera)); }

    /// From -100 to 100, in place of the level's.
    result<> set_luck(int luck) { return engine_.set_luck(luck); }

    /// Ends the game between two turns: when a clock runs out, say. With goals to meet, it is lost.
    result<> stop() { return engine_.stop(); }

    /// Raises the move limit, which can bring back a game that ran out of moves. The count must not be negative.
    void add_moves(int count, recorder* camera = nullptr) { engine_.add_moves(count, observer_of(camera)); }

    /// The level, with its `rules` spelled out as one book that extends no other.
    [[nodiscard]] const match3::level& level() const noexcept { return engine_.source(); }
    [[nodiscard]] int width() const noexcept { return engine_.size().x; }
    [[nodiscard]] int height() const noexcept { return engine_.size().y; }
    [[nodiscard]] int colors() const noexcept { return engine_.colors(); }
    /// It is made afresh from the bitboards at each call, so keep it while you read its cells.
    [[nodiscard]] match3::board board() const { return engine_.to_board(); }

    /// The name of the strategy that is now in use.
    [[nodiscard]] std::string_view fill() const noexcept { return engine_.fill_name(); }
    /// The cells at which collectibles leave.
    [[nodiscard]] cell_set exits() const noexcept { return engine_.exits(); }
    [[nodiscard]] int luck() const noexcept { return engine_.counters.luck; }

    [[nodiscard]] game_state state() const noexcept { return engine_.counters.state; }
    [[nodiscard]] bool over() const noexcept { return state() != game_state::playing; }
    /// Nothing until it is over.
    [[nodiscard]] std::optional<game_ending> ending() const noexcept { return engine_.counters.ending; }

    /// Whether `step` has still to end a turn.
    [[nodiscard]] bool in_turn() const noexcept { return engine_.in_turn(); }
    [[nodiscard]] std::int64_t score() const noexcept { return engine_.counters.score; }
    /// How many of the level's `stars` the score has reached.
    [[nodiscard]] int stars() const noexcept { return engine_.stars(); }
    [[nodiscard]] int moves_made() const noexcept { return engine_.counters.moves_made; }

    /// Nothing if the level has no limit.
    [[nodiscard]] std::optional<int> moves_left() const noexcept { return engine_.moves_left(); }

    /// What one of the level's goals still needs: items, points, runs, blockers or layers. 0 once it is met.
    [[nodiscard]] std::int64_t remaining(int goal) const noexcept { return engine_.counters.remaining[goal]; }

    friend bool operator==(const basic_game& a, const basic_game& b) { return a.engine_.equals(b.engine_); }

private:
    friend detail::game_access;

    basic_game() = default;

    static detail::observer* observer_of(recorder* camera) noexcept {
        return camera != nullptr ? camera->tracker_.get() : nullptr;
    }

    detail::engine_for<Backend> engine_;
};

using game = basic_game<>;

namespace detail {

/// Lets saving, the players and the solver reach inside a game.
struct game_access {
    template <backend Backend>
    static engine_for<Backend>& engine_of(basic_game<Backend>& game) noexcept {
        return game.engine_;
    }

    template <backend Backend>
    static const engine_for<Backend>& engine_of(const basic_game<Backend>& game) noexcept {
        return game.engine_;
    }

    /// A game with no level, until its engine is given one.
    template <backend Backend>
    static basic_game<Backend> blank_game() {
        return {};
    }
};

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/engine_definitions.hpp>
#endif
