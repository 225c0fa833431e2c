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
    cell_set cleared;
    int specials_made = 0;
    int descent = 0; ///< The cleared cells that lie below a collectible which a goal still needs.
    std::int64_t points = 0;
    fixed_array<std::int64_t, max_goals> progress{}; ///< Toward each of the level's goals.
};

namespace detail {

/// What it is worth to achieve all that remains of one goal. A point is worth 1.
inline constexpr std::int64_t whole_goal = 10'000;

/// How much a player should want a gain.
constexpr std::int64_t worth_of(const move_preview& gain,
                                const fixed_array<std::int64_t, max_goals>& remaining) noexcept {
    std::int64_t value = gain.points + whole_goal / 16 * gain.specials_made + whole_goal / 12 * gain.descent;
    for (int i = 0; i < max_goals; ++i) {
        if (gain.progress[i] != 0 && remaining[i] > 0) value += whole_goal * gain.progress[i] / remaining[i];
    }
    return value;
}

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::match3
