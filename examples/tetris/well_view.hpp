// Draws wells and pieces. A cell is two columns wide.
#pragma once

#include "terminal/canvas.hpp"
#include "tetris/scene.hpp"

#include <string>

namespace tetris_program {

inline constexpr int well_width = 20;
inline constexpr int floor_line = 22; ///< Of row 0.

/// With its frame around it, and its garbage meter left of that.
void draw_well(terminal::canvas& page, int column, const scene& now, row_wipe flash);

/// A piece as it spawns, in gray unless it is `usable`. Returns the line after it.
int draw_piece(terminal::canvas& page, int column, int line, const rules& game, piece which, bool usable = true);

/// The stack alone, for printing.
[[nodiscard]] std::string draw_field(const scene& now);

} // namespace tetris_program
