// An estimate in words, and drawn.
#pragma once

#include "match3/level_file.hpp"

#include <cellfall/match3/difficulty.hpp>

#include <string>

namespace match3_program {

/// "won 34% +- 1 of the time, and 24 moves would make it 50%"; or the mean score, on a level without goals.
[[nodiscard]] std::string summary_of(const difficulty& found, const level& source, double target, bool unicode);

/// Lines with a histogram of the moves needed, and with how often each goal fails.
[[nodiscard]] std::string details_of(const difficulty& found, const level& source, bool unicode);

} // namespace match3_program
