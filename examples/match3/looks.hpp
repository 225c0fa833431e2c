// What each item, blocker and goal looks like.
#pragma once

#include "match3/level_file.hpp"
#include "terminal/canvas.hpp"

#include <string>

namespace match3_program {

using terminal::canvas;
using terminal::color;

/// Three characters on a face, above a darker lip. Where cells are compact, two characters in the face's colour.
struct tile {
    std::string text;
    std::string compact;
    color ink = color::black;
    color face = color::plain;
    color lip = color::plain;
};

/// An item with no colour that is not a colour bomb is one that the start has yet to choose.
[[nodiscard]] tile tile_of(const token& what, const canvas& page);

/// "red", for colour 0.
[[nodiscard]] std::string color_name(int index);

/// "35 red", "all ice".
[[nodiscard]] std::string describe(const goal& wanted);

/// Three characters that stand for a goal, and then its name.
void draw_goal(canvas& page, int column, int line, const goal& wanted);

} // namespace match3_program
