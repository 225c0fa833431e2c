// Up and down pick an item, and left and right change it.
#include "tetris/menu.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"
#include "tetris/any_game.hpp"

#include <algorithm>
#include <array>

namespace tetris_program {
namespace {

using terminal::color;
using terminal::join;

constexpr int menu_column = 4;
constexpr int menu_modes = 5;

int cycled(std::ptrdiff_t index, int step, std::ptrdiff_t count) {
    return static_cast<int>((index + step + count) % count);
}

std::string_view about_mode(const game_choice& choice) {
    switch (choice.mode) {
    case game_mode::sprint: return "Clear 40 rows as fast as you can";
    case game_mode::ultra: return "Score all that you can in two minutes";
    case game_mode::dig: return "Clear all the garbage as fast as you can";
    case game_mode::versus: return "Bury the bot before it buries you";
    default: break;
    }
    if (choice.game == &tgm) return "Score all that you can by level 999";
    return choice.game == &nes || choice.game == &classic ? "Score until you reach the top"
                                                          : "Score all that you can in 150 rows";
}

std::string_view about_rules(const rules& game) {
    if (&game == &classic) return "No hold or kicks, and a surprise piece";
    if (&game == &league) return "Today's versus: half turns, all spins, surges";
    if (&game == &nes) return "The console's: no hold, kicks or hard drop";
    if (&game == &tgm) return "The arcade's: gravity rises to 20 rows a tick";
    return "The modern game: hold, kicks and T-spins";
}

std::string about_opponent(const bot_strength& bot) {
    return join("Up to ", terminal::fixed(1.0 * ticks_per_second / bot.ticks_per_piece, 1), " pieces a second");
}

} // namespace

menu::menu(const game_choice& start) : choice_(start) {
    if (choice_.mode == game_mode::endless) choice_.mode = game_mode::marathon;
}

void menu::handle(const terminal::input& pressed) {
    using kind = terminal::input::kind;
    if (pressed.is(kind::up) || pressed.is(kind::down))
        item_ = static_cast<item>(cycled(static_cast<int>(item_), pressed.is(kind::up) ? -1 : 1, items()));
    if (pressed.is(kind::left) || pressed.is(kind::right)) change(pressed.is(kind::left) ? -1 : 1);
}

void menu::change(int step) {
    const auto& sets = rule_sets();
    const level_range levels = levels_of(*choice_.game);
    switch (item_) {
    case item::mode:
        choice_.mode = static_cast<game_mode>(cycled(static_cast<int>(choice_.mode), step, menu_modes));
        break;
    case item::rules:
        choice_.game =
            sets.begin()[cycled(std::ranges::find(sets, choice_.game) - sets.begin(), step, std::ssize(sets))];
        choice_.level = levels_of(*choice_.game).first;
        break;
    case item::level:
        choice_.level = levels.first + levels.step * cycled((choice_.level - levels.first) / levels.step, step,
                                                            (levels.last - levels.first) / levels.step + 1);
        break;
    case item::opponent:
        choice_.opponent = opponents.data() + cycled(choice_.opponent - opponents.data(), step, std::ssize(opponents));
        break;
    }
}

void menu::draw(terminal::canvas& page, const best_results& results) const {
    page.write(menu_column, 1, "cellfall", {.ink = color::cyan, .bold = true});
    draw_items(page);
    int column = menu_column;
    for (const auto& [key, action] : {terminal::key_help{page.either("↑ ↓", "Up Down"), "choose"},
                                      {page.either("← →", "Left Right"), "change"},
                                      {"Enter", "play"},
                                      {"Q", "quit"}})
        column = page.write(page.write(column, 8, key, terminal::strong) + 1, 8, action, terminal::faint) + 4;
    draw_results(page, results);
    if (!results.notices().empty()) page.write_wrapped(menu_column, 19, 72, results.notices().back(), {color::yellow});
}

void menu::draw_items(terminal::canvas& page) const {
    const std::array<std::array<std::string, 3>, 4> rows{{
        {"Mode", std::string(choice_.mode_name()), std::string(about_mode(choice_))},
        {"Rules", std::string(choice_.game->name), std::string(about_rules(*choice_.game))},
        {"Level", std::to_string(choice_.level),
         choice_.game == &league ? "Multiplies points; only level 1 sets bests" : "The level to start at"},
        {"Opponent", std::string(choice_.opponent->name), about_opponent(*choice_.opponent)},
    }};
    for (int i = 0; i < items(); ++i) {
        const auto& [label, value, about] = rows.at(static_cast<std::size_t>(i));
        const bool picked = i == static_cast<int>(item_);
        page.write(menu_column, 3 + i, label);
        if (picked) page.write(menu_column + 10, 3 + i, "<           >", {.ink = color::yellow, .bold = true});
        page.write(menu_column + 12, 3 + i, value, {.ink = picked ? color::yellow : color::plain, .bold = true});
        page.write(menu_column + 26, 3 + i, about, terminal::faint);
    }
}

void menu::draw_results(terminal::canvas& page, const best_results& results) const {
    constexpr int top = 11;
    const auto write_cell = [&](int place, int line, std::string_view text, terminal::style look) {
        page.write(menu_column + 26 + 11 * place - static_cast<int>(text.size()), line, text, look);
    };
    page.write(menu_column, top, "BEST RESULTS", terminal::faint);
    for (int row = 0; row < menu_modes; ++row) {
        game_choice each = choice_;
        each.mode = static_cast<game_mode>(row);
        const int end = page.write(menu_column, top + 2 + row, each.mode_name());
        if (each.mode == game_mode::versus) page.write(end + 1, top + 2 + row, each.opponent->name);
        for (int place = 0; const rules* const game : rule_sets()) {
            each.game = game;
            const auto best = results.best(each.kind());
            const bool picked = each.mode == choice_.mode && game == choice_.game;
            write_cell(place, top, game->name, terminal::faint);
            write_cell(place++, top + 2 + row, best ? each.result_text(*best) : "-",
                       {.ink = picked ? color::yellow : color::plain, .bold = picked});
        }
    }
}

} // namespace tetris_program
