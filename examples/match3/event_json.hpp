// Events as `replay --json` prints them.
#pragma once

#include "match3/level_file.hpp"
#include "terminal/json_line.hpp"

#include <cellfall/match3/events.hpp>

namespace match3_program {

/// `cells` is any board of the level, for the names of its specials and blockers. Its times are put off by
/// `delay` ticks.
[[nodiscard]] terminal::json_value json_of(const event& happened, const board& cells, std::int64_t delay);

} // namespace match3_program
