// Draws the title, the side panel and the message.
#include "match3/panel.hpp"

#include "match3/descriptions.hpp"
#include "terminal/console.hpp"

#include <algorithm>

namespace match3_program {
namespace {

constexpr int bar_width = 10;

void draw_bar(canvas& page, int column, int line, double part, color light) {
    for (int i = 0; i < bar_width; ++i) {
        const bool filled = i + 1 <= part * bar_width;
        page.write(column + i, line, filled ? page.either("━", "=") : page.either("─", "-"),
                   {filled ? light : color::shadow});
    }
}

double share(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

/// So that it ends just before the bars.
void draw_figure(canvas& page, int bar, int line, std::string_view text, color ink = color::plain) {
    page.write(bar - 2 - page.write(0, -1, text), line, text, {.ink = ink, .bold = true});
}

/// Two to a line, from `first` to just above the keys. Those of the goals are named already.
void draw_pieces(canvas& page, const screen_layout& where, int first, const stage& shown) {
    constexpr int width = screen_layout::panel_width / 2;
    constexpr int lines_of_keys = 5;
    const board cells = shown.shown().cells;
    const looks look(cells, page);
    int count = 0;
    const auto add = [&](const tile& piece, const std::string& name) {
        const point at{where.panel + count % 2 * width, first + count / 2};
        const auto same = [&](const goal& wanted) { return look.of(wanted).text == piece.text; };
        if (at.y >= where.message_line() - 2 - lines_of_keys ||
            std::ranges::any_of(shown.current().level().goals, same))
            return;
        draw_named(page, at, width - 1, piece, name, terminal::faint);
        ++count;
    };
    for (std::size_t i = 0; i < cells.blockers().size(); ++i) {
        const auto blocker = static_cast<blocker_id>(i);
        if (cells.with_blocker(blocker).any()) add(look.of(blocker), cells.traits(blocker).name);
    }
    for (std::size_t i = 1; i < cells.specials().size(); ++i) {
        const auto kind = static_cast<item_kind>(i);
        if (cells.where([&](const cell& each) { return each.item && each.item->kind == kind; }).any())
            add(look.sample(kind), cells.special(kind).name);
    }
}

/// Returns the line after them.
int draw_goals(canvas& page, point at, int bar, const stage& shown, const game& start) {
    const std::vector<goal>& goals = start.level().goals;
    const board cells = start.board();
    const looks look(cells, page);
    const int spacing = goals.size() <= 3 ? 2 : 1;
    for (int i = 0; const goal& wanted : goals) {
        const std::int64_t remaining = shown.shown_remaining(i);
        const std::string figure = remaining == 0 ? "done" : terminal::grouped(remaining);
        const int room = bar - 3 - static_cast<int>(figure.size()) - at.x;
        draw_named(page, at, std::max(room, 4), look.of(wanted), goal_name(wanted));
        draw_figure(page, bar, at.y, figure, remaining == 0 ? color::green : color::plain);
        draw_bar(page, bar, at.y, 1 - share(remaining, start.remaining(i++)), color::green);
        at.y += spacing;
    }
    return at.y + 2 - spacing;
}

} // namespace

void draw_title(canvas& page, const screen_layout& where, const std::string& title, const std::string& note) {
    const int column = where.axis_line == 0 ? where.panel : 1;
    page.write(page.write(column, 0, title, {.ink = color::yellow, .bold = true}) + 2, 0, note, terminal::faint);
}

void draw_message(canvas& page, const screen_layout& where, const std::string& text, terminal::style look) {
    page.write_wrapped(1, where.message_line(), where.size.columns - 2, text, look);
}

void draw_keys(canvas& page, const screen_layout& where, const std::vector<terminal::key_help>& keys) {
    constexpr int first_line = 11; // a long list gives up the empty line below it
    const int lines = (static_cast<int>(keys.size()) + 1) / 2;
    for (int i = 0; const terminal::key_help& each : keys) {
        const int column = where.panel + i / lines * screen_layout::panel_width / 2;
        const int line = std::max(where.message_line() - 1 - lines, first_line) + i % lines;
        page.write(column, line, each.key, terminal::strong);
        page.write(column + 6, line, each.action, terminal::faint);
        ++i;
    }
}

std::string stars_for(const canvas& page, const level& source, std::int64_t score) {
    std::string text;
    for (const std::int64_t needed : source.stars)
        text += score >= needed ? page.either("★", "*") : page.either("☆", ".");
    return text;
}

void draw_progress(canvas& page, const screen_layout& where, const stage& shown, const game& start) {
    const game& current = shown.current();
    const int bar = where.panel + screen_layout::panel_width - bar_width - 1;
    int line = 2;
    const auto show = [&](std::string_view heading, std::string_view figure, color ink = color::plain) {
        page.write(where.panel, line, heading, terminal::faint);
        draw_figure(page, bar, line++, figure, ink);
    };
    if (const auto moves = current.moves_left()) {
        const color light = *moves <= 3 ? color::red : color::plain;
        draw_bar(page, bar, line, share(*moves, start.moves_left().value_or(0)), light);
        show("MOVES LEFT", terminal::grouped(*moves), light);
    } else {
        show("MOVES MADE", terminal::grouped(current.moves_made()));
    }
    show("SCORE", terminal::grouped(shown.shown_score()));
    if (const std::vector<std::int64_t>& stars = current.level().stars; !stars.empty()) {
        const auto next = std::ranges::upper_bound(stars, shown.shown_score());
        if (next != stars.end()) page.write(bar, line, "at " + terminal::grouped(*next), terminal::faint);
        show("STARS", stars_for(page, current.level(), shown.shown_score()), color::yellow);
    }
    show("FILL", current.fill());
    ++line;
    if (!current.level().goals.empty()) {
        show("GOALS", "");
        line = draw_goals(page, {where.panel, line}, bar, shown, start);
    }
    if (shown.poured()) draw_pieces(page, where, line, shown);
}

} // namespace match3_program
