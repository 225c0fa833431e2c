// The held piece and the counts at the left of the well, and the next pieces at its right.
#pragma once

#include "well.hpp"

inline void draw_panels(const gui::painter& paint, const tetris::game& game) {
    const auto write = [&](double x, double y, const std::string& words) { paint.text(x, y, words, gui::white, 8); };
    write(-5.4, 19, "hold");
    if (game.held()) draw_piece(paint, {*game.held(), {}, {-4, 16}}, game.can_hold() ? 255 : 90);
    write(-5.4, 5, "level " + std::to_string(game.level()));
    write(-5.4, 4, "rows " + std::to_string(game.lines()));
    write(-5.4, 2, "score");
    write(-5.4, 1, std::to_string(game.score()));

    write(10.6, 19, "next");
    for (int y = 16; const tetris::piece next : game.previews()) {
        draw_piece(paint, {next, {}, {12, y}});
        y -= 3;
    }
    if (!game.over()) return;
    paint.box(4.5, 10, 10.2, 4, gui::faded(gui::night, 220));
    paint.centered(4.5, 10.6, "game over", gui::gold, 16);
    paint.centered(4.5, 9.1, "R plays again", gui::white, 8);
}
