// Draws the report's pictures. Each mark has a title, which a browser shows under the pointer.
#include "match3/charts.hpp"

#include "match3/looks.hpp"
#include "terminal/console.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/core/utf8.hpp>
#include <cellfall/match3/check.hpp>

#include <algorithm>
#include <cmath>

namespace match3_program {
namespace {

constexpr int cell_side = 30;

std::string svg(int width, int height, std::string_view title, std::string_view marks) {
    return join(R"(<svg role="img" aria-label=")", html_text(title), R"(" width=")", width, R"(" viewBox="0 0 )", width,
                ' ', height, "\">", marks, "</svg>\n");
}

std::string svg_box(std::string_view style, point corner, point size, std::string_view title = "", double opacity = 1) {
    return join("<rect class=\"", style, "\" x=\"", corner.x, "\" y=\"", corner.y, "\" width=\"", size.x,
                "\" height=\"", size.y, opacity < 1 ? "\" fill-opacity=\"" + terminal::fixed(opacity, 2) : "",
                title.empty() ? "\"/>" : "\"><title>" + html_text(title) + "</title></rect>");
}

std::string svg_line(std::string_view style, point from, point to) {
    return join("<path class=\"", style, "\" d=\"M", from, 'L', to, "\"/>");
}

std::string svg_dot(std::string_view style, point center, int radius, std::string_view title) {
    return join("<circle class=\"", style, "\" cx=\"", center.x, "\" cy=\"", center.y, "\" r=\"", radius, "\"><title>",
                html_text(title), "</title></circle>");
}

std::string svg_label(std::string_view style, point center, std::string_view text) {
    return join("<text class=\"", style, "\" x=\"", center.x, "\" y=\"", center.y, "\">", html_text(text), "</text>");
}

int scaled(double share, int length) { return static_cast<int>(std::lround(share * length)); }

point corner_of(const board& cells, point at) { return {cell_side * at.x, cell_side * (cells.height() - 1 - at.y)}; }
point middle_of(const board& cells, point at) { return corner_of(cells, at) + point{cell_side / 2, cell_side / 2}; }

std::string floor_of(const board& cells) {
    std::string marks;
    for (const point at : cells.area()) {
        if (!cells[at].hole) marks += svg_box("floor", corner_of(cells, at), {cell_side, cell_side});
    }
    return marks;
}

std::string initial_of(std::string_view name) {
    return cellfall::text_tools::encode_utf8(terminal::decode_printable(name).substr(0, 1));
}

/// The blockers that lie in one place: each with its initial, and its layers if it has several.
std::string blockers_of(const board& cells, blocker_place place, std::string_view style) {
    std::string marks;
    for (std::size_t i = 0; i < cells.blockers().size(); ++i) {
        const auto which = static_cast<blocker_id>(i);
        const blocker_traits& traits = cells.traits(which);
        for (const point at : cells.corners(which).only_if(traits.place == place)) {
            const int layers = cells[at].layers_of(which);
            const point size = cell_side * traits.size;
            marks += svg_box(style, corner_of(cells, at) + point{2, 2}, size - point{4, 4},
                             join(traits.name, ", ", terminal::counted(layers, "layer")));
            const std::string text = initial_of(traits.name) + (layers > 1 ? join(layers) : "");
            if (place == blocker_place::in_place)
                marks += svg_label("on-dark", corner_of(cells, at) + point{size.x / 2, size.y / 2}, text);
            if (place != blocker_place::in_place)
                marks +=
                    svg_label("tiny", corner_of(cells, at) + point{9, place == blocker_place::over ? 8 : 23}, text);
        }
    }
    return marks;
}

std::string items_of(const board& cells) {
    std::string marks;
    for (const point at : cells.area()) {
        if (!cells[at].item) continue;
        const item what = *cells[at].item;
        const std::string color = what.color == no_color ? "any" : color_name(what.color);
        if (what.kind == item_kind::plain) {
            marks += svg_dot(color, middle_of(cells, at), what.color == no_color ? 3 : 9, color + " item");
        } else {
            const std::string& name = cells.special(what.kind).name;
            marks += svg_dot(color + " special", middle_of(cells, at), 10, name) +
                     svg_label("", middle_of(cells, at), initial_of(name));
        }
    }
    return marks;
}

std::string fixtures_of(const board& cells, const level& source) {
    std::string marks;
    for (const auto& [one, other] : source.walls) {
        const point twice = middle_of(cells, one) + middle_of(cells, other);
        const point middle{twice.x / 2, twice.y / 2};
        const point half = one.x == other.x ? point{cell_side / 2, 0} : point{0, cell_side / 2};
        marks += svg_line("wall", middle - half, middle + half);
    }
    for (const std::vector<point>& belt : source.belts) {
        for (std::size_t i = 1; i < belt.size(); ++i)
            marks += svg_line("belt", middle_of(cells, belt[i - 1]), middle_of(cells, belt[i]));
    }
    for (const auto& [from, to] : source.portals)
        marks += svg_line("belt portal", middle_of(cells, from), middle_of(cells, to));
    for (const point at : cells_with(source.exits, 'E'))
        marks += svg_box("exit", corner_of(cells, at) + point{4, cell_side - 4}, {cell_side - 8, 4}, "exit");
    return marks;
}

} // namespace

std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char each : terminal::printable(text))
        escaped +=
            std::string_view("&<>\"'").find(each) == std::string_view::npos ? join(each) : join("&#", int{each}, ';');
    return escaped;
}

std::string curve_chart(const std::vector<measured_level>& pack) {
    constexpr point origin{44, 230};
    constexpr point size{880, 220};
    std::string marks;
    for (int rate = 0; rate <= 100; rate += 25) {
        const point left = origin - point{0, size.y * rate / 100};
        marks +=
            svg_line("rule", left, left + point{size.x, 0}) + svg_label("axis", left - point{22, 0}, join(rate, '%'));
    }
    std::string dots;
    std::optional<point> last;
    for (std::size_t i = 0; i < pack.size(); ++i) {
        const difficulty& found = pack[i].found;
        const int x = origin.x + scaled((static_cast<double>(i) + 0.5) / static_cast<double>(pack.size()), size.x);
        const auto at = [&](double rate) { return point{x, origin.y - scaled(rate, size.y)}; };
        if (i % (pack.size() / 30 + 1) == 0) marks += svg_label("axis", {x, origin.y + 16}, join(i + 1));
        if (pack[i].loaded.source.goals.empty()) continue;
        if (last) marks += svg_line("curve", *last, at(found.win_rate()));
        last = at(found.win_rate());
        dots += svg_line("interval", at(found.interval().low), at(found.interval().high)) +
                svg_dot("point", *last, 3, join(pack[i].loaded.title(), ": ", percent(found.win_rate())));
    }
    return svg(origin.x + size.x, origin.y + 28, "The win rate of each level", marks + dots);
}

std::string board_picture(const level& source) {
    const board cells = terminal::take(written_board(source), source.name);
    return svg(cell_side * cells.width(), cell_side * cells.height(), "The board",
               floor_of(cells) + blockers_of(cells, blocker_place::under, "under") + fixtures_of(cells, source) +
                   items_of(cells) + blockers_of(cells, blocker_place::in_place, "solid") +
                   blockers_of(cells, blocker_place::over, "over"));
}

std::string heat_map(const measured_level& measured) {
    const board cells = terminal::take(written_board(measured.loaded.source), measured.loaded.label);
    const std::vector<left_blocker> left = blockers_left_in(measured);
    if (left.empty()) return "";
    std::string marks = floor_of(cells);
    for (const auto& [at, share] : left) {
        marks += svg_box("heat", corner_of(cells, at), {cell_side, cell_side}, join(at, ": ", percent(share)), share) +
                 svg_label(share > 0.6 ? "on-dark" : "", middle_of(cells, at),
                           share < 0.005 ? "<1" : join(scaled(share, 100)));
    }
    return svg(cell_side * cells.width(), cell_side * cells.height(), "Where blockers are left", marks);
}

std::string moves_chart(const measured_level& measured) {
    constexpr point origin{14, 240};
    constexpr point size{320, 220};
    const std::vector<histogram_bar> bars = bars_of(measured.found.moves_needed, measured.loaded.source.moves, 32);
    if (bars.empty()) return "";
    const auto most = static_cast<double>(std::ranges::max(bars, {}, &histogram_bar::games).games);
    const int width = std::min(size.x / static_cast<int>(bars.size()), 40);
    std::string marks = svg_line("rule", origin, origin + point{size.x, 0});
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const point foot = origin + point{width * static_cast<int>(i), 0};
        const int height = scaled(static_cast<double>(bars[i].games) / most, size.y);
        marks += svg_box(bars[i].in_time ? "in-time" : "late", foot - point{0, height}, {width - 1, height},
                         join(bars[i].label, " moves: ", terminal::counted(bars[i].games, "game")));
        if (i % (bars.size() / 7 + 1) == 0) marks += svg_label("axis", foot + point{width / 2, 14}, bars[i].label);
        if (i == 0 || bars[i].in_time || !bars[i - 1].in_time) continue;
        marks += svg_line("limit", foot, foot - point{0, size.y + 4}) +
                 svg_label("axis", foot - point{0, size.y + 12}, join("limit ", *measured.loaded.source.moves));
    }
    return svg(size.x + 2 * origin.x, origin.y + 30, "The moves that games needed", marks);
}

} // namespace match3_program
