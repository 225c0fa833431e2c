// Puts the terminal back when a signal kills the program, and so no destructor can.
#pragma once

#include <string_view>

namespace terminal::rescue {

/// Notes the terminal's settings. Call it before anything changes them.
void remember_settings();

/// From now on a fatal signal first restores those and the keyboard mode, and sends `codes`.
void arm(std::string_view codes);
void disarm();

} // namespace terminal::rescue
