// One moment of a board, and how it is drawn.
#pragma once

#include "match3/layout.hpp"
#include "match3/looks.hpp"

#include <cellfall/match3/timeline.hpp>

#include <optional>
#include <string>
#include <vector>

namespace match3_program {

/// A border around cells. Later ones cover earlier ones.
struct glow {
    cell_set cells;
    color light;
    std::string_view brackets{}; ///< Two characters that show it where there is no colour.
};

/// One character at a cell's corner.
struct mark {
    point cell;
    std::string_view unicode;
    std::string_view ascii;
    color ink;
};

struct scene {
    board cells; ///< For its holes and fixed blockers.
    std::vector<sprite> sprites;
    std::vector<glow> glows{};
    std::vector<mark> marks{};
};

[[nodiscard]] scene scene_at_rest(const board& cells);
[[nodiscard]] scene scene_at(const timeline& film, double tick);

/// The level's directions and portals.
[[nodiscard]] std::vector<mark> flow_marks(const level& source);

void draw_scene(canvas& page, const board_layout& where, const scene& shown);

/// Lines in a box across the middle of the board. The first is its heading.
void draw_banner(canvas& page, const board_layout& where, color light, const std::vector<std::string>& lines);

/// A board alone, for standard output.
[[nodiscard]] std::string print_board(const board& cells);

} // namespace match3_program
