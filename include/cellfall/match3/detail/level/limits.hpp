// How many bit planes hold each of an item's numbers, the limits that follow for a book, and those of counts.
#pragma once

#include <cellfall/core/config.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr int kind_bits = 5;
inline constexpr int timer_bits = 7;
inline constexpr int again_bits = 6;
inline constexpr int table_bits = 5;

inline constexpr int max_kinds = 1 << kind_bits;
inline constexpr int max_timer = (1 << timer_bits) - 1;

inline constexpr int max_count = 1'000'000'000;
inline constexpr int max_points = 1'000'000;

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
