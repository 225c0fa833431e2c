// Makes scenes from boards, timelines and levels, and draws what lies around the cells.
#include "match3/scene.hpp"

#include "terminal/console.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace match3_program {
namespace {

struct arrow {
    point way;
    const char* ascii;
    const char* of_flow;
    const char* of_belt;
};

constexpr std::array<arrow, 4> arrows{{{cellfall::down, "v", "↓", "⇓"},
                                       {cellfall::up, "^", "↑", "⇑"},
                                       {cellfall::left, "<", "←", "⇐"},
                                       {cellfall::right, ">", "→", "⇒"}}};

/// An editor shows levels that are still wrong, so a level's cells may lie outside its grid.
cell_set area_of(const level& source) {
    return cell_set::rectangle({}, static_cast<int>(source.grid.front().size()), static_cast<int>(source.grid.size()));
}

mark belt_mark(point from, point to) {
    const auto* const along = std::ranges::find(arrows, to - from, &arrow::way);
    if (along == arrows.end()) return {from, "↻", "j", color::white};
    return {from, along->of_belt, along->ascii, color::white};
}

void draw_axes(canvas& page, const screen_layout& where) {
    const board_layout& cells = where.cells;
    for (int x = 0; x < cells.width; ++x) {
        if (cells.large || x < 10 || x % 2 == 0)
            page.write(cells.left + (cells.large ? 4 * x + 2 : 2 * x), where.axis_line, join(x), terminal::faint);
    }
    for (int y = 0; y < cells.height; ++y) {
        const int row = cells.height - 1 - y;
        page.write(std::max(cells.left - (y < 10 ? 2 : 3), 0), cells.top + (cells.large ? 2 * row + 1 : row), join(y),
                   terminal::faint);
    }
}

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

fixtures fixtures_of(const level& source) {
    const cell_set area = area_of(source);
    fixtures built{.exits = cells_with(source.exits, 'E')};
    for (const auto [one, other] : source.walls) {
        if (!area.test(one) || !area.test(other)) continue;
        (one.y == other.y ? built.wall_at_right : built.wall_below)
            .set({std::min(one.x, other.x), std::max(one.y, other.y)});
    }
    for (const std::vector<point>& belt : source.belts) {
        for (std::size_t i = 0; i < belt.size(); ++i) {
            const point next = belt[(i + 1) % belt.size()];
            if (!area.test(belt[i]) || !area.test(next)) continue;
            built.belts.set(belt[i]);
            built.marks.push_back(belt_mark(belt[i], next));
        }
    }
    for (const item_source& each : source.sources) {
        for (const point at : cells_with(source.generators, each.letter))
            built.marks.push_back({at, {each.letter}, {each.letter}, color::green});
    }
    return built;
}

void add_flow(fixtures& built, const level& source) {
    const cell_set area = area_of(source);
    cell_set ends;
    for (const portal& each : source.portals) {
        for (const mark& end : {mark{each.from, "○", "o", color::orange}, mark{each.to, "○", "o", color::cyan}}) {
            if (!area.test(end.cell)) continue;
            ends.set(end.cell);
            built.marks.push_back(end);
        }
    }
    for (const arrow& each : arrows) {
        for (const point at : cells_with(source.flow, each.ascii[0]) & ~ends)
            built.marks.push_back({at, each.of_flow, each.ascii, color::gray});
    }
}

std::vector<tile> coats_of(const board& cells, point at, const looks& look) {
    std::vector<tile> coats;
    for (const blocker_place place : {blocker_place::over, blocker_place::under}) {
        for (int i = 0; const blocker_traits& each : cells.blockers()) {
            const auto blocker = static_cast<blocker_id>(i++);
            if (const int layers = cells[at].layers_of(blocker); layers > 0 && each.place == place)
                coats.push_back(look.of(blocker, layers));
        }
    }
    return coats;
}

std::vector<blocker_id> fixed_blockers(const board& cells) {
    std::vector<blocker_id> found;
    for (int i = 0; const blocker_traits& each : cells.blockers()) {
        if (each.place == blocker_place::in_place && !each.falls) found.push_back(static_cast<blocker_id>(i));
        ++i;
    }
    return found;
}

void draw_scene(canvas& page, const screen_layout& where, const scene& shown) {
    draw_axes(page, where);
    (where.cells.large ? draw_large_cells : draw_compact_cells)(page, where.cells, shown);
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

std::string print_board(const game& shown) {
    const terminal::abilities can = terminal::stdout_abilities();
    const board_layout where{shown.width(), shown.height(), can.colors && shown.width() <= 16};
    canvas page(where.columns(), where.lines(), can);
    scene still = scene_at_rest(shown.board());
    still.fixtures = fixtures_of(shown.level());
    (where.large ? draw_large_cells : draw_compact_cells)(page, where, still);
    return page.to_text();
}

} // namespace match3_program
