// Turns what ncurses reads into input.
#pragma once

#include "terminal/input.hpp"

#include <chrono>
#include <optional>

namespace terminal {

/// Call it once there is a screen. With `releases`, escape sequences go to the keyboard and not to ncurses.
void prepare_input(bool mouse, bool releases);

/// Returns as soon as there is input, or at the deadline. The mouse's place is on the window.
[[nodiscard]] std::optional<input> read_input(std::chrono::steady_clock::time_point deadline);

} // namespace terminal
