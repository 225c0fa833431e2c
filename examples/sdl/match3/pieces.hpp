// How a board looks. Each look comes from a piece's traits and never from its name, so any rule book can be drawn.
#pragma once

#include "painter.hpp"

#include <cellfall/match3.hpp>

#include <string>

namespace pieces {

using namespace cellfall;
using namespace cellfall::match3;
using namespace gui;

constexpr std::array<int, max_colors> corners{disc, 3, 4, 6, 5, 8, 7, 10}; // so that each has its own shape too

/// By a blocker's number, and then round again. Those that lie over or under an item let it show through.
constexpr std::array<SDL_Color, 8> materials{{{150, 215, 255, 255},
                                              granite,
                                              {230, 90, 200, 255},
                                              {225, 170, 110, 255},
                                              {160, 110, 65, 255},
                                              {150, 170, 205, 255},
                                              {185, 195, 130, 255},
                                              {200, 145, 150, 255}}};

/// A sign for each step of the effect.
inline void draw_effect(const painter& paint, const sprite& at, const std::vector<effect_step>& effect, SDL_Color ink) {
    const double size = 0.42 * at.scale;
    for (const effect_step& step : effect) {
        if (step.rows) paint.box(at.x, at.y, 2 * size, size / 4, ink);
        if (step.columns) paint.box(at.x, at.y, size / 4, 2 * size, ink);
        if (!step.area.empty() || !step.custom.empty()) paint.polygon(at.x, at.y, size / 2.5, disc, ink);
        if (!step.again.empty()) paint.polygon(at.x, at.y, size * 0.8, 16, ink, 0, 0.55);
        if (step.seek) paint.polygon(at.x, at.y, size * 0.9, 6, ink, std::numbers::pi, 0.8);
        for (std::size_t ring = 0; (step.color || step.board) && ring < 5; ++ring)
            paint.polygon(at.x, at.y, size * (0.7 - 0.14 * static_cast<double>(ring)), disc, palette.at(ring));
    }
}

inline void draw_item(const painter& paint, const board& cells, const sprite& at) {
    const item what = *at.token.item;
    const bool colored = what.color != no_color;
    const auto color = static_cast<std::size_t>(colored ? what.color : 0);
    if (what.armed) paint.polygon(at.x, at.y, 0.56 * at.scale, disc, gold, 0, 0.25);
    paint.polygon(at.x, at.y, 0.42 * at.scale, corners.at(color), colored ? hue(what.color) : white);
    if (what.kind == item_kind::plain) return;
    const special_traits& special = cells.special(what.kind);
    draw_effect(paint, at, special.effect, colored ? white : night);
    if (what.timer == 0 && !special.effect.empty()) return;
    paint.polygon(at.x, at.y, 0.23 * at.scale, disc, night);
    if (at.scale < 1) return;
    const std::string label = what.timer > 0 ? std::to_string(what.timer) : special.name.substr(0, 1);
    paint.centered(at.x, at.y, label, what.timer > 0 && what.timer <= 3 ? palette[0] : white);
}

/// A block, or a disc if it falls, with its initial and its layers. `size` is in cells, down and right from `at`.
inline void draw_blocker(const painter& paint, const board& cells, const sprite& at, point size = {1, 1}) {
    const blocker_traits& traits = cells.traits(at.token.blocker);
    const double x = at.x + (size.x - 1) / 2.0;
    const double y = at.y - (size.y - 1) / 2.0;
    SDL_Color ink = materials.at(static_cast<std::size_t>(at.token.blocker) % materials.size());
    const std::string layers = at.token.layers > 1 ? std::to_string(at.token.layers) : "";
    if (traits.place != blocker_place::in_place) {
        ink.a = 130;
        paint.box(x, y, 0.96 * at.scale, 0.96 * at.scale, ink);
        paint.text(x + (traits.place == blocker_place::over ? 0.3 : -0.44), y - 0.33, layers, white);
        return;
    }
    const double across = (size.x - 0.12) * at.scale;
    const double upright = (size.y - 0.12) * at.scale;
    const SDL_Color face = traits.color ? hue(*traits.color) : ink;
    if (traits.falls)
        paint.polygon(x, y, across / 2, traits.stops_lines ? 12 : disc, ink, 0, traits.stops_lines ? 0.2 : 0);
    if (!traits.falls) paint.box(x, y, across, upright, ink);
    if (traits.endless) paint.box(x, y + 0.28 * upright, 0.7 * across, 0.1 * upright, night);
    if (traits.hit_by.exit) paint.polygon(x, y - 0.26 * upright, 0.16 * across, 3, night, std::numbers::pi);
    if (traits.color) paint.polygon(x, y, 0.4 * across, corners.at(static_cast<std::size_t>(*traits.color)), face);
    if (at.scale > 0.5) paint.centered(x, y, traits.name.substr(0, 1) + layers, night, at.scale < 1 ? 3 : 4);
}

inline void draw_token(const painter& paint, const board& cells, const sprite& at) {
    at.token.item ? draw_item(paint, cells, at) : draw_blocker(paint, cells, at);
}

inline void draw_fixed(const painter& paint, const board& cells, blocker_place place) {
    for (int number = 0; const blocker_traits& traits : cells.blockers()) {
        const auto blocker = static_cast<blocker_id>(number++);
        if (traits.place != place || traits.falls) continue;
        for (const point at : cells.corners(blocker)) {
            const token what{std::nullopt, blocker, cells[at].layers_of(blocker)};
            draw_blocker(paint, cells, {0, what, 1.0 * at.x, 1.0 * at.y}, traits.size);
        }
    }
}

/// Walls, the arrows of belts, and the exits if the level names them or something on the board needs one.
inline void draw_fixtures(const painter& paint, const game& played, const board& cells) {
    for (const auto [one, other] : played.level().walls) {
        const bool upright = one.y == other.y;
        paint.box((one.x + other.x) / 2.0, (one.y + other.y) / 2.0, upright ? 0.1 : 1.1, upright ? 1.1 : 0.1, gold);
    }
    for (const std::vector<point>& belt : played.level().belts) {
        for (std::size_t i = 0; i < belt.size(); ++i) {
            const point way = belt[(i + 1) % belt.size()] - belt[i];
            if (std::abs(way.x) + std::abs(way.y) == 1)
                paint.polygon(belt[i].x + way.x / 2.0, belt[i].y + way.y / 2.0, 0.11, 3, white,
                              std::atan2(way.x, way.y));
        }
    }
    const auto leaves = [&](point at) {
        const auto here = cells.token_at(at);
        return here && !here->item && cells.traits(here->blocker).hit_by.exit;
    };
    bool shown = !played.level().exits.empty();
    for (const point at : cells.area()) shown = shown || leaves(at);
    for (const point at : shown ? played.exits() : cell_set{})
        paint.polygon(at.x, at.y - 0.47, 0.15, 3, {120, 255, 160, 255}, std::numbers::pi);
}

/// Holes and fixed blockers come from `board_at`, and all that moves from `sprites_at`.
inline void draw_board(const painter& paint, const game& played, const timeline& film, double tick) {
    const board cells = film.board_at(tick);
    for (const point at : cells.where([](const cell& each) { return !each.hole; }))
        paint.box(at.x, at.y, 0.96, 0.96, slate);
    for (const std::vector<point>& belt : played.level().belts) {
        for (const point at : belt) paint.box(at.x, at.y, 1, 1, {40, 85, 110, 255});
    }
    draw_fixed(paint, cells, blocker_place::under);
    draw_fixed(paint, cells, blocker_place::in_place);
    for (const sprite& each : film.sprites_at(tick)) draw_token(paint, cells, each);
    draw_fixed(paint, cells, blocker_place::over);
    draw_fixtures(paint, played, cells);
    for (const event& each : film.events()) {
        const auto* fired = each.as<events::special_fired>();
        if (fired == nullptr || tick < each.start || tick >= each.start + each.length) continue;
        for (const point at : fired->blast) paint.box(at.x, at.y, 1, 1, {255, 255, 255, 110});
    }
    for (int x = 0; x < cells.width(); ++x) paint.centered(x, -0.8, std::to_string(x), granite);
    for (int y = 0; y < cells.height(); ++y) paint.centered(cells.width() - 0.25, y, std::to_string(y), granite);
}

/// The moves, the score and its stars, what each goal still needs, and a legend of the pieces on the board.
inline void draw_panel(const painter& paint, const game& played) {
    const board cells = played.board();
    const double x = cells.width() + 0.5;
    double y = cells.height() - 0.4;
    const auto line = [&](const std::string& words, std::optional<token> icon = {}) {
        y -= 0.5;
        if (icon) draw_token(paint, cells, {0, *icon, x, y, 0.52});
        paint.text(icon ? x + 0.4 : x - 0.2, y, words, white);
    };
    if (played.moves_left()) line(std::to_string(*played.moves_left()) + " moves left");
    line(std::to_string(played.score()) + " points");
    for (int i = 0; i < std::ssize(played.level().stars); ++i)
        paint.polygon(x + 0.45 * i, y - 0.5, 0.21, 10, i < played.stars() ? gold : slate, 0, 0.55);
    y -= played.level().stars.empty() ? 0.3 : 0.8;
    if (!played.level().goals.empty()) line("still needed");
    for (int i = 0; const goal& wanted : played.level().goals) {
        const std::string needed = std::to_string(played.remaining(i++)) + ' ';
        if (wanted.type == "color") {
            line(needed, token{item{wanted.color}});
        } else {
            line(needed + (wanted.name.empty() ? wanted.type : wanted.name));
        }
    }
    y -= 0.3;
    for (int number = 0; const blocker_traits& each : cells.blockers()) {
        const auto blocker = static_cast<blocker_id>(number++);
        if (cells.with_blocker(blocker).any()) line(each.name, token{std::nullopt, blocker, 1});
    }
    for (int number = 0; const special_traits& each : cells.specials()) {
        const item sample{each.colored ? 0 : no_color, static_cast<item_kind>(number++)};
        if (sample.kind != item_kind::plain && !each.name.empty()) line(each.name, token{sample});
    }
}

/// Over the board, once the game has ended.
inline void draw_ending(const painter& paint, const game& played) {
    if (!played.over()) return;
    constexpr std::array words{"you win", "out of moves", "no move is left", "a timer ran out", "stopped"};
    const double x = (played.width() - 1) / 2.0;
    const double y = (played.height() - 1) / 2.0;
    paint.box(x, y, played.width(), played.height(), {0, 0, 0, 190});
    paint.centered(x, y, words.at(static_cast<std::size_t>(*played.ending())),
                   played.state() == game_state::won ? gold : white, std::min(played.width(), 8));
}

} // namespace pieces
