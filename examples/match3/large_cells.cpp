// Draws a scene in cells of 4 x 2 characters, as half-line pixels under text.
#include "match3/scene.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace match3_program {
namespace {

/// Columns and lines count from the board's own corner. A tile is three pixels square, and the gap is one.
class large_painter {
public:
    large_painter(canvas& page, const board_layout& where, const scene& shown)
        : page_(page), where_(where), shown_(shown), look_(shown.cells, page),
          pixels_(static_cast<std::size_t>(2 * where.columns() * where.lines())) {}

    void paint() {
        const board& cells = shown_.cells;
        const cell_set floor = cells.where([](const cell& each) { return !each.hole; });
        add_floors(floor);
        const std::vector<color> bare = pixels_;
        for (const glow& each : shown_.glows) add_glow(each);
        for (const blocker_id blocker : fixed_blockers(cells)) {
            for (const point at : cells.corners(blocker)) add_fixed(blocker, at);
        }
        for (const sprite& each : shown_.sprites) add_tile(look_.of(each.token), corner(each.x, each.y), each.scale);
        add_edges();
        for (const point at : floor) add_dot(corner(at) + point{1, 0}, bare);
        for (const point at : floor & ~lipless_) add_coat(at);
        for (const sprite& each : shown_.sprites) {
            if (each.scale > 0.7) add_alarm(look_.of(each.token), corner(each.x, each.y));
        }
        cell_set marked;
        for (const mark& each : shown_.fixtures.marks) {
            const point place = corner(each.cell) + point{3, marked.test(each.cell) ? 1 : 0};
            labels_.push_back({place, either(each.unicode, each.ascii), each.ink});
            marked.set(each.cell);
        }
        flush();
    }

private:
    struct label {
        point at;
        std::string text;
        color ink;
        bool underline = false;
    };

    [[nodiscard]] std::string either(std::string_view unicode, std::string_view ascii) const {
        return std::string(page_.either(unicode, ascii));
    }

    /// The column and line of the top left of a tile at a position in cells.
    [[nodiscard]] point corner(double x, double y) const {
        return {1 + static_cast<int>(std::lround(4 * x)),
                1 + static_cast<int>(std::lround(2 * (where_.height - 1 - y)))};
    }
    [[nodiscard]] point corner(point at) const { return corner(at.x, at.y); }

    [[nodiscard]] std::size_t index_of(int column, int row) const {
        return static_cast<std::size_t>(row * where_.columns() + column);
    }
    color& pixel(int column, int row) { return pixels_[index_of(column, row)]; }

    void fill(int column, int row, int width, int height, color light) {
        for (int y = std::max(row, 1); y < std::min(row + height, 2 * where_.lines()); ++y) {
            for (int x = std::max(column, 0); x < std::min(column + width, where_.columns()); ++x) pixel(x, y) = light;
        }
    }

    void surround(point at, color light) { fill(corner(at).x - 1, 2 * corner(at).y - 1, 5, 5, light); }

    /// Neighbours share their gap, which goes to the brighter floor.
    void add_floors(const cell_set& floor) {
        for (const point at : floor) surround(at, color::night);
        for (const point at : floor& shown_.fixtures.belts) surround(at, belt_color);
        std::vector<std::pair<color, point>> coated;
        for (const point at : floor) {
            if (const auto coats = coats_of(shown_.cells, at, look_); !coats.empty())
                coated.emplace_back(coats.front().face, at);
        }
        std::ranges::sort(coated);
        for (const auto& [light, at] : coated) surround(at, light);
    }

    void add_glow(const glow& lit) {
        for (const point at : lit.cells) {
            surround(at, lit.light);
            const std::optional<item>& here = shown_.cells[at].item;
            const bool blends = !page_.can().colors || (here && look_.of(*here).face == lit.light);
            if (!blends || lit.brackets.empty()) continue;
            const color ink = page_.can().colors ? color::black : color::plain;
            brackets_.push_back({corner(at) + point{-1, 0}, {lit.brackets[0]}, ink});
            brackets_.push_back({corner(at) + point{3, 0}, {lit.brackets[1]}, ink});
        }
    }

    void add_tile(const tile& look, point at, double scale) {
        if (scale > 0.7) {
            fill(at.x, 2 * at.y, 3, 2, look.face);
            fill(at.x, 2 * at.y + 2, 3, 1, look.lip);
            labels_.push_back({at, look.text, look.ink});
        } else {
            labels_.push_back({at + point{1, 0}, scale > 0.3 ? either("✦", "+") : either("·", "."), look.face});
        }
    }

    /// A large blocker is one tile, which covers the gaps between its cells.
    void add_fixed(blocker_id blocker, point top_left) {
        const tile look = look_.of(blocker, shown_.cells[top_left].layers_of(blocker));
        const point at = corner(top_left);
        const point size = shown_.cells.traits(blocker).size;
        lipless_ |= cell_set::rectangle({top_left.x, top_left.y - size.y + 2}, size.x, size.y - 1);
        const int columns = 4 * size.x - 1;
        const int lines = 2 * size.y - 1;
        fill(at.x, 2 * at.y, columns, 2 * lines, look.face);
        fill(at.x, 2 * (at.y + lines), columns, 1, look.lip);
        for (const point each : cell_set::rectangle({}, size.x, size.y)) {
            for (const point part : cell_set::rectangle({}, each.x + 1 < size.x ? 4 : 3, each.y + 1 < size.y ? 2 : 1))
                labels_.push_back({at + point{4 * each.x, 2 * each.y} + part, look.grain, look.ink});
        }
        labels_.push_back({at + point{(columns - 3) / 2, lines / 2}, look.text, look.ink});
    }

    /// Shows where a cell is while nothing covers its floor.
    void add_dot(point at, const std::vector<color>& bare) {
        const std::size_t middle = index_of(at.x, 2 * at.y + 1);
        if (pixels_[middle] == bare[middle]) labels_.insert(labels_.begin(), {at, either("·", "."), color::shadow});
    }

    /// Writes on the line of a tile's lip, and so on the gap below it. A wall there keeps its colour.
    void add_lip(point at, const std::string& text, color ink, color paper) {
        const point cell{(at.x - 1) / 4, where_.height - 1 - (at.y - 1) / 2};
        const bool walled = shown_.fixtures.wall_below.test(cell);
        fill(at.x, 2 * at.y + 2, 3, 2, walled ? wall_color : paper);
        labels_.push_back({at + point{0, 1}, text, walled ? color::black : ink, walled});
    }

    /// Exits and walls.
    void add_edges() {
        const fixtures& built = shown_.fixtures;
        for (const point at : built.exits) add_lip(corner(at), either(" ▼ ", " V "), exit_color, color::black);
        for (const point cell : built.wall_at_right) {
            const point at = corner(cell) + point{3, 0};
            fill(at.x, 2 * at.y - 1, 1, 5, wall_color);
            if (page_.can().colors) continue;
            for (const int line : {0, 1}) labels_.push_back({at + point{0, line}, either("┃", "|"), color::plain});
        }
        for (const point cell : built.wall_below) {
            const point at = corner(cell);
            fill(at.x - 1, 2 * at.y + 3, 5, 1, wall_color);
            if (!page_.can().colors && !built.exits.test(cell))
                labels_.push_back({at + point{0, 1}, either("━━━", "---"), color::plain});
        }
    }

    /// The topmost blocker over or under the item that the floor's colour does not already show.
    void add_coat(point at) {
        const std::vector<tile> coats = coats_of(shown_.cells, at, look_);
        const auto shown = std::ranges::find(coats, false, &tile::by_floor);
        if (shown != coats.end()) add_lip(corner(at), shown->text, shown->ink, shown->face);
    }

    void add_alarm(const tile& look, point at) {
        if (!look.alarm.empty()) add_lip(at, look.alarm, color::white, look.urgent ? color::dark_red : color::black);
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
        labels_.insert(labels_.end(), brackets_.begin(), brackets_.end());
        for (const label& each : labels_) {
            if (each.at.y < 1 || each.at.y >= where_.lines() || each.at.x < 0 || each.at.x >= where_.columns())
                continue;
            const color paper = pixel(each.at.x, 2 * each.at.y + 1);
            page_.write(
                where_.left + each.at.x, where_.top + each.at.y, each.text,
                {.ink = each.ink == paper ? color::black : each.ink, .paper = paper, .underline = each.underline});
        }
    }

    canvas& page_;
    board_layout where_;
    const scene& shown_;
    looks look_;
    std::vector<color> pixels_;
    cell_set lipless_; // the upper rows of large blockers
    std::vector<label> labels_;
    std::vector<label> brackets_; // over all the labels
};

} // namespace

void draw_large_cells(canvas& page, const board_layout& where, const scene& shown) {
    large_painter(page, where, shown).paint();
}

} // namespace match3_program
