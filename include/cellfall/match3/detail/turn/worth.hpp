// What the computer players make of things. A point is worth 1.
#pragma once

#include <cellfall/core/config.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::worth {

inline constexpr std::int64_t whole_goal = 10'000; // all that remains of one goal
inline constexpr std::int64_t special_made = 625;
inline constexpr std::int64_t cell_below_cargo = 833;
inline constexpr std::int64_t spreading_layer = 300;
inline constexpr std::int64_t last_tick = 30'000; // an item whose timer shows 1; a half of that for 2, and so on
/// A cell beside or below a needed blocker is worth this part of a hit: clearing it brings new items past the blocker.
inline constexpr std::int64_t stirring_part = 32;

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::worth
