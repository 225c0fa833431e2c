// Full rows flash, and are wiped away from the middle.
#pragma once

#include "well.hpp"

constexpr int clear_ticks = 24;

inline void draw_clear(const gui::painter& paint, const tetris::game& game) {
    if (game.phase() != tetris::game_phase::clearing) return;
    const double to_go = 1.0 * game.phase_ticks_left() / clear_ticks;
    for (int y = 0; y < tetris::guideline.height; ++y) {
        if ((game.clearing_rows() >> y & 1) == 0) continue;
        paint.box(4.5, y, 10, 1, gui::faded(gui::white, static_cast<Uint8>(255 * to_go)));
        paint.box(4.5, y, 10 * (1 - to_go), 1, gui::slate);
    }
}
