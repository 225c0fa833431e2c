// Draws the well, with the stack and the falling piece.
#pragma once

#include "window.hpp"

#include <cellfall/tetris/play.hpp>

namespace tetris = cellfall::tetris;

/// The well is 10 by 20, and has room for a panel on each side.
constexpr gui::layout well_layout{.top_left = {-6, 21}, .columns = 22, .rows = 23, .cell_pixels = 27};

inline SDL_Color color_of(std::optional<tetris::piece> which) {
    constexpr std::array hues{5, 2, 0, 1, 4, 3, 6}; // for I, O, Z, S, T, J and L
    return which ? gui::hue(hues.at(static_cast<std::size_t>(*which))) : gui::granite;
}

inline void draw_piece(const gui::painter& paint, const tetris::location& where, Uint8 opacity = 255) {
    for (const auto [x, y] : tetris::guideline.pieces.cells(where))
        paint.box(x, y, 0.92, 0.92, gui::faded(color_of(where.piece), opacity));
}

inline void draw_well(const gui::painter& paint, const tetris::game& game) {
    paint.box(4.5, 9.5, 10.2, 20.2, gui::slate);
    for (const cellfall::point cell : game.field().cells())
        paint.box(cell.x, cell.y, 0.92, 0.92, color_of(game.painted_field().piece_at(cell)));
    if (game.over() || game.phase() != tetris::game_phase::falling) return;
    draw_piece(paint, game.ghost(), 70);
    draw_piece(paint, game.current());
}
