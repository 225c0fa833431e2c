// Draws the title, the side panel and the message.
#include "match3/panel.hpp"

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

} // namespace

void draw_title(canvas& page, const std::string& title, const std::string& note) {
    page.write(page.write(1, 0, title, {.ink = color::yellow, .bold = true}) + 2, 0, note, terminal::faint);
}

void draw_message(canvas& page, const screen_layout& where, const std::string& text, terminal::style look) {
    page.write_wrapped(1, where.message_line(), where.size.columns - 2, text, look);
}

void draw_keys(canvas& page, const screen_layout& where, const std::vector<terminal::key_help>& keys) {
    const int lines = (static_cast<int>(keys.size()) + 1) / 2;
    for (int i = 0; const terminal::key_help& each : keys) {
        const int column = where.panel + i / lines * screen_layout::panel_width / 2;
        const int line = where.message_line() - 1 - lines + i % lines;
        page.write(column, line, each.key, terminal::strong);
        page.write(column + 6, line, each.action, terminal::faint);
        ++i;
    }
}

void draw_progress(canvas& page, const screen_layout& where, const stage& shown, const game& start) {
    const game& current = shown.current();
    const int bar = where.panel + screen_layout::panel_width - bar_width - 1;
    const auto figure = [&](int line, std::string_view text, color ink = color::plain) {
        page.write(bar - 2 - page.write(0, -1, text), line, text, {.ink = ink, .bold = true});
    };
    int line = 2;
    const auto heading = [&](std::string_view text) {
        page.write(where.panel, line, text, terminal::faint);
        return line++;
    };
    if (const auto moves = current.moves_left()) {
        const color light = *moves <= 3 ? color::red : color::plain;
        draw_bar(page, bar, line, share(*moves, start.moves_left().value_or(0)), light);
        figure(heading("MOVES LEFT"), terminal::grouped(*moves), light);
    } else {
        figure(heading("MOVES MADE"), terminal::grouped(current.moves_made()));
    }
    figure(heading("SCORE"), terminal::grouped(shown.shown_score()));
    figure(heading("FILL"), current.fill());
    const std::vector<goal>& goals = current.level().goals;
    if (goals.empty()) return;
    ++line;
    heading("GOALS");
    const int spacing = goals.size() <= 4 ? 2 : 1;
    for (int i = 0; const goal& wanted : goals) {
        const std::int64_t remaining = shown.shown_remaining(i);
        draw_goal(page, where.panel, line, wanted);
        figure(line, remaining == 0 ? "done" : terminal::grouped(remaining),
               remaining == 0 ? color::green : color::plain);
        draw_bar(page, bar, line, 1 - share(remaining, start.remaining(i++)), color::green);
        line += spacing;
    }
}

} // namespace match3_program
