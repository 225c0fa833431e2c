// Cells are blocks of colour, or brackets where there is none.
#include "tetris/well_view.hpp"

#include "terminal/console.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tetris_program {
namespace {

using terminal::canvas;
using terminal::color;

color color_of(std::optional<piece> owner) {
    constexpr std::array colors{color::cyan,   color::yellow, color::red,    color::green,
                                color::purple, color::blue,   color::orange, color::pink};
    return owner ? colors.at(static_cast<std::size_t>(*owner)) : color::gray;
}

/// Places a grid on the canvas: y grows upward from `bottom_line`.
struct grid_view {
    canvas& page;
    int column;
    int bottom_line;

    void put(point at, std::string_view text, terminal::style look) const {
        page.write(column + 2 * at.x, bottom_line - at.y, text, look);
    }

    void block(point at, color paint) const {
        if (page.can().colors) {
            put(at, page.either(" ▕", " |"), {.ink = color::night, .paper = paint, .underline = true});
        } else {
            put(at, paint == color::gray ? "##" : "[]", {});
        }
    }

    void dot(point at) const { put(at, page.either(" ·", " ."), {color::shadow}); }
};

void draw_stack(const grid_view& well, const scene& now, int dotted_rows) {
    for (int y = 0; y < dotted_rows; ++y) {
        for (int x = 0; x < now.game->width; ++x) well.dot({x, y});
    }
    for (const tile& each : now.stack)
        well.block(each.at, now.standing.topped_out() ? color::shadow : color_of(each.owner));
}

/// The rows turn white, and open from the middle. What shows there is the empty row, or else what is beneath.
void draw_wipe(const grid_view& well, const rules& game, row_wipe wipe, bool empties) {
    for (int y = 0; y < game.visible_height; ++y) {
        for (int x = 0; (wipe.rows >> y & 1) != 0 && x < game.width; ++x) {
            if (std::abs(2 * x + 1 - game.width) + 1 > wipe.progress * (game.width + 2)) {
                well.put({x, y}, "==", {color::white, color::white});
            } else if (empties) {
                well.dot({x, y});
            }
        }
    }
}

/// A line for each row that waits: red once it can rise.
void draw_meter(canvas& page, int column, const scene& now) {
    for (int y = 0; y < std::min(now.standing.incoming_garbage, now.game->visible_height); ++y) {
        const bool ready = y < now.standing.ready_garbage;
        page.write(column, floor_line - y, ready ? page.either("█", "#") : page.either("▒", ":"),
                   {ready ? color::red : color::yellow});
    }
}

} // namespace

void draw_well(canvas& page, int column, const scene& now, row_wipe flash) {
    const grid_view well{page, column, floor_line};
    const int visible = now.game->visible_height;
    page.frame(column, floor_line - visible + 1, well_width, visible);
    if (now.game->height > visible) page.write(column, floor_line - visible, std::string(well_width, ' '));
    draw_meter(page, column - 2, now);
    draw_stack(well, now, visible);
    draw_wipe(well, *now.game, now.clearing, true);
    draw_wipe(well, *now.game, flash, false);
    const auto outline = [&](const std::optional<location>& where, std::string_view text, color ink) {
        if (!where) return;
        for (const point at : now.game->pieces.cells(*where)) well.put(at, text, {ink});
    };
    if (!now.current) return;
    outline(now.ghost, page.either("░░", "::"), color_of(now.current->piece));
    outline(now.hint, "<>", color::plain);
    for (const point at : now.game->pieces.cells(*now.current)) well.block(at, color_of(now.current->piece));
}

int draw_piece(canvas& page, int column, int line, const rules& game, piece which, bool usable) {
    const shape& form = game.pieces[which].shapes[0];
    const grid_view box{page, column, line + form.height - 1};
    for (const point at : form.cells(-form.corner)) box.block(at, usable ? color_of(which) : color::gray);
    return line + form.height;
}

std::string draw_field(const scene& now) {
    const int rows = now.stack.empty() ? 1 : now.stack.back().at.y + 1;
    canvas page(well_width + 2, rows + 1, terminal::stdout_abilities());
    page.frame(1, 0, well_width, rows);
    const grid_view well{page, 1, rows - 1};
    draw_stack(well, {.game = now.game, .stack = now.stack}, rows);
    for (const tile& each : now.stack) {
        const char letter = each.owner ? now.game->pieces[*each.owner].letter : '#';
        if (!page.can().colors) well.put(each.at, std::string(2, letter), {});
    }
    return page.to_text();
}

} // namespace tetris_program
