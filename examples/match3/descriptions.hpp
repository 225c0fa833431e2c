// Goals, specials, combos and blockers in words. A book's names are users' text, and come out safe to print.
#pragma once

#include "match3/level_file.hpp"

#include <string>
#include <vector>

namespace match3_program {

/// "red", "ice", "tnt fired".
[[nodiscard]] std::string goal_name(const goal& wanted);

/// "35 red", "all ice".
[[nodiscard]] std::string describe(const goal& wanted);

/// "Clears its row."
[[nodiscard]] std::string describe(const std::vector<effect_step>& effect);

/// What it does, and how the player of this level makes it and sets it off.
[[nodiscard]] std::string describe(const special_traits& special, const level& source);

[[nodiscard]] std::string describe(const blocker_traits& blocker);

/// Whichever of the book's specials and blockers has that name.
[[nodiscard]] std::string describe_piece(std::string_view name, const level& source);

/// "row or column".
[[nodiscard]] std::string one_of(const std::vector<std::string>& names);

} // namespace match3_program
