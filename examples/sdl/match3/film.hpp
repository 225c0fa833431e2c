// Draws one moment of a timeline.
#pragma once

#include "courtyard.hpp"
#include "window.hpp"

inline void draw_film(const gui::painter& paint, const match3::timeline& film, double tick) {
    const match3::board board = film.board_at(tick);
    for (const auto [x, y] : board.where([](const match3::cell& each) { return !each.hole; }))
        paint.box(x, y, 0.96, 0.96, gui::slate);
    for (const auto [x, y] : board.with_blocker(match3::blocker_id::stone)) paint.box(x, y, 0.9, 0.9, gui::granite);
    for (const match3::sprite& each : film.sprites_at(tick)) {
        const match3::item item = *each.token.item; // this level has no blocker that falls
        const SDL_Color ink = item.color == match3::no_color ? gui::white : gui::hue(item.color);
        const bool special = item.kind != match3::item_kind::plain;
        paint.polygon(each.x, each.y, 0.42 * each.scale, special ? 10 : gui::disc, ink, 0, special ? 0.5 : 0);
    }
    for (const auto [x, y] : board.with_blocker(match3::blocker_id::ice))
        paint.box(x, y, 0.96, 0.96, gui::faded(gui::white, 120));
}
