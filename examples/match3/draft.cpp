// Edits a level's own grids and settings, so that nothing is lost in a translation.
#include "match3/draft.hpp"

#include "match3/looks.hpp"
#include "match3/names.hpp"

#include <cellfall/match3/check.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace match3_program {
namespace {

int width_of(const level& source) { return static_cast<int>(source.grid.front().size()); }
int height_of(const level& source) { return static_cast<int>(source.grid.size()); }

/// The grids that lie over the main one. An absent one is empty.
std::vector<grid*> overlays_of(level& source) {
    std::vector<grid*> all{&source.ice, &source.stone, &source.jelly, &source.items, &source.generators, &source.flow};
    for (blocker_grid& each : source.blockers) all.push_back(&each.layers);
    return all;
}

/// One cell, in each of a level's grids.
class cell_editor {
public:
    cell_editor(level& source, point at)
        : level_(source), row_(static_cast<std::size_t>(height_of(source) - 1 - at.y)),
          column_(static_cast<std::size_t>(at.x)) {}

    [[nodiscard]] char get(const grid& rows) const { return rows.empty() ? '.' : rows[row_][column_]; }

    /// An overlay comes with its first letter, and goes with its last.
    void set(grid& rows, char letter) const {
        if (get(rows) == letter) return;
        if (rows.empty()) rows.assign(level_.grid.size(), std::string(level_.grid.front().size(), '.'));
        rows[row_][column_] = letter;
        const auto blank = [](const std::string& row) { return row.find_first_not_of('.') == std::string::npos; };
        if (&rows != &level_.grid && std::ranges::all_of(rows, blank)) rows.clear();
    }

    /// Writes the letter that follows the cell's in a cycle which starts with `.`.
    void step(grid& rows, std::string_view cycle) const {
        const std::size_t now = cycle.find(get(rows));
        set(rows, cycle[now == std::string_view::npos ? 1 : (now + 1) % cycle.size()]);
    }

    /// Gives the cell a random item, unless it has an item already.
    void need_item() const {
        if (get(level_.grid) != 'I' && !terminal::is_digit(get(level_.grid))) set(level_.grid, '.');
        set(level_.stone, '.');
        if (get(level_.items) == 'C') set(level_.items, '.');
    }

    void open_hole() const {
        if (get(level_.grid) == '#') set(level_.grid, '.');
    }

    /// One layer is a letter of the main grid where that is possible. More go in the blocker's own.
    void add_layer(grid& rows, char letter) const {
        const char base = get(level_.grid);
        const bool layered = get(rows) >= '1' && get(rows) <= '9';
        if (base == letter) set(level_.grid, '.');
        if (layered || (base != letter && base != '.')) {
            step(rows, ".123");
        } else if (base == letter) {
            set(rows, '2');
        } else {
            set(level_.grid, letter);
        }
    }

private:
    level& level_;
    std::size_t row_;
    std::size_t column_;
};

/// A level that does not say has five, or as many as its grid uses.
int colors_of(const level& source) {
    int used = 5;
    for (const std::string& row : source.grid) {
        for (const char c : row) used = terminal::is_digit(c) ? std::max(used, c - '0' + 1) : used;
    }
    return source.colors.value_or(used);
}

void set_colors(level& source, int count) {
    source.colors = count;
    if (!source.weights.empty())
        source.weights.resize(static_cast<std::size_t>(count), std::ranges::max(source.weights));
}

void paint_base(level& source, const cell_editor& here, char brush) {
    for (grid* rows : {&source.ice, &source.stone, &source.items}) here.set(*rows, '.');
    if (brush == '#') {
        for (grid* rows : overlays_of(source)) here.set(*rows, '.');
    }
    const bool counts_colors = source.colors || !source.weights.empty();
    if (counts_colors && terminal::is_digit(brush) && brush - '0' >= colors_of(source))
        set_colors(source, brush - '0' + 1);
    here.set(source.grid, brush);
}

void make_room(level& source, const cell_editor& here, char kept) {
    if (here.get(source.grid) != kept) here.set(source.grid, '.');
    here.set(source.ice, '.');
}

} // namespace

std::string brush_name(char brush) {
    constexpr std::string_view keys = "._#isjcbgd";
    constexpr std::array names{"random", "empty",  "hole",    "ice",       "stone",
                               "jelly",  "parcel", "special", "generator", "direction"};
    return terminal::is_digit(brush) ? color_name(brush - '0') : names.at(keys.find(brush));
}

cellfall::result<board> board_to_edit(const level& source) {
    level known = source;
    known.blockers.clear();
    auto cells = written_board(known);
    if (!cells) return cells;
    std::vector<blocker_grid> others = source.blockers;
    others.insert(others.end(), {{"generators", source.generators}, {"flow", source.flow}});
    for (const auto& [name, rows] : others) {
        const auto fits = [&](const std::string& row) { return std::ssize(row) == cells->width(); };
        if (!rows.empty() && (std::ssize(rows) != cells->height() || !std::ranges::all_of(rows, fits)))
            return cellfall::error{name, "is not the size of the grid"};
    }
    return cells;
}

cell_set chosen_generators(const level& source) {
    cell_set cells;
    for (int y = height_of(source) - 1; const std::string& row : source.generators) {
        for (int x = 0; const char letter : row) cells.set({x++, y}, letter == 'G');
        --y;
    }
    return cells;
}

void paint(level& source, point at, char brush) {
    const cell_editor here(source, at);
    here.open_hole();
    switch (brush) {
    case 'i':
        here.need_item();
        here.add_layer(source.ice, 'I');
        break;
    case 's':
        make_room(source, here, 'S');
        here.set(source.items, '.');
        here.add_layer(source.stone, 'S');
        break;
    case 'c':
        make_room(source, here, '.');
        here.set(source.stone, '.');
        here.step(source.items, ".C");
        break;
    case 'b':
        here.need_item();
        here.step(source.items, ".-|B*");
        break;
    case 'j': here.step(source.jelly, ".123"); break;
    case 'g': here.step(source.generators, ".G"); break;
    case 'd': here.step(source.flow, ".v<^>"); break;
    default: paint_base(source, here, brush);
    }
}

cellfall::result<level> resized(level source, int more_columns, int more_rows) {
    const int width = width_of(source) + more_columns;
    const int height = height_of(source) + more_rows;
    if (std::min(width, height) < 1 || std::max(width, height) > max_side)
        return cellfall::error{"", join("A side is from 1 to ", max_side, " cells.")};
    for (const portal& each : source.portals) {
        if (std::max(each.from.x, each.to.x) >= width || std::max(each.from.y, each.to.y) >= height)
            return cellfall::error{"", join("That would cut off the portal from ", each.from, " to ", each.to, '.')};
    }
    std::vector<grid*> all = overlays_of(source);
    all.push_back(&source.grid);
    for (grid* rows : all) {
        if (rows->empty()) continue;
        std::ranges::reverse(*rows);
        rows->resize(static_cast<std::size_t>(height));
        std::ranges::reverse(*rows);
        for (std::string& row : *rows) row.resize(static_cast<std::size_t>(width), '.');
    }
    return source;
}

cellfall::result<level> with_goal_toggled(level source, char brush) {
    goal wanted{brush == 'c' ? "collectible" : brush_name(brush)};
    if (terminal::is_digit(brush)) {
        wanted = {.type = "color", .count = 30, .color = brush - '0'};
    } else if (std::string_view("isjc").find(brush) == std::string_view::npos) {
        return cellfall::error{"", "A goal is for the brush, which must be a colour, ice, stone, jelly or parcel."};
    }
    const auto same = [&](const goal& each) { return each.type == wanted.type && each.color == wanted.color; };
    if (std::erase_if(source.goals, same) == 0) source.goals.push_back(wanted);
    return source;
}

cellfall::result<level> with_goal_count(level source, std::size_t goal, std::string_view typed) {
    const auto count = terminal::parse_number<int>(terminal::trim(typed));
    if (!count || *count < 1 || *count > 1'000'000'000)
        return cellfall::error{"", join(terminal::quote(typed), " is not a count from 1 to 1,000,000,000.")};
    source.goals.at(goal).count = *count;
    return source;
}

std::optional<std::size_t> next_counted_goal(const level& source, std::size_t first) {
    for (std::size_t i = first; i < source.goals.size(); ++i) {
        const std::string& type = source.goals[i].type;
        const bool clears_all = type == "ice" || type == "stone" || type == "jelly" || type == "collectible" ||
                                std::ranges::count(source.blockers, type, &blocker_grid::name) > 0;
        if (!clears_all) return i;
    }
    return std::nullopt;
}

level with_setting_stepped(level source, char key) {
    if (key == 'm') source.mode = source.mode == mode::swap ? mode::tap : mode::swap;
    if (key == 'f') source.fill = name_after(source.fill, fill_names);
    if (key == 'v')
        source.gravity = static_cast<gravity>((static_cast<std::size_t>(source.gravity) + 1) % gravity_names.size());
    if (key == 'x') source.specials = !source.specials;
    if (key == 'k') {
        const int count = std::max(colors_of(source), 1);
        set_colors(source, count >= max_colors ? 2 : count + 1);
    }
    if (key == '+' || key == '=' || key == '-') {
        const int moves = std::clamp(source.moves.value_or(0), 0, 999'999'999) + (key == '-' ? -1 : 1);
        source.moves = moves > 0 ? std::optional(moves) : std::nullopt;
    }
    return source;
}

} // namespace match3_program
