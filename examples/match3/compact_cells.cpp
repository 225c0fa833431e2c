// Draws a scene in cells of 2 x 1 characters, as text alone.
#include "match3/scene.hpp"

#include <cmath>

namespace match3_program {
namespace {

/// A cell is a symbol, and then a character for whatever else most needs saying. A wall below it is an underline.
class compact_painter {
public:
    compact_painter(canvas& page, const board_layout& where, const scene& shown)
        : page_(page), where_(where), shown_(shown), look_(shown.cells, page) {}

    void paint() {
        const fixtures& built = shown_.fixtures;
        const cell_set floor = shown_.cells.where([](const cell& each) { return !each.hole; });
        for (const point at : floor) lay(at, ". ", {color::shadow, floor_color(at)});
        for (const glow& each : shown_.glows) {
            const color paper = each.light == color::gray ? color::shadow : each.light;
            for (const point at : each.cells)
                lay(at, "  ",
                    {.ink = color::black, .paper = paper, .reverse = !page_.can().colors && paper != color::shadow});
        }
        for (const sprite& each : shown_.sprites) {
            const tile look = look_.of(each.token);
            write(place(each.x, each.y), each.scale > 0.5 ? look.compact : page_.either("·", "."), ink_for(look));
        }
        for (const blocker_id blocker : fixed_blockers(shown_.cells)) add_fixed(blocker);
        for (const point at : built.wall_at_right) annotate(at, page_.either("▕", "]"), wall_color);
        for (const point at : floor) {
            for (const tile& coat : coats_of(shown_.cells, at, look_)) {
                if (!coat.by_floor) annotate(at, coat.compact, color::white);
            }
        }
        for (const point at : built.exits) annotate(at, page_.either("▽", "E"), exit_color);
        for (const mark& each : built.marks) annotate(each.cell, page_.either(each.unicode, each.ascii), each.ink);
    }

private:
    /// A face's colour, unless that is too dark to read as text.
    static color ink_for(const tile& look) {
        if (look.face == color::cocoa || look.face == color::frost) return look.ink;
        return look.face == color::shadow ? color::gray : look.face;
    }

    /// Text is light here, so a light floor takes its ink's colour.
    [[nodiscard]] color floor_color(point at) const {
        const std::vector<tile> coats = coats_of(shown_.cells, at, look_);
        if (coats.empty()) return shown_.fixtures.belts.test(at) ? color::shadow : color::night;
        return coats.front().ink == color::white ? coats.front().face : coats.front().ink;
    }

    [[nodiscard]] point place(double x, double y) const {
        return {where_.left + static_cast<int>(std::lround(2 * x)),
                where_.top + static_cast<int>(std::lround(where_.height - 1 - y))};
    }

    void lay(point at, std::string_view text, terminal::style look) {
        const point first = place(at.x, at.y);
        look.underline = shown_.fixtures.wall_below.test(at);
        page_.write(first.x, first.y, text, look);
    }

    /// Keeps the paper that is there, and on a bright glow its black ink too.
    void write(point at, std::string_view text, color ink) {
        if (!where_.cell_at(at.x, at.y)) return;
        terminal::style look = page_.at(at.x, at.y).style;
        if (look.ink != color::black || look.paper == color::shadow) look.ink = ink;
        page_.write(at.x, at.y, text, look);
    }

    void annotate(point at, std::string_view text, color ink) {
        const point second = place(at.x, at.y) + point{1, 0};
        if (page_.at(second.x, second.y).character == U' ') write(second, text, ink);
    }

    void add_fixed(blocker_id blocker) {
        const cell_set corners = shown_.cells.corners(blocker);
        for (const point at : shown_.cells.with_blocker(blocker)) {
            const tile look = look_.of(blocker, shown_.cells[at].layers_of(blocker));
            write(place(at.x, at.y), corners.test(at) ? look.compact : look.grain + look.grain, ink_for(look));
        }
    }

    canvas& page_;
    board_layout where_;
    const scene& shown_;
    looks look_;
};

} // namespace

void draw_compact_cells(canvas& page, const board_layout& where, const scene& shown) {
    compact_painter(page, where, shown).paint();
}

} // namespace match3_program
