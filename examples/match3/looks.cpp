// The tiles. Each colour has a symbol too, so that the game needs no colour to be played.
#include "match3/looks.hpp"

#include "terminal/console.hpp"

#include <array>

namespace match3_program {
namespace {

struct color_look {
    const char* name;
    const char* symbol;
    const char* ascii;
    color ink;
    color face;
    color lip;
};

const color_look& look_of(int index) {
    static constexpr std::array<color_look, max_colors> looks{{
        {"red", "♥", "@", color::white, color::red, color::dark_red},
        {"green", "♣", "&", color::black, color::green, color::dark_green},
        {"yellow", "★", "$", color::black, color::yellow, color::dark_yellow},
        {"blue", "●", "O", color::white, color::blue, color::dark_blue},
        {"purple", "◆", "X", color::white, color::purple, color::dark_purple},
        {"cyan", "▲", "A", color::black, color::cyan, color::dark_cyan},
        {"orange", "■", "H", color::black, color::orange, color::dark_orange},
        {"pink", "♠", "Z", color::black, color::pink, color::dark_pink},
    }};
    return looks.at(static_cast<std::size_t>(std::clamp(index, 0, max_colors - 1)));
}

tile item_tile(item what, const canvas& page) {
    if (what.kind == item_kind::color_bomb)
        return {std::string(page.either("✶✶✶", "***")), std::string(page.either("✶✶", "**")), color::black,
                color::white, color::gray};
    const color_look look = what.color == no_color
                                ? color_look{"", "?", "?", color::white, color::shadow, color::shadow}
                                : look_of(what.color);
    const std::string_view symbol = page.either(look.symbol, look.ascii);
    const auto between = [&](std::string_view before, std::string_view after, std::string_view mark) {
        return tile{join(before, symbol, after), join(symbol, mark), look.ink, look.face, look.lip};
    };
    switch (what.kind) {
    case item_kind::row: return between(page.either("═", "="), page.either("═", "="), page.either("↔", "-"));
    case item_kind::column: return between(page.either("║", "|"), page.either("║", "|"), page.either("↕", "|"));
    case item_kind::bomb: return between("(", ")", "*");
    default: return between(" ", " ", " ");
    }
}

std::string goal_name(const goal& wanted) {
    if (wanted.type == "color") return color_name(wanted.color);
    if (wanted.type == "collect" || wanted.type == "collectible") return "parcels";
    if (wanted.type == "run") return join(wanted.length, " in a line");
    return wanted.type == "score" ? "points" : wanted.type;
}

} // namespace

tile tile_of(const token& what, const canvas& page) {
    if (what.item) return item_tile(*what.item, page);
    if (what.blocker == blocker_id::collectible)
        return {std::string(page.either("[▼]", "[V]")), std::string(page.either("▼ ", "V ")), color::white,
                color::dark_orange, color::dark_yellow};
    const std::string grain(page.either("░", "#"));
    const std::string middle = what.layers > 1 ? join(what.layers) : grain;
    return {grain + middle + grain, grain + middle, color::black, color::gray, color::shadow};
}

std::string color_name(int index) { return look_of(index).name; }

std::string describe(const goal& wanted) {
    const std::string amount =
        wanted.type == "run" ? join(std::max(wanted.count, 1), " x") : terminal::grouped(wanted.count);
    return join(amount == "0" ? "all" : amount, ' ', goal_name(wanted));
}

void draw_goal(canvas& page, int column, int line, const goal& wanted) {
    tile icon{.text = " + ", .compact = "", .face = color::gray};
    if (wanted.type == "color") icon = tile_of({item{wanted.color}}, page);
    if (wanted.type == "stone") icon = tile_of({std::nullopt, blocker_id::stone, 1}, page);
    if (wanted.type.starts_with("collect")) icon = tile_of({std::nullopt, blocker_id::collectible, 1}, page);
    if (wanted.type == "ice") icon = {.text = "~~~", .compact = "", .ink = color::frost, .face = color::ice};
    if (wanted.type == "jelly") icon = {.text = ":::", .compact = "", .ink = color::berry, .face = color::plum};
    page.write(column, line, icon.text, {icon.ink, icon.face});
    page.write(column + 4, line, goal_name(wanted));
}

} // namespace match3_program
