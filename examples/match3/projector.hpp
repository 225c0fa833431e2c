// The full-screen replay.
#pragma once

#include "match3/stage.hpp"

#include <span>
#include <string>

namespace match3_program {

/// Shows the board being poured, and then each move of a legal script, until the user quits. Returns the exit status.
int project(const std::string& title, const game& start, std::span<const move> script, double speed);

} // namespace match3_program
