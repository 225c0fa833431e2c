// The parts of a game that can be chosen at run time.
#pragma once

#include <cellfall/tetris/scoring.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

inline constexpr int ticks_per_second = 60;

/// Gravity is measured in this many parts of a row, each tick.
inline constexpr int gravity_unit = 65536;

/// A value for each level from the first, or for each of `settings::level_steps`. Higher levels take the last.
using level_table = fixed_vector<int, 32>;

/// How a seed becomes pieces.
enum class dealing : std::uint8_t {
    bag,         ///< Every piece once in a random order, again and again.
    uniform,     ///< Each piece drawn on its own.
    classic,     ///< Drawn as .NET's `Random(seed).Next(0, count)` would. The seed's low 32 bits are used, as an int.
    second_draw, ///< As on the NES: a draw among the pieces and a blank is made again if it is blank, or repeats.
    history,     ///< As in TGM: up to four draws avoid the last four pieces, and the first is never S, Z or O.
};

/// What restarts the lock delay.
enum class lock_reset : std::uint8_t {
    moves,   ///< A shift or a turn, up to `lock_resets` times, and each new lowest row.
    falling, ///< Only going lower than before.
    never,
};

/// What a turn does if it is held at the spawn, or was tapped in the delay before.
enum class early_turn : std::uint8_t { ignored, in_place, kicking };

/// When a soft drop locks the piece.
enum class soft_lock : std::uint8_t { never, on_landing, when_blocked };

/// What a new piece does if the stack is in its way.
enum class blocked_spawn : std::uint8_t {
    block_out,
    one_higher, ///< It tries one row higher first.
    overlap,    ///< It comes all the same, and the game ends if it locks there.
};

/// What becomes of a piece that locks above the visible rows.
enum class above_top : std::uint8_t {
    lock_out, ///< If it is wholly above them, the game ends.
    kept,
    lost, ///< Its cells above them vanish.
};

/// Reaching any of these finishes the game. 0 is no goal.
struct game_goal {
    int rows = 0;
    int garbage_rows = 0; ///< Cleared rows that held any garbage.
    int level = 0;
    int ticks = 0;

    friend constexpr bool operator==(game_goal, game_goal) = default;
};

/// The defaults are the guideline's. Times are in ticks.
struct settings {
    static constexpr int max_previews = 16;

    tetris::dealing dealing = dealing::bag; ///< How the seed becomes pieces.
    bool hold = true;                       ///< Whether the player may hold, once for each piece.
    int previews = 5;                       ///< How many of the next pieces are shown.

    int level = 1;            ///< The level at the start, from `first_level`.
    int lines_per_level = 10; ///< 0 keeps the level fixed.

    /// Empty turns gravity off, and the lock timer with it. From 20 rows a tick, a piece falls at once.
    /// The default is a row in (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, up to 20 rows a tick.
    level_table gravity{1093,  1378,  1769,  2311,  3076,   4169,   5759,   8107,   11635,  17027,
                        25416, 38709, 60169, 95484, 154743, 256187, 433425, 749597, 1310720};

    int lock_delay = 30;  ///< With 0, a piece locks when gravity next fails to move it.
    int lock_resets = 15; ///< Counted afresh at each new lowest row. With none left, a piece locks as it lands.

    int repeat_delay = 10;      ///< From pressing left or right until it repeats.
    int repeat_interval = 2;    ///< 0 goes to the wall at once.
    int soft_drop_interval = 2; ///< 0 goes to the floor at once.

    int garbage_per_lock = 8; ///< The most rows that rise after one lock.

    tetris::scoring scoring{}; ///< Points and attack.

    // Between pieces.
    level_table entry_delay{};        ///< From a lock, or the end of its clear, to the next piece.
    level_table entry_delay_by_row{}; ///< Added to that, by the row of the locked piece's centre and not by level.
    level_table clear_delay{};        ///< How long full rows stay.
    tetris::early_turn early_turn = early_turn::ignored; ///< What a turn does before its piece has come.
    bool early_hold = false; ///< Whether a hold that is down at the spawn, or was tapped in the delay, acts then.
    bool repeat_charges_in_delay = true; ///< Or else the delays freeze it.

    // Falling and locking.
    tetris::lock_reset lock_reset = lock_reset::moves; ///< What restarts the lock delay.
    level_table lock_delay_by_level{};                 ///< If given, in place of `lock_delay`.
    bool gravity_restarts = false; ///< Each step down starts the wait for the next afresh, with no remainder.
    int first_piece_wait = 0;      ///< Before gravity first acts, unless a soft drop comes sooner.

    /// What a new piece does if the stack is in its way.
    tetris::blocked_spawn blocked_spawn = blocked_spawn::one_higher;
    tetris::above_top above_top = above_top::lock_out; ///< What becomes of a piece that locks above the visible rows.

    /// Off, as in recordings of version 1, gravity builds up under a resting piece, turns can put off a lock for ever,
    /// and a piece under 20G falls only in a tick.
    bool corrected_timing = true;

    // The keys.
    bool hard_drop = true;               ///< Whether that key works.
    bool sonic_drop = false;             ///< Whether that key works. It drops a piece without locking it.
    bool keys_wait_for_tick = false;     ///< A press acts in the next tick, which shifts, turns, and then drops.
    level_table repeat_delay_by_level{}; ///< If given, in place of `repeat_delay`.
    bool blocked_shift_charges = false;  ///< A shift that fails is tried again in the next tick.
    int soft_drop_delay = 0;             ///< From pressing it to its first row.
    tetris::soft_lock soft_lock = soft_lock::never; ///< When a soft drop locks the piece.
    bool soft_drop_exclusive = false;               ///< It stops shifts, and holding left or right ends it.
    bool soft_drop_per_piece = false;               ///< It must be pressed anew for each piece.

    // Levels.
    int first_level = 1;       ///< The lowest level, at which the tables by level begin.
    int last_level = 0;        ///< The level goes no higher. 0 is no limit.
    level_table level_steps{}; ///< If given, the level at which each entry of the tables by level begins.
    level_table first_rise{};  ///< If given, the rows until the level first rises, for each starting level.

    /// If not 0, each new piece also raises the level, but never into a multiple of this or to the last level.
    int level_section = 0;

    // Garbage.
    int garbage_delay = 0;         ///< From an attack's arrival until it can rise.
    int garbage_limit = 0;         ///< The most rows that can wait; more are dropped. 0 is no limit.
    int hole_change_within = 0;    ///< The percent chance that an attack's next row has its hole in another column.
    int hole_change_between = 100; ///< The percent chance that an attack draws its hole afresh.

    game_goal goal{}; ///< What finishes the game. By default, nothing does.

    /// A copy with one change: `classic.settings.with(&settings::previews, 3)`.
    template <std::regular Member>
    [[nodiscard]] constexpr settings with(Member settings::* member,
                                          const std::type_identity_t<Member>& value) const noexcept {
        settings changed = *this;
        changed.*member = value;
        return changed;
    }

    /// By rows alone. With `level_section`, a game's pieces add to this.
    [[nodiscard]] constexpr int level_after(int lines) const noexcept {
        const int first = first_rise.empty() ? lines_per_level : detail::look_up(first_rise, level - first_level);
        const int risen = lines_per_level > 0 && lines >= first ? level + 1 + (lines - first) / lines_per_level : level;
        return last_level > 0 ? std::min(risen, last_level) : risen;
    }

    /// A level's entry in one of the tables, or `otherwise` if that is empty.
    [[nodiscard]] constexpr int at_level(const level_table& table, int reached, int otherwise = 0) const noexcept {
        if (table.empty()) return otherwise;
        return detail::look_up(table, level_steps.empty() ? reached - first_level
                                                          : detail::count_reached(level_steps, reached) - 1);
    }

    friend constexpr bool operator==(const settings&, const settings&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
