// What a turn did, and what a move would do.
#pragma once

#include <cellfall/match3/level.hpp>

#include <cstdint>

namespace cellfall::inline CELLFALL_ABI {
namespace match3 {

/// A turn ends after this many waves, even on a level that would cascade for ever.
inline constexpr int max_waves = 100;

struct turn_result {
    bool accepted = false; ///< If not, nothing has changed and no move was spent.
    int waves = 0;
    std::int64_t points = 0;

    explicit operator bool() const noexcept { return accepted; }
};

/// A move's first wave, up to the refill.
struct move_preview {
    cell_set cleared;
    int specials_made = 0;
    int under_collectibles = 0; ///< How many of the cleared cells lie below one.
    std::int64_t points = 0;
    fixed_array<std::int64_t, max_goals> progress{}; ///< Toward each of the level's goals.
};

} // namespace match3
} // namespace cellfall::inline CELLFALL_ABI
