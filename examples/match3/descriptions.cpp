// Puts traits into sentences.
#include "match3/descriptions.hpp"

#include "match3/looks.hpp"
#include "match3/names.hpp"
#include "terminal/console.hpp"
#include "terminal/utf8.hpp"

#include <algorithm>
#include <array>

namespace match3_program {
namespace {

/// "a, b and c".
std::string series(const std::vector<std::string>& parts, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) text += i + 1 < parts.size() ? ", " : last;
        text += parts[i];
    }
    return terminal::printable(text);
}

int cells_in(const grid& picture) {
    int count = 0;
    for (const std::string& row : picture)
        count += static_cast<int>(row.size()) - static_cast<int>(std::ranges::count(row, '.'));
    return count;
}

/// "4 in a line", "3 x 3", "[XXX/.X./.X.]", "a shape of 13 within 5 x 5".
std::string shape_of(const grid& picture) {
    const int cells = cells_in(picture);
    const auto across = static_cast<int>(picture.front().size());
    const auto down = static_cast<int>(picture.size());
    if (cells < across * down && across * down > 12) return join("a shape of ", cells, " within ", across, " x ", down);
    std::string rows;
    for (const std::string& row : picture) rows += join(rows.empty() ? '[' : '/', row);
    if (cells < across * down) return rows + ']';
    return std::min(across, down) == 1 ? join(cells, " in a line") : join(across, " x ", down);
}

std::string targets_of(const std::vector<effect_step>& effect);

std::string target_of(const effect_step& step) {
    constexpr std::array<std::string_view, 3> colors{"its colour", "its partner's colour", "the commonest colour"};
    if (step.rows) return step.rows == 1 ? "a row" : join(*step.rows, " rows");
    if (step.columns) return step.columns == 1 ? "a column" : join(*step.columns, " columns");
    if (!step.area.empty()) return shape_of(step.area);
    if (step.color) {
        const std::string into = step.into == std::vector<std::string>{"partner"} ? "its partner" : one_of(step.into);
        return name_for(*step.color, colors) + (into.empty() ? "" : ", each as " + into);
    }
    if (step.seek) {
        return join(step.then.empty() ? "" : targets_of(step.then) + " at ",
                    terminal::counted(*step.seek, "useful cell"));
    }
    if (!step.again.empty()) return "then again " + targets_of(step.again);
    return step.board ? "the whole board" : "what " + step.custom + " chooses";
}

std::string targets_of(const std::vector<effect_step>& effect) {
    std::vector<std::string> targets(effect.size());
    std::ranges::transform(effect, targets.begin(), target_of);
    return series(targets, " and ");
}

std::string making_of(const special_traits& special, mode played) {
    if (played == mode::tap) return special.group ? join(" Made by a group of ", *special.group, '.') : "";
    std::vector<std::string> shapes;
    for (const grid& picture : special.made_by) {
        if (std::ranges::count(shapes, shape_of(picture)) == 0) shapes.push_back(shape_of(picture));
    }
    return shapes.empty() ? "" : " Made by matching " + one_of(shapes) + ".";
}

std::string hits_of(const blocker_traits& blocker) {
    const std::string match = blocker.color ? join("a match of ", color_name(*blocker.color)) : "a match";
    std::vector<std::string> hits;
    if (blocker.hit_by.match) hits.push_back(match + " on it");
    if (blocker.hit_by.match_beside) hits.push_back(match + " beside it");
    if (blocker.hit_by.clear) hits.emplace_back("clearing its item");
    if (blocker.hit_by.blast) hits.emplace_back("a blast");
    if (hits.empty()) return blocker.hit_by.exit ? "" : "Nothing hits it. ";
    return "Hit by " + one_of(hits) + ". ";
}

} // namespace

std::string goal_name(const goal& wanted) {
    if (wanted.type == "color") return color_name(wanted.color);
    if (wanted.type == "collect" || wanted.type == "collectible") return "parcels";
    if (wanted.type == "run") return join(wanted.length, " in a line");
    if (wanted.type == "special") return terminal::printable(wanted.name) + " fired";
    return wanted.type == "score" ? "points" : terminal::printable(wanted.type);
}

std::string describe(const goal& wanted) {
    const std::string amount =
        wanted.type == "run" ? join(std::max(wanted.count, 1), " x") : terminal::grouped(wanted.count);
    return join(amount == "0" ? "all" : amount, ' ', goal_name(wanted));
}

std::string describe(const std::vector<effect_step>& effect) {
    return effect.empty() ? "Has no blast." : "Clears " + targets_of(effect) + ".";
}

std::string describe(const special_traits& special, const level& source) {
    std::string text = describe(special.effect);
    if (special.timer) text += " Clear it before its timer runs out.";
    if (source.specials) text += making_of(special, source.mode);
    std::vector<std::string> ways;
    if (special.fires_on.tap || source.mode == mode::tap) ways.emplace_back("a tap");
    if (special.fires_on.swap && source.mode == mode::swap) ways.emplace_back("any swap");
    return ways.empty() || special.effect.empty() ? text : text + " Fires on " + one_of(ways) + ".";
}

std::string describe(const blocker_traits& blocker) {
    std::string text = hits_of(blocker);
    if (blocker.place == blocker_place::over) text += "Pins its item. ";
    if (blocker.falls) text += blocker.swaps ? "Falls, and can be swapped. " : "Falls. ";
    if (blocker.hit_by.exit) text += "Leaves at an exit. ";
    if (blocker.stops_lines) text += "Stops a line's blast. ";
    if (blocker.spreads) text += "Spreads after a move that hits none. ";
    if (blocker.endless) text += "Never goes, and each hit counts. ";
    if (!blocker.leaves.empty()) text += "Leaves " + terminal::printable(blocker.leaves) + ". ";
    if (!blocker.effect.empty()) text += "As it goes, it clears " + targets_of(blocker.effect) + ". ";
    return std::string(terminal::trim(text));
}

std::string describe_piece(std::string_view name, const level& source) {
    const rule_book book = book_of(source);
    if (const auto* const special = named(book.specials, name)) return describe(*special, source);
    const auto* const blocker = named(book.blockers, name);
    return blocker != nullptr ? describe(*blocker) : "";
}

std::string one_of(const std::vector<std::string>& names) { return series(names, " or "); }

} // namespace match3_program
