// Paints a level's own grids and lists, so that nothing is lost in a translation.
#include "match3/brush.hpp"

#include "match3/cell_editor.hpp"
#include "match3/looks.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace match3_program {
namespace {

class level_painter {
public:
    explicit level_painter(level& source)
        : level_(source), book_(book_of(source)), width_(static_cast<int>(source.grid.front().size())) {}

    /// Returns the cells that it has covered, which are several for a large blocker.
    cell_set paint(point at, const brush& used) {
        const cell_editor here(level_, at);
        if (const auto* const blocker = named(book_.blockers, used.piece)) return paint_blocker(at, *blocker);
        if (used.key != '|' && here.get(level_.grid) == '#') here.set(level_.grid, '.');
        if (const auto* const special = named(book_.specials, used.piece)) {
            need_item(at);
            here.step(level_.items, std::string{'.', special->letter});
        } else {
            paint_key(at, used.key);
        }
        return cell_set::cell(at);
    }

private:
    void paint_key(point at, char key) {
        const cell_editor here(level_, at);
        switch (key) {
        case 'i':
            need_item(at);
            remove_own(at, blocker_place::over);
            here.add_layer(level_.ice, 'I');
            break;
        case 's':
            make_room(at, 's');
            here.add_layer(level_.stone, 'S');
            break;
        case 'c':
            make_room(at, 'c');
            here.step(level_.items, ".C");
            break;
        case 'b':
            need_item(at);
            here.step(level_.items, special_letters());
            break;
        case 'j': here.step(level_.jelly, ".123"); break;
        case 'g': here.step(level_.generators, generator_letters()); break;
        case 'd': here.step(level_.flow, ".v<^>"); break;
        case 'z': here.step(level_.exits, ".E"); break;
        case '|': step_walls(at); break;
        default: paint_base(at, key);
        }
    }

    /// Those that every book may have come first.
    [[nodiscard]] std::string special_letters() const {
        std::string letters;
        for (const special_traits& each : book_.specials) letters += each.letter == 0 ? "" : std::string{each.letter};
        std::ranges::stable_sort(letters, {}, [](char each) { return std::string_view("-|B*").find(each); });
        return "." + letters;
    }

    [[nodiscard]] std::string generator_letters() const {
        std::string letters = ".G";
        for (const item_source& each : level_.sources) letters += each.letter;
        return letters;
    }

    /// The top left cell of the blocker that covers a cell.
    [[nodiscard]] std::optional<point> corner_over(point at, const grid& layers, point size) const {
        for (const point back : cell_set::rectangle({}, size.x, size.y)) {
            const point corner{at.x - back.x, at.y + back.y};
            if (corner.x >= 0 && corner.y < std::ssize(level_.grid) && cell_editor(level_, corner).has_layers(layers))
                return corner;
        }
        return std::nullopt;
    }

    /// Takes away the book's own blockers that lie so in a cell, a large one whole.
    void remove_own(point at, blocker_place place) {
        for (blocker_grid& each : level_.blockers) {
            const auto* const traits = named(book_.blockers, each.name);
            if (traits == nullptr || traits->place != place) continue;
            if (const auto corner = corner_over(at, each.layers, traits->size))
                cell_editor(level_, *corner).set(each.layers, '.');
        }
    }

    /// Gives the cell a random item, unless it has an item already.
    void need_item(point at) {
        const cell_editor here(level_, at);
        if (here.get(level_.grid) != 'I' && !terminal::is_digit(here.get(level_.grid))) here.set(level_.grid, '.');
        if (here.get(level_.items) == 'C') here.set(level_.items, '.');
        here.set(level_.stone, '.');
        remove_own(at, blocker_place::in_place);
    }

    /// Empties the cell down to its floor, but for what the key `kept` paints.
    void make_room(point at, char kept = 0) {
        const cell_editor here(level_, at);
        if (kept != 's' || here.get(level_.grid) != 'S') here.set(level_.grid, '.');
        if (kept != 's') here.set(level_.stone, '.');
        if (kept != 'c') here.set(level_.items, '.');
        here.set(level_.ice, '.');
        remove_own(at, blocker_place::over);
        remove_own(at, blocker_place::in_place);
    }

    void paint_base(point at, char key) {
        const cell_editor here(level_, at);
        make_room(at);
        if (key == '#') {
            for (grid* rows : overlays_of(level_)) here.set(*rows, '.');
        }
        const auto weighted = [](const item_source& each) { return !each.weights.empty(); };
        const bool counts = level_.colors || !level_.weights.empty() || std::ranges::any_of(level_.sources, weighted);
        if (counts && terminal::is_digit(key) && key - '0' >= colors_of(level_)) set_colors(level_, key - '0' + 1);
        here.set(level_.grid, key);
    }

    /// None, at the right, below, both. There is none at the board's edge.
    void step_walls(point at) {
        const auto take = [&](point other) {
            return std::erase_if(level_.walls, [&](cell_wall each) {
                       return each == cell_wall{at, other} || each == cell_wall{other, at};
                   }) > 0;
        };
        const point beside = at + cellfall::right;
        const point below = at + cellfall::down;
        const unsigned possible = (beside.x < width_ ? 1U : 0U) | (below.y >= 0 ? 2U : 0U);
        unsigned sides = take(beside) ? 1U : 0U;
        sides |= take(below) ? 2U : 0U;
        sides = (sides - possible) & possible; // the next subset of the possible ones
        if ((sides & 1U) != 0) level_.walls.push_back({at, beside});
        if ((sides & 2U) != 0) level_.walls.push_back({at, below});
    }

    /// A new large blocker has its top left in the cell, or as near as keeps it on the board.
    cell_set paint_blocker(point at, const blocker_traits& traits) {
        if (named(level_.blockers, traits.name) == nullptr) level_.blockers.push_back({traits.name});
        grid& layers = named(level_.blockers, traits.name)->layers;
        const auto height = static_cast<int>(level_.grid.size());
        const point size = traits.size;
        const auto old = corner_over(at, layers, size);
        const point corner = old.value_or(
            point{std::max(std::min(at.x, width_ - size.x), 0), std::min(std::max(at.y, size.y - 1), height - 1)});
        const cell_set covered = cell_set::rectangle({corner.x, std::max(corner.y - size.y + 1, 0)}, size.x, size.y) &
                                 cell_set::rectangle({}, width_, height);
        for (const point each : old ? cell_set{} : covered) prepare(each, traits.place);
        std::string_view cycle = size == point{1, 1} ? ".123" : ".123456789";
        if (traits.endless || traits.hit_by == hit_by{.exit = true}) cycle = ".1";
        cell_editor(level_, corner).step(layers, cycle);
        return covered;
    }

    void prepare(point at, blocker_place place) {
        const cell_editor here(level_, at);
        if (place == blocker_place::in_place) make_room(at);
        if (place == blocker_place::over) {
            need_item(at);
            here.set(level_.ice, '.');
            if (here.get(level_.grid) == 'I') here.set(level_.grid, '.');
            remove_own(at, place);
        }
        if (here.get(level_.grid) == '#') here.set(level_.grid, '.');
    }

    level& level_;
    rule_book book_;
    int width_;
};

} // namespace

std::string brush::name() const {
    constexpr std::string_view keys = "._#isjcbgd|z";
    constexpr std::array names{"random", "empty",   "hole",      "ice",       "stone", "jelly",
                               "parcel", "special", "generator", "direction", "wall",  "exit"};
    if (!piece.empty()) return piece;
    return terminal::is_digit(key) ? color_name(key - '0') : names.at(keys.find(key));
}

std::optional<brush> piece_after(const brush& now, const level& source, bool backward) {
    const rule_book book = book_of(source);
    std::vector<std::string> names;
    for (const blocker_traits& each : book.blockers) {
        if (!is_built_in_blocker(each.name)) names.push_back(each.name);
    }
    for (const special_traits& each : book.specials) {
        if (each.letter != 0) names.push_back(each.name);
    }
    if (names.empty()) return std::nullopt;
    if (backward) std::ranges::reverse(names);
    const auto found = std::ranges::find(names, now.piece);
    return brush{'p', found == names.end() || found + 1 == names.end() ? names.front() : *(found + 1)};
}

std::optional<goal> goal_for(const brush& used, const level& source) {
    const rule_book book = book_of(source);
    if (const auto* const blocker = named(book.blockers, used.piece)) {
        const auto* const placed = named(source.blockers, used.piece);
        const bool counted = blocker->endless || placed == nullptr || placed->layers.empty();
        return goal{.type = used.piece, .count = counted ? 10 : 0};
    }
    if (!used.piece.empty()) return goal{.type = "special", .count = 3, .name = used.piece};
    if (terminal::is_digit(used.key)) return goal{.type = "color", .count = 30, .color = used.key - '0'};
    if (std::string_view("isjc").find(used.key) == std::string_view::npos) return std::nullopt;
    return goal{used.key == 'c' ? "collectible" : used.name()};
}

level painted(level source, const cell_set& cells, const brush& used) {
    const std::vector<blocker_grid> before = source.blockers;
    level_painter painter(source);
    for (cell_set rest = cells; rest.any();) {
        const point top_left = (rest & cell_set::row(rest.used_height() - 1)).first();
        rest &= ~painter.paint(top_left, used);
    }
    // A level has room for few kinds, so one whose last cell has gone gives its place up, unless a goal names it.
    const rule_book book = book_of(source);
    std::erase_if(source.blockers, [&](const blocker_grid& each) {
        const auto names_it = [&](const goal& wanted) { return terminal::same_letters(wanted.type, each.name); };
        return each.layers.empty() && std::ranges::count(before, each) == 0 &&
               named(book.blockers, each.name) != nullptr && std::ranges::none_of(source.goals, names_it);
    });
    return source;
}

bool is_built_in_blocker(std::string_view name) {
    return std::ranges::any_of(std::array{"ice", "stone", "jelly", "collectible"},
                               [&](std::string_view each) { return terminal::same_letters(each, name); });
}

std::vector<grid*> overlays_of(level& source) {
    std::vector<grid*> all{&source.ice,        &source.stone, &source.jelly, &source.items,
                           &source.generators, &source.flow,  &source.exits};
    for (blocker_grid& each : source.blockers) all.push_back(&each.layers);
    return all;
}

int colors_of(const level& source) {
    int used = 5;
    for (const std::string& row : source.grid) {
        for (const char c : row) used = terminal::is_digit(c) ? std::max(used, c - '0' + 1) : used;
    }
    return source.colors.value_or(used);
}

void set_colors(level& source, int count) {
    source.colors = count;
    const auto fit = [count](std::vector<int>& weights) {
        if (!weights.empty()) weights.resize(static_cast<std::size_t>(count), std::ranges::max(weights));
    };
    fit(source.weights);
    for (item_source& each : source.sources) fit(each.weights);
}

} // namespace match3_program
