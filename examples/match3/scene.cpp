// Draws scenes: with large cells, as half-line pixels under text; with compact ones, as text alone.
#include "match3/scene.hpp"

#include "terminal/console.hpp"

#include <cmath>
#include <cstddef>

namespace match3_program {
namespace {

int rounded(double value) { return static_cast<int>(std::lround(value)); }

color floor_color(const cell& here) {
    const int jelly = here.layers_of(blocker_id::jelly);
    if (here.layers_of(blocker_id::ice) > 0) return color::ice;
    if (jelly > 0) return jelly > 1 ? color::berry : color::plum;
    return color::night;
}

std::optional<token> stone_in(const cell& here) {
    const int layers = here.layers_of(blocker_id::stone);
    return layers > 0 ? std::optional(token{std::nullopt, blocker_id::stone, layers}) : std::nullopt;
}

/// Columns and lines count from the board's own corner. A tile is three pixels square, and the gap is one.
class large_painter {
public:
    large_painter(canvas& page, const board_layout& where)
        : page_(page), where_(where), pixels_(static_cast<std::size_t>(2 * where.columns() * where.lines())) {}

    void paint(const scene& shown) {
        const board& cells = shown.cells;
        for (const color layer : {color::night, color::plum, color::berry, color::ice}) {
            for (const point at : cells.area()) {
                if (!cells[at].hole && floor_color(cells[at]) == layer) surround(at, layer);
            }
        }
        for (const glow& each : shown.glows) add_glow(each);
        for (const sprite& each : shown.sprites)
            add_tile(tile_of(each.token, page_), corner(each.x, each.y), each.scale);
        for (const point at : cells.area()) {
            add_blockers(cells[at], corner(at.x, at.y));
            add_dot(cells[at], corner(at.x, at.y));
        }
        for (const mark& each : shown.marks) {
            labels_.push_back({corner(each.cell.x, each.cell.y) + point{3, 0},
                               std::string(page_.either(each.unicode, each.ascii)), each.ink});
        }
        flush();
    }

private:
    struct label {
        point at;
        std::string text;
        color ink;
    };

    /// The column and line of the top left of a tile at a position in cells.
    [[nodiscard]] point corner(double x, double y) const {
        return {1 + rounded(4 * x), 1 + rounded(2 * (where_.height - 1 - y))};
    }

    color& pixel(int column, int row) { return pixels_[static_cast<std::size_t>(row * where_.columns() + column)]; }

    void fill(int column, int row, int width, int height, color light) {
        for (int y = std::max(row, 1); y < std::min(row + height, 2 * where_.lines()); ++y) {
            for (int x = std::max(column, 0); x < std::min(column + width, where_.columns()); ++x) pixel(x, y) = light;
        }
    }

    void surround(point at, color light) {
        const point first = corner(at.x, at.y);
        fill(first.x - 1, 2 * first.y - 1, 5, 5, light);
    }

    void add_glow(const glow& lit) {
        for (const point at : lit.cells) {
            surround(at, lit.light);
            if (page_.can().colors || lit.brackets.empty()) continue;
            labels_.push_back({corner(at.x, at.y) + point{-1, 0}, std::string(1, lit.brackets[0]), color::plain});
            labels_.push_back({corner(at.x, at.y) + point{3, 0}, std::string(1, lit.brackets[1]), color::plain});
        }
    }

    void add_tile(const tile& look, point at, double scale) {
        if (scale > 0.7) {
            fill(at.x, 2 * at.y, 3, 2, look.face);
            fill(at.x, 2 * at.y + 2, 3, 1, look.lip);
            labels_.push_back({at, look.text, look.ink});
        } else {
            const std::string_view spark = scale > 0.3 ? page_.either("✦", "+") : page_.either("·", ".");
            labels_.push_back({at + point{1, 0}, std::string(spark), look.face});
        }
    }

    void add_blockers(const cell& here, point at) {
        if (const auto stone = stone_in(here)) add_tile(tile_of(*stone, page_), at, 1);
        const auto layered = [](char sign, int layers) {
            return std::string{sign, layers > 1 ? static_cast<char>('0' + layers) : sign, sign};
        };
        const int jelly = here.layers_of(blocker_id::jelly);
        if (const int ice = here.layers_of(blocker_id::ice); ice > 0) {
            fill(at.x, 2 * at.y + 2, 3, 2, color::ice);
            labels_.push_back({at + point{0, 1}, layered('~', ice), color::frost});
        } else if (jelly > (page_.can().colors ? 2 : 0)) {
            fill(at.x, 2 * at.y + 2, 3, 2, floor_color(here));
            labels_.push_back({at + point{0, 1}, layered(':', jelly), color::white});
        }
    }

    /// Shows where a cell is while nothing covers its floor.
    void add_dot(const cell& here, point at) {
        if (here.hole || pixel(at.x + 1, 2 * at.y + 1) != floor_color(here)) return;
        labels_.insert(labels_.begin(), {at + point{1, 0}, std::string(page_.either("·", ".")), color::shadow});
    }

    void flush() {
        const bool halves = page_.can().unicode && page_.can().colors;
        for (int line = 0; line < where_.lines(); ++line) {
            for (int column = 0; column < where_.columns(); ++column) {
                const color upper = pixel(column, 2 * line);
                const color lower = pixel(column, 2 * line + 1);
                const auto put = [&](std::string_view text, terminal::style look) {
                    page_.write(where_.left + column, where_.top + line, text, look);
                };
                if (!halves || upper == lower) {
                    put(" ", {.paper = lower});
                } else if (lower == color::plain) {
                    put("▀", {.ink = upper});
                } else {
                    put("▄", {lower, upper});
                }
            }
        }
        for (const label& each : labels_) {
            if (each.at.y < 1 || each.at.y >= where_.lines() || each.at.x < 0 || each.at.x >= where_.columns())
                continue;
            page_.write(where_.left + each.at.x, where_.top + each.at.y, each.text,
                        {each.ink, pixel(each.at.x, 2 * each.at.y + 1)});
        }
    }

    canvas& page_;
    board_layout where_;
    std::vector<color> pixels_;
    std::vector<label> labels_;
};

/// A cell is a symbol, and then a character for whatever else most needs saying.
class compact_painter {
public:
    compact_painter(canvas& page, const board_layout& where) : page_(page), where_(where) {}

    void paint(const scene& shown) {
        const cell_set open = shown.cells.where([](const cell& each) { return !each.hole; });
        for (const point at : open) {
            const color paper = floor_color(shown.cells[at]);
            lay(at, ". ", {color::shadow, paper == color::ice ? color::frost : paper});
        }
        for (const glow& each : shown.glows) {
            const color paper = each.light == color::gray ? color::shadow : each.light;
            for (const point at : each.cells)
                lay(at, "  ",
                    {.ink = color::black, .paper = paper, .reverse = !page_.can().colors && paper != color::shadow});
        }
        for (const sprite& each : shown.sprites) {
            const tile look = tile_of(each.token, page_);
            write(place(each.x, each.y), each.scale > 0.5 ? look.compact : page_.either("·", "."),
                  look.face == color::shadow ? color::gray : look.face);
        }
        for (const point at : open) add_blockers(shown.cells[at], at);
        for (const mark& each : shown.marks) annotate(each.cell, page_.either(each.unicode, each.ascii), each.ink);
    }

private:
    [[nodiscard]] point place(double x, double y) const {
        return {where_.left + rounded(2 * x), where_.top + rounded(where_.height - 1 - y)};
    }

    void lay(point at, std::string_view text, terminal::style look) {
        const point first = place(at.x, at.y);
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

    void add_blockers(const cell& here, point at) {
        if (const auto stone = stone_in(here)) write(place(at.x, at.y), tile_of(*stone, page_).compact, color::gray);
        const int ice = here.layers_of(blocker_id::ice);
        const int jelly = here.layers_of(blocker_id::jelly);
        if (ice > 0) annotate(at, ice > 1 ? join(ice) : "~", color::white);
        if (jelly > (page_.can().colors ? 2 : 0)) annotate(at, jelly > 1 ? join(jelly) : ":", color::white);
    }

    canvas& page_;
    board_layout where_;
};

} // namespace

scene scene_at_rest(const board& cells) {
    scene still{cells, {}};
    for (const point at : cells.area()) {
        if (const auto here = cells.token_at(at))
            still.sprites.push_back({0, *here, static_cast<double>(at.x), static_cast<double>(at.y)});
    }
    return still;
}

scene scene_at(const timeline& film, double tick) {
    scene now{film.board_at(tick), film.sprites_at(tick)};
    for (const event& each : film.events()) {
        if (tick < each.start || tick >= each.start + each.length) continue;
        if (const auto* match = each.as<events::match>()) now.glows.push_back({match->cells, color::white});
        if (const auto* fired = each.as<events::special_fired>()) now.glows.push_back({fired->blast, color::yellow});
        if (const auto* made = each.as<events::special_made>())
            now.glows.push_back({cell_set::cell(made->cell), color::yellow});
    }
    return now;
}

std::vector<mark> flow_marks(const level& source) {
    std::vector<mark> marks;
    const auto mark_once = [&](const mark& next) {
        if (std::ranges::find(marks, next.cell, &mark::cell) == marks.end()) marks.push_back(next);
    };
    const cell_set area =
        cell_set::rectangle({}, static_cast<int>(source.grid.front().size()), static_cast<int>(source.grid.size()));
    for (const portal& each : source.portals) {
        if (area.test(each.from)) mark_once({each.from, "○", "o", color::orange});
        if (area.test(each.to)) mark_once({each.to, "○", "o", color::cyan});
    }
    if (source.flow.empty()) return marks;
    for (const point at : area) {
        const char way =
            source.flow[source.flow.size() - 1 - static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
        for (const mark& arrow : {mark{at, "↓", "v", color::gray}, mark{at, "↑", "^", color::gray},
                                  mark{at, "←", "<", color::gray}, mark{at, "→", ">", color::gray}}) {
            if (arrow.ascii[0] == way) mark_once(arrow);
        }
    }
    return marks;
}

void draw_scene(canvas& page, const board_layout& where, const scene& shown) {
    if (where.large) {
        large_painter(page, where).paint(shown);
    } else {
        compact_painter(page, where).paint(shown);
    }
}

void draw_banner(canvas& page, const board_layout& where, color light, const std::vector<std::string>& lines) {
    constexpr int width = 27;
    const int height = static_cast<int>(lines.size());
    const int column = where.left + (where.columns() - width) / 2;
    const int first = where.top + (where.lines() - height + 1) / 2;
    page.frame(column, first, width, height, {light, color::black});
    for (int line = first; const std::string& text : lines) {
        const terminal::style look{line == first ? light : color::white, color::black, line == first};
        page.write(column, line, std::string(width, ' '), look);
        page.write_centered(column, line++, width, text, look);
    }
}

std::string print_board(const board& cells) {
    const terminal::abilities can = terminal::stdout_abilities();
    const board_layout where{cells.width(), cells.height(), can.colors && cells.width() <= 16};
    canvas page(where.columns(), where.lines(), can);
    draw_scene(page, where, scene_at_rest(cells));
    return page.to_text();
}

} // namespace match3_program
