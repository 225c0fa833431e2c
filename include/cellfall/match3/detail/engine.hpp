// A game's state, and all that can be asked of it. The definitions are in engine_definitions.hpp, so that they can be
// compiled once for a program.
#pragma once

#include <cellfall/match3/detail/state/any_playfield.hpp>
#include <cellfall/match3/detail/state/counters.hpp>
#include <cellfall/match3/extensions.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

struct compiled_level;
struct snapshot;

/// Its members are those of `basic_game` and check.hpp, where they are described.
template <backend Backend>
struct engine {
    std::shared_ptr<const compiled_level> level;
    any_playfield<Backend> field;
    detail::counters counters;
    int move_count = 0;

    engine() noexcept;
    engine(const engine& other);
    engine(engine&& other) noexcept;
    engine& operator=(const engine& other);
    engine& operator=(engine&& other) noexcept;
    ~engine();

    [[nodiscard]] bool in_turn() const noexcept { return counters.phase != phase::resting; }
    [[nodiscard]] bool ready() const noexcept { return counters.state == game_state::playing && !in_turn(); }

    /// Forgets what was to come.
    void reseed(std::uint64_t seed) noexcept {
        counters.random = random_generator(seed);
        counters.spawns_used = static_cast<int>(source().spawns.size());
    }

    // In state/queries.hpp.
    [[nodiscard]] const match3::level& source() const noexcept;
    [[nodiscard]] point size() const noexcept;
    [[nodiscard]] int colors() const noexcept;
    [[nodiscard]] std::string_view fill_name() const noexcept;
    [[nodiscard]] cell_set exits() const noexcept;
    [[nodiscard]] int stars() const noexcept;
    [[nodiscard]] std::optional<int> moves_left() const noexcept;
    [[nodiscard]] board to_board() const;
    [[nodiscard]] bool equals(const engine& other) const;
    /// Of dead boards, since the start. It is no part of the game, and is not saved.
    [[nodiscard]] int shuffles() const noexcept;
    /// Adds this game to a difficulty's `blockers_left`.
    void count_blockers_left(std::vector<std::uint64_t>& counts) const;

    // In turn/opening.hpp.
    /// Takes a level. The game must then be started or restored.
    result<> compile(const match3::level& source, const extensions& own);
    result<> start(std::uint64_t seed);
    void pour(observer& watcher) const;
    /// Starts with the first of a few seeds that gives a start. Returns a warning if some give none.
    result<std::vector<error>> try_starts();
    [[nodiscard]] static result<std::vector<error>> warnings(const match3::level& source, const extensions& own);
    [[nodiscard]] static result<board> written_board(const match3::level& source, const extensions& own);
    [[nodiscard]] static result<rule_book> whole_book(const rule_book& rules);

    // In turn/turn.hpp.
    [[nodiscard]] bool is_legal(move played) const noexcept;
    [[nodiscard]] move move_at(int index) const noexcept;
    result<outcome> play(move played, observer* watcher);
    result<> begin_turn(move played, observer* watcher);
    bool step(observer* watcher);
    /// For searches, which look at `bad_detector` themselves. Returns false, and changes nothing, if it is illegal.
    bool make_move(move played);
    /// Stops when the turn ends, or after about so many waves.
    void play_waves(int count);
    result<outcome> blast(const cell_set& cells, observer* watcher);
    result<outcome> edit(const board& changed, observer* watcher);
    result<outcome> set_fill(std::string_view name, observer* watcher);
    result<> shuffle(observer* watcher);
    result<> set_luck(int luck);
    result<> stop();
    void add_moves(int count, observer* watcher);

    // In turn/preview.hpp and turn/hint.hpp. There must be a legal move.
    [[nodiscard]] move_preview preview(move played) const;
    [[nodiscard]] move hint() const;

    // In turn/saving.hpp.
    [[nodiscard]] snapshot save() const;
    /// Checks all of it, and names what is wrong by its key in a saved game.
    result<> restore(const snapshot& saved);
};

/// Every back end plays the same game, so where the engine is compiled once they all share it.
#ifdef CELLFALL_MATCH3_EXTERN
template <backend Backend>
using engine_for = engine<default_backend>;
#else
template <backend Backend>
using engine_for = engine<Backend>;
#endif

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
