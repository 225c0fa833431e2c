// One moment of a board, and how it is drawn.
#pragma once

#include "match3/layout.hpp"
#include "match3/looks.hpp"

#include <cellfall/match3/game.hpp>
#include <cellfall/match3/timeline.hpp>

#include <string>
#include <vector>

namespace match3_program {

/// A border around cells. Later ones cover earlier ones.
struct glow {
    cell_set cells;
    color light;
    std::string_view brackets{}; ///< Two characters that show it where colour cannot.
};

/// One character to the right of a cell. A large cell has room for two.
struct mark {
    point cell;
    std::string unicode;
    std::string ascii;
    color ink;
};

/// What a level builds into its board.
struct fixtures {
    cell_set wall_at_right{};
    cell_set wall_below{};
    cell_set belts{};
    cell_set exits{};
    std::vector<mark> marks{};
};

struct scene {
    board cells; ///< For its holes and fixed blockers.
    std::vector<sprite> sprites;
    std::vector<glow> glows{};
    match3_program::fixtures fixtures{};
};

inline constexpr color wall_color = color::yellow;
inline constexpr color belt_color = color::frost;
inline constexpr color exit_color = color::green;

[[nodiscard]] scene scene_at_rest(const board& cells);
[[nodiscard]] scene scene_at(const timeline& film, double tick);

/// The level's walls and belts, the exits that it names, and its sources' letters.
[[nodiscard]] fixtures fixtures_of(const level& source);

/// Adds the level's portals and directions.
void add_flow(fixtures& built, const level& source);

/// The blockers over and under a cell's item, from the top down.
[[nodiscard]] std::vector<tile> coats_of(const board& cells, point at, const looks& look);

/// The blockers that lie in place of items and do not fall.
[[nodiscard]] std::vector<blocker_id> fixed_blockers(const board& cells);

void draw_large_cells(canvas& page, const board_layout& where, const scene& shown);
void draw_compact_cells(canvas& page, const board_layout& where, const scene& shown);

/// The board, with the numbers of its columns and rows.
void draw_scene(canvas& page, const screen_layout& where, const scene& shown);

/// Lines in a box across the middle of the board. The first is its heading.
void draw_banner(canvas& page, const board_layout& where, color light, const std::vector<std::string>& lines);

/// A game's board alone, for standard output.
[[nodiscard]] std::string print_board(const game& shown);

} // namespace match3_program
