// What a game tells its caller: how it stands, what a turn did, and what a move would do.
#pragma once

#include <cellfall/match3/level.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// A turn ends after this many waves, even on a level that would cascade for ever.
inline constexpr int max_waves = 100;

enum class game_state : std::uint8_t {
    playing,
    won, ///< Its goals are met, or it had none and has been played to the end.
    lost,
};

/// Why a game ended.
enum class game_ending : std::uint8_t {
    won,     ///< Its goals were met.
    moves,   ///< It ran out of moves.
    no_move, ///< None was legal, and the board could not be shuffled.
    timer,
    stopped, ///< By its caller.
};

/// A `group` was tapped. A `custom` match came from a detector, or from a picture that is a match by itself.
enum class match_shape : std::uint8_t { line, l, t, cross, group, custom };
enum class clear_cause : std::uint8_t { match, blast, edit };

/// What a turn, a booster or an edit set off.
struct outcome {
    int waves = 0;
    std::int64_t points = 0;

    friend constexpr bool operator==(const outcome&, const outcome&) = default;
};

/// A move's first wave, up to the refill.
struct move_preview {
    cell_set cleared; ///< The cells whose items would go.
    int specials_made = 0;
    int descent = 0; ///< The cleared cells that lie below a blocker which a goal still needs at an exit.
    std::int64_t points = 0;
    fixed_array<std::int64_t, max_goals> progress{}; ///< Toward each of the level's goals.
    std::int64_t worth = 0; ///< What the hint makes of it. A point is worth 1, and all that is left of a goal 10,000.
};

}}} // namespace cellfall::CELLFALL_ABI::match3
