// The classic rules: the game of lightln2/Tetriss (habr.com/ru/post/507156).
#pragma once

#include <cellfall/tetris/rules.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The seven tetrominoes, and a surprise whose orientations are unrelated shapes.
inline constexpr piece_set classic_pieces{
    piece_definition::drawn('I', {"####", "..#./..#./..#./..#."}),
    piece_definition::drawn('O', {".##./.##."}),
    piece_definition::drawn('Z', {".##./..##", "..#./.##./.#.."}),
    piece_definition::drawn('S', {"..##/.##.", ".#../.##./..#."}),
    piece_definition::drawn('T', {"###./.#..", "..#./.##./..#.", ".#../###.", ".#../.##./.#.."}),
    piece_definition::drawn('J', {"###./..#.", "..#./..#./.##.", ".#../.###", ".##./.#../.#.."}),
    piece_definition::drawn('L', {".###/.#..", ".##./..#./..#.", "..#./###.", ".#../.#../.##."}),
    piece_definition::drawn(
        'X', {".###..../.#.#..../...#..../...###../...#.#../...###..", ".##...#./..#...#./..###.#./..#..##./..###.#.",
              ".#..###./.#..#.#./.####.#./.#..#.#./.#..###.", ".#..#..#/..#.#.#./...###../..#.#.#./.#..#..#"}),
};

/// No hold, no lock delay, one preview, and 2^n - 1 points for n rows.
inline constexpr settings classic_settings{
    .dealing = dealing::classic,
    .hold = false,
    .previews = 1,
    .lock_delay = 0,
    .scoring = {.points = {.plain = {0, 1, 3, 7, 15, 31, 63, 127, 255}},
                .perfect_clear_points = {},
                .back_to_back_percent = 100,
                .combo_points = 0,
                .times_level = false,
                .soft_drop_points = 0,
                .hard_drop_points = 0},
};

inline constexpr rules classic{
    .name = "classic", .width = 10, .height = 20, .pieces = classic_pieces, .settings = classic_settings};

}}} // namespace cellfall::CELLFALL_ABI::tetris
