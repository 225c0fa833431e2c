// The game: a value that moves step from one state to the next.
#pragma once

#include <cellfall/match3/detail/turn/edit.hpp>
#include <cellfall/match3/detail/turn/preview.hpp>
#include <cellfall/match3/detail/turn/refusal.hpp>
#include <cellfall/match3/move.hpp>
#include <cellfall/match3/recorder.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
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
        auto prepared = detail::engine<Backend>::prepare(source, own);
        if (!prepared) return prepared.error();
        basic_game game(*std::move(prepared));
        if (const result<> started = game.engine_.start(random_generator(seed)); !started) return started.error();
        return game;
    }

    /// A new game of the same level, which is quicker to make than by `start`.
    [[nodiscard]] result<basic_game> restarted(std::uint64_t seed) const {
        basic_game game(engine_.level);
        if (const result<> started = game.engine_.start(random_generator(seed)); !started) return started.error();
        return game;
    }

    /// Records the board being poured in from empty. Items that no generator could have delivered appear in place.
    void pour(recorder* camera) const {
        if (camera != nullptr) engine_.pour(*camera);
    }

    /// A whole turn. An illegal move is not spent, and a recorder sees a swap that makes no match go and come back.
    result<outcome> play(move played, recorder* camera = nullptr) {
        const std::int64_t before = score();
        if (!engine_.begin_turn(played, camera)) return refusal_of(played);
        return finish_turn(before, camera);
    }

    /// Makes a move but plays none of its waves. Then call `step` until it returns false.
    result<> begin_turn(move played, recorder* camera = nullptr) {
        if (!engine_.begin_turn(played, camera)) return refusal_of(played);
        return {};
    }

    /// Plays the next wave and returns true. With none left it ends the turn, shuffling a dead board, and returns
    /// false.
    bool step(recorder* camera = nullptr) {
        if (!in_turn()) return false;
        watch(camera);
        return engine_.step(camera);
    }

    /// Whether `play` would accept a move. None is legal during a turn, or once the game has ended.
    [[nodiscard]] bool is_legal(move played) const noexcept { return engine_.is_legal(played); }

    /// How many moves are legal. Each swap counts once, whichever way round it is made, and so does each group.
    [[nodiscard]] int move_count() const noexcept {
        return ready() ? engine_.at.visit([](const auto& at) { return at.move_count(); }) : 0;
    }

    /// One of the legal moves, from 0 to `move_count() - 1`.
    [[nodiscard]] move move_at(int index) const noexcept { return engine_.move_at(index); }

    [[nodiscard]] std::vector<move> legal_moves() const {
        const int count = move_count();
        std::vector<move> moves;
        moves.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i) moves.push_back(move_at(i));
        return moves;
    }

    /// What a move would do before anything falls, which gives away nothing that is to come. Nothing if it is illegal.
    [[nodiscard]] std::optional<move_preview> preview(move played) const {
        if (!is_legal(played)) return std::nullopt;
        return engine_.preview(played);
    }

    /// The move whose preview does most for the goals, makes special items, and scores.
    [[nodiscard]] std::optional<move> hint() const {
        std::optional<move> best;
        std::int64_t most = 0;
        for (int i = 0, count = move_count(); i < count; ++i) {
            const move each = move_at(i);
            const std::int64_t worth = detail::worth_of(engine_.preview(each), engine_.tally.remaining);
            if (best && worth <= most) continue;
            best = each;
            most = worth;
        }
        return best;
    }

    /// A booster: a blast on these cells, and all that follows from it. Like the edits below, it spends no move, does
    /// not let blockers act, and is refused during a turn and once the game has ended.
    result<outcome> blast(const cell_set& cells, recorder* camera = nullptr) {
        const std::int64_t before = score();
        if (!open_edit(camera)) return detail::why_not_ready(engine_.tally);
        engine_.next_wave(camera, &cells);
        return finish_turn(before, camera);
    }

    /// Takes a copy of `board()` that you have changed in any way but its holes. It then fills and cascades.
    result<outcome> edit(const match3::board& changed, recorder* camera = nullptr) {
        const std::int64_t before = score();
        if (const result<> valid = engine_.check_board(changed); !valid) return valid.error();
        if (!open_edit(camera)) return detail::why_not_ready(engine_.tally);
        engine_.accept(changed, camera);
        return finish_turn(before, camera);
    }

    /// Changes the strategy, which then runs at once if it finds gaps.
    result<outcome> set_fill(std::string_view name, recorder* camera = nullptr) {
        const auto chosen = engine_.level->find_fill(name);
        if (!chosen) return chosen.error();
        if (ready()) {
            engine_.choose_fill(*chosen);
            std::ranges::fill(engine_.with(nullptr).for_extension(engine_.level->fill_memory).memory, 0);
        }
        return edit(board(), camera);
    }

    /// Fails if no arrangement with a move and no match was found.
    result<> shuffle(recorder* camera = nullptr) {
        if (!ready()) return detail::why_not_ready(engine_.tally);
        watch(camera);
        const random_generator before = engine_.tally.random;
        if (engine_.shuffle(camera)) return {};
        engine_.tally.random = before;
        return error{"", "no arrangement with a move and no match was found"};
    }

    /// Raises the move limit, which can bring back a game that ran out of moves.
    void add_moves(int count, recorder* camera = nullptr) {
        CELLFALL_ASSERT(count >= 0, "moves can only be added");
        engine_.tally.extra_moves += std::min(count, detail::max_count - engine_.tally.extra_moves);
        if (in_turn()) return;
        watch(camera);
        engine_.close_turn(camera);
    }

    [[nodiscard]] const match3::level& level() const noexcept { return engine_.level->source; }
    [[nodiscard]] int width() const noexcept { return engine_.level->view.width; }
    [[nodiscard]] int height() const noexcept { return engine_.level->view.height; }
    [[nodiscard]] int colors() const noexcept { return engine_.level->colors; }
    /// It is made afresh from the bitboards at each call, so keep it while you read its cells.
    [[nodiscard]] match3::board board() const { return engine_.to_board(); }
    [[nodiscard]] std::string_view fill() const noexcept { return engine_.level->fill_name(engine_.tally.fill); }

    [[nodiscard]] game_state state() const noexcept { return engine_.tally.state; }
    [[nodiscard]] bool over() const noexcept { return state() != game_state::playing; }
    [[nodiscard]] bool in_turn() const noexcept { return engine_.tally.phase != detail::phase::resting; }
    [[nodiscard]] std::int64_t score() const noexcept { return engine_.tally.score; }
    [[nodiscard]] int moves_made() const noexcept { return engine_.tally.moves_made; }
    [[nodiscard]] std::optional<int> moves_left() const noexcept { return engine_.moves_left(); }

    /// What one of the level's goals still needs: items, points, collectibles, runs or layers. 0 once it is met.
    [[nodiscard]] std::int64_t remaining(int goal) const noexcept { return engine_.tally.remaining[goal]; }

    friend bool operator==(const basic_game& a, const basic_game& b) {
        return a.engine_.tally == b.engine_.tally && a.engine_.at == b.engine_.at &&
               (a.engine_.level == b.engine_.level || a.level() == b.level());
    }

private:
    friend detail::game_access;

    explicit basic_game(std::shared_ptr<const detail::compiled_level> prepared) : engine_{std::move(prepared)} {}

    [[nodiscard]] bool ready() const noexcept { return engine_.ready(); }

    [[nodiscard]] CELLFALL_COLD error refusal_of(move played) const {
        if (!ready()) return detail::why_not_ready(engine_.tally);
        return {"", detail::why_illegal(level(), board(), played)};
    }

    void watch(detail::observer* watcher) const {
        if (watcher == nullptr) return;
        watcher->on_begin(board());
        watcher->on_wave(engine_.tally.wave);
    }

    bool open_edit(recorder* camera) {
        if (!ready()) return false;
        watch(camera);
        engine_.open_turn(detail::phase::winding_up, camera);
        return true;
    }

    outcome finish_turn(std::int64_t score_before, recorder* camera) {
        engine_.finish_turn(camera);
        return {engine_.tally.wave, score() - score_before};
    }

    detail::engine<Backend> engine_;
};

using game = basic_game<>;

namespace detail {

/// Lets saving, validation and the players reach inside a game.
struct game_access {
    template <backend Backend>
    static engine<Backend>& engine_of(basic_game<Backend>& game) noexcept {
        return game.engine_;
    }

    template <backend Backend>
    static const engine<Backend>& engine_of(const basic_game<Backend>& game) noexcept {
        return game.engine_;
    }

    template <backend Backend>
    static basic_game<Backend> blank_game(std::shared_ptr<const compiled_level> prepared) {
        return basic_game<Backend>(std::move(prepared));
    }
};

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::match3
