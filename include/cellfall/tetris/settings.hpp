// The parts of a game that can be chosen at run time.
#pragma once

#include <cellfall/tetris/scoring.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

inline constexpr int ticks_per_second = 60;

/// Gravity is measured in this many parts of a row, each tick.
inline constexpr int gravity_unit = 65536;

/// How a seed becomes pieces.
enum class dealing : std::uint8_t {
    bag,     ///< Every piece once in a random order, again and again.
    uniform, ///< Each piece drawn on its own.
    classic, ///< Drawn as .NET's `Random(seed).Next(0, count)` would. The seed's low 32 bits are used, as an int.
};

/// The defaults are the guideline's. Times are in ticks.
struct settings {
    static constexpr int max_previews = 16;

    tetris::dealing dealing = dealing::bag;
    bool hold = true;
    int previews = 5;

    int level = 1;            ///< The level at the start, from 1.
    int lines_per_level = 10; ///< 0 keeps the level fixed.

    /// By level; higher levels take the last value. Empty turns gravity off, and the lock timer with it.
    /// The default is a row in (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, up to 20 rows a tick.
    fixed_vector<int, 32> gravity{1093,  1378,  1769,  2311,  3076,   4169,   5759,   8107,   11635,  17027,
                                  25416, 38709, 60169, 95484, 154743, 256187, 433425, 749597, 1310720};

    int lock_delay = 30;  ///< With 0, a piece locks when gravity next fails to move it.
    int lock_resets = 15; ///< Moves and turns that restart the delay, counted afresh at each new lowest row.

    int repeat_delay = 10;      ///< From pressing left or right until it repeats.
    int repeat_interval = 2;    ///< 0 goes to the wall at once.
    int soft_drop_interval = 2; ///< 0 goes to the floor at once.

    int garbage_per_lock = 8; ///< The most rows that rise after one lock.

    tetris::scoring scoring{};

    [[nodiscard]] constexpr int level_after(int lines) const noexcept {
        return lines_per_level > 0 ? level + lines / lines_per_level : level;
    }

    friend constexpr bool operator==(const settings&, const settings&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
