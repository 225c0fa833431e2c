// Checks and compiles the ways that things take across a level: walls, belts, flows, generators and exits.
#pragma once

#include <cellfall/match3/detail/level/compiled_level.hpp>
#include <cellfall/match3/detail/level/read_grids.hpp>

#include <cstdlib>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline bool are_neighbors(point a, point b) noexcept { return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1; }

CELLFALL_COLD inline bool require_cell(const compiled_level& level, point at, mistakes& found) {
    if (level.cells.test(at)) return true;
    found.add("", join("the cell ", at, " is a hole, or is outside the grid"));
    return false;
}

CELLFALL_COLD inline void compile_walls(compiled_level& level, mistakes& found) {
    for (int i = 0; const cell_wall& wall : level.source.walls) {
        const mistakes::scope here(found, "walls, wall", i++);
        for (const point end : {wall.one, wall.other}) {
            if (!level.layout.in_bounds(end)) return found.add("", join("the cell ", end, " is outside the grid"));
        }
        if (!are_neighbors(wall.one, wall.other))
            return found.add("", join(wall.one, " and ", wall.other, " are not neighbours"));
        level.walls.add(level.frame.to_frame(wall.one), level.frame.to_frame(wall.other));
    }
}

CELLFALL_COLD inline void compile_belts(compiled_level& level, mistakes& found) {
    for (int i = 0; const std::vector<point>& belt : level.source.belts) {
        const mistakes::scope here(found, "belts, belt", i++);
        if (!found.require(belt.size() >= 2, "", "needs at least two cells")) return;
        for (const point at : belt) {
            if (!require_cell(level, at, found)) return;
            if (level.belt_cells.test(at)) return found.add("", join("the cell ", at, " is already on a belt"));
            if (!level.layout.is_open(at)) return found.add("", join("the fixed blocker at ", at, " would stop it"));
            level.belt_cells.set(at);
        }
        for (point from = belt.back(); const point to : belt) {
            if (are_neighbors(from, to) && level.walls.bars(level.frame.to_frame(from), level.frame.to_frame(to)))
                found.add("", join("the wall between ", from, " and ", to, " would stop it"));
            from = to;
        }
    }
}

CELLFALL_COLD inline void read_flow(compiled_level& level, mistakes& found) {
    const frame& frame = level.frame;
    found.add(read_cells(level.layout, "flow", level.source.flow, "V^<>._#", [&](point at, char c) -> const char* {
        constexpr fixed_array<point, 4> on_screen{{down, up, left, right}};
        if (const std::size_t way = std::string_view("V^<>").find(c); way != std::string_view::npos)
            level.flow.at(frame.to_frame(at)).way = frame.step_to_frame(on_screen[static_cast<int>(way)]);
        return nullptr;
    }));
    for (int i = 0; const portal& each : level.source.portals) {
        const mistakes::scope here(found, "portals, portal", i++);
        if (!require_cell(level, each.from, found) || !require_cell(level, each.to, found)) return;
        flow_map::node& entrance = level.flow.at(frame.to_frame(each.from));
        if (entrance.portal) return found.add("", join("another portal already leaves from ", each.from));
        entrance.portal = true;
        entrance.next = frame.to_frame(each.to);
    }
}

/// Where a level has a grid of some letters, its cells replace those of both flows.
CELLFALL_COLD inline void read_ends(compiled_level& level, std::string_view key, const grid& rows,
                                    std::string_view letters, cell_set flow_map::* ends, mistakes& found) {
    if (rows.empty()) return;
    cell_set marked;
    found.add(read_cells(level.layout, key, rows, join(letters, "._#"), [&](point at, char c) -> const char* {
        const std::size_t letter = letters.find(c);
        if (letter == std::string_view::npos) return nullptr;
        marked.set(level.frame.to_frame(at));
        if (letter > 0) level.table_at[level.frame.to_frame(at)] = static_cast<std::uint8_t>(letter);
        return level.layout[at].hole ? "the grid has a hole here" : nullptr;
    }));
    level.downhill.*ends = level.flow.*ends = marked;
}

CELLFALL_COLD inline void compile_routes(compiled_level& level, mistakes& found) {
    compile_walls(level, found);
    compile_belts(level, found);
    const frame& frame = level.frame;
    flow_map& downhill = level.downhill;
    downhill.size = {frame.depth(), frame.columns()};
    downhill.nodes.resize(static_cast<std::size_t>(frame.width * frame.height));
    downhill.cells = frame.to_frame<cell_set>(level.cells);
    level.flow = downhill;
    downhill.connect(level.walls);
    read_flow(level, found);
    if (found.any()) return;
    if (const auto loop = level.flow.connect(level.walls)) {
        const point at = frame.to_level(*loop);
        return found.add(place_in("flow", frame.height, at),
                         join("the directions and portals form a loop through the cell ", at));
    }
    std::string letters = "G";
    for (const item_source& source : level.source.sources) letters += to_upper(source.letter);
    read_ends(level, "generators", level.source.generators, letters, &flow_map::generators, found);
    read_ends(level, "exits", level.source.exits, "E", &flow_map::exits, found);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
