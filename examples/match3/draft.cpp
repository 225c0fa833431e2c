// Resizes a level, and edits its goals and settings.
#include "match3/draft.hpp"

#include "match3/names.hpp"

#include <cellfall/match3/check.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace match3_program {
namespace {

/// What lies outside a smaller board and cannot simply go with its cell. Empty if nothing does.
std::string cut_off(const level& source, const cell_set& kept) {
    for (const portal& each : source.portals) {
        if (!kept.test(each.from) || !kept.test(each.to)) return join("the portal from ", each.from, " to ", each.to);
    }
    for (const auto [one, other] : source.walls) {
        if (!kept.test(one) || !kept.test(other)) return join("the wall between ", one, " and ", other);
    }
    for (const std::vector<point>& belt : source.belts) {
        const auto lost = std::ranges::find_if_not(belt, [&](point at) { return kept.test(at); });
        if (lost != belt.end()) return join("the belt at ", *lost);
    }
    if (const cell_set lost = cells_with(source.exits, 'E') & ~kept; lost.any())
        return join("the exit at ", lost.first());
    for (const item_source& each : source.sources) {
        if (const cell_set lost = cells_with(source.generators, each.letter) & ~kept; lost.any())
            return join("the source ", each.letter, " at ", lost.first());
    }
    const auto cells = board_to_edit(source);
    for (int i = 0; cells && i < std::ssize(cells->blockers()); ++i) {
        const auto blocker = static_cast<blocker_id>(i);
        const cell_set lost = cells->with_blocker(blocker) & ~kept;
        if (lost.any() && cells->traits(blocker).size != point{1, 1})
            return join("the ", cells->traits(blocker).name, " at ", lost.first());
    }
    return "";
}

void add_stand_ins(extensions& own, const std::vector<effect_step>& effect) {
    for (const effect_step& step : effect) {
        if (!step.custom.empty() && named(own.effects, step.custom) == nullptr)
            own.effects.push_back({step.custom, [](const effect_view&, extension_context&) { return cell_set{}; }});
        add_stand_ins(own, step.then);
        add_stand_ins(own, step.again);
    }
}

/// A level may name effects and blockers that are a game's own code. These let its board be drawn without that code.
extensions stand_ins(const level& source, const rule_book& book) {
    extensions own;
    const auto need = [&](const std::string& name) {
        if (!name.empty() && !is_built_in_blocker(name) && named(book.specials, name) == nullptr &&
            named(book.blockers, name) == nullptr && named(own.blockers, name) == nullptr)
            own.blockers.push_back({.name = name, .falls = true});
    };
    for (const special_traits& each : book.specials) add_stand_ins(own, each.effect);
    for (const special_combo& each : book.combos) add_stand_ins(own, each.effect);
    for (const blocker_traits& each : book.blockers) {
        add_stand_ins(own, each.effect);
        need(each.leaves);
    }
    for (const item_source& each : source.sources) {
        for (const source_drop& drop : each.drops) need(drop.what);
    }
    return own;
}

} // namespace

cellfall::result<board> board_to_edit(const level& source) {
    // The blockers that are not the book's are a game's own code, and are kept unseen.
    const rule_book book = book_of(source);
    level known = source;
    std::erase_if(known.blockers, [&](const blocker_grid& each) { return named(book.blockers, each.name) == nullptr; });
    auto cells = written_board(known, stand_ins(source, book));
    if (!cells) return cells;
    std::vector<blocker_grid> others = source.blockers;
    others.insert(others.end(), {{"generators", source.generators}, {"flow", source.flow}, {"exits", source.exits}});
    for (const auto& [name, rows] : others) {
        const auto fits = [&](const std::string& row) { return std::ssize(row) == cells->width(); };
        if (!rows.empty() && (std::ssize(rows) != cells->height() || !std::ranges::all_of(rows, fits)))
            return cellfall::error{name, "is not the size of the grid"};
    }
    return cells;
}

cellfall::result<level> resized(level source, int more_columns, int more_rows) {
    const int width = static_cast<int>(source.grid.front().size()) + more_columns;
    const int height = static_cast<int>(source.grid.size()) + more_rows;
    if (std::min(width, height) < 1 || std::max(width, height) > max_side)
        return cellfall::error{"", join("A side is from 1 to ", max_side, " cells.")};
    if (std::min(more_columns, more_rows) < 0) {
        if (const std::string lost = cut_off(source, cell_set::rectangle({}, width, height)); !lost.empty())
            return cellfall::error{"", join("That would cut off ", lost, '.')};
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

cell_set painted_cells(level source) {
    cell_set blank = cells_with(source.grid, '.');
    for (const grid* rows : overlays_of(source)) {
        if (!rows->empty()) blank &= cells_with(*rows, '.');
    }
    return cell_set::rectangle({}, static_cast<int>(source.grid.front().size()), static_cast<int>(source.grid.size())) &
           ~blank;
}

cellfall::result<level> with_goal_toggled(level source, const brush& used) {
    const std::optional<goal> wanted = goal_for(used, source);
    if (!wanted) return cellfall::error{"", "A goal is for the brush, which must be a colour, a blocker or a piece."};
    const auto same = [&](const goal& each) {
        return terminal::same_letters(each.type, wanted->type) && each.color == wanted->color &&
               terminal::same_letters(each.name, wanted->name);
    };
    if (std::erase_if(source.goals, same) == 0) source.goals.push_back(*wanted);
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
        const bool is_blocker = is_built_in_blocker(type) || named(source.blockers, type) != nullptr;
        if (!is_blocker || source.goals[i].count > 0) return i;
    }
    return std::nullopt;
}

std::string book_label(const level& source) {
    if (!source.rules) return "standard";
    const bool only_named = *source.rules == rule_book{.extends = source.rules->extends, .base = source.rules->base};
    return only_named && !source.rules->extends.empty() ? source.rules->extends : "its own";
}

cellfall::result<level> with_next_book(level source) {
    const std::string now = book_label(source);
    if (position_of(now, book_names) == book_names.size())
        return cellfall::error{"", "The level's book is not a built-in one, so it is changed in the text."};
    const rule_book book = book_of(source);
    for (const blocker_grid& each : source.blockers) {
        if (named(book.blockers, each.name) != nullptr)
            return cellfall::error{"", join("The level has ", each.name, ", which only ", now, " knows.")};
    }
    source.rules = rule_book{.extends = name_after(now, book_names)};
    if (source.rules->extends == "standard") source.rules.reset();
    return source;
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
