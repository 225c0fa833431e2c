// The names that files and programs use for the values of the enumerations, each list in its values' order.
#pragma once

#include <cellfall/core/config.hpp>

#include <array>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

inline constexpr std::array<std::string_view, 2> mode_names{"swap", "tap"};
inline constexpr std::array<std::string_view, 4> gravity_names{"down", "up", "left", "right"};
inline constexpr std::array<std::string_view, 2> scoring_names{"standard", "samegame"};
inline constexpr std::array<std::string_view, 3> state_names{"playing", "won", "lost"};
inline constexpr std::array<std::string_view, 5> ending_names{"won", "moves", "no_move", "timer", "stopped"};

/// The built-in rule books.
inline constexpr std::array<std::string_view, 4> book_names{"standard", "sweets", "palace", "blast"};

/// The built-in fill strategies.
inline constexpr std::array<std::string_view, 6> fill_names{"replace", "fall", "fall-through",
                                                            "slide",   "flow", "collapse"};

}}} // namespace cellfall::CELLFALL_ABI::match3
