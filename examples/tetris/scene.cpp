// Draws a game: the well in the middle, hold and score on its left, previews and keys on its right.
#include "tetris/scene.hpp"

#include "terminal/console.hpp"

#include <algorithm>
#include <array>

namespace tetris_program {
namespace {

using terminal::canvas;
using terminal::color;
using terminal::faint;
using terminal::strong;

constexpr int panel_column = 1;
constexpr int well_column = 20;
constexpr int well_width = 20;
constexpr int next_column = 43;
constexpr int keys_column = 60;

color color_of(std::optional<piece> owner) {
    constexpr std::array colors{color::cyan,   color::yellow, color::red,    color::green,
                                color::purple, color::blue,   color::orange, color::pink};
    return owner ? colors.at(static_cast<std::size_t>(*owner)) : color::gray;
}

/// Places a grid on the canvas: each cell is two columns wide, and y grows upward from `floor_line`.
struct grid_view {
    canvas& page;
    int column;
    int floor_line;
    int rows;

    void put(point at, std::string_view text, terminal::style look) const {
        if (at.y < rows) page.write(column + 2 * at.x, floor_line - at.y, text, look);
    }

    void block(point at, color paint) const {
        if (page.can().colors) {
            put(at, page.either(" ▕", " |"), {.ink = color::night, .paper = paint, .underline = true});
        } else {
            put(at, "[]", {});
        }
    }
};

void draw_stack(const grid_view& well, const scene& now, int dotted_rows) {
    for (int y = 0; y < dotted_rows; ++y) {
        for (int x = 0; x < now.game->width; ++x) well.put({x, y}, well.page.either(" ·", " ."), {color::shadow});
    }
    for (const tile& each : now.stack) {
        const bool lost = now.state != game_state::playing && now.state != game_state::out_of_pieces;
        well.block(each.at, lost ? color::shadow : color_of(each.owner));
    }
}

void draw_well(const grid_view& well, const scene& now, const afterglow& glow) {
    const int visible = now.game->visible_height;
    well.page.frame(well.column, well.floor_line - visible + 1, well_width, visible);
    if (well.rows > visible) well.page.write(well.column, well.floor_line - visible, std::string(well_width, ' '));
    draw_stack(well, now, visible);
    const auto outline = [&](const std::optional<location>& where, std::string_view text, color ink) {
        if (!where) return;
        for (const point at : now.game->pieces.cells(*where)) well.put(at, text, {ink});
    };
    if (now.current) outline(now.ghost, well.page.either("░░", "::"), color_of(now.current->piece));
    outline(now.hint, "<>", color::plain);
    for (int y = 0; y < visible; ++y) {
        if ((glow.flashing_rows() >> y & 1) != 0)
            well.put({0, y}, std::string(well_width, '='), {color::white, color::white});
    }
    if (!now.current) return;
    for (const point at : now.game->pieces.cells(*now.current)) well.block(at, color_of(now.current->piece));
}

/// Returns the line after the piece.
int draw_piece(canvas& page, int column, int line, const shape& form, color paint) {
    const grid_view box{page, column, line + form.height - 1, form.height};
    for (const point at : form.cells(-form.corner)) box.block(at, paint);
    return line + form.height;
}

void draw_panel(canvas& page, const scene& now, const afterglow& glow) {
    if (now.game->settings.hold) page.write(panel_column, 2, "HOLD", faint);
    if (now.held)
        draw_piece(page, panel_column, 4, now.game->pieces[*now.held].shapes[0],
                   now.can_hold ? color_of(now.held) : color::gray);
    int line = 8;
    for (const auto& [label, value] : {std::pair<const char*, std::int64_t>{"SCORE", now.score},
                                       {"LINES", now.lines},
                                       {"LEVEL", now.level},
                                       {"PIECES", now.pieces}}) {
        const std::string digits = terminal::grouped(value);
        page.write(panel_column, line, label, faint);
        page.write(well_column - 3 - static_cast<int>(digits.size()), line, digits, strong);
        line += 2;
    }
    for (const std::string& word : glow.words())
        page.write(panel_column, ++line, word, {.ink = color::yellow, .bold = true});
}

/// Each row as a number beside it, and then the two bitboards' limbs, highest first.
void draw_hex(const grid_view& well, const scene& now) {
    canvas& page = well.page;
    std::array<std::uint64_t, 64> field_rows{};
    std::array<std::uint64_t, 64> piece_rows{};
    for (const tile& each : now.stack) field_rows.at(static_cast<std::size_t>(each.at.y)) |= 1U << each.at.x;
    for (const point at : now.current ? now.game->pieces.cells(*now.current) : shape::cell_list{}) {
        piece_rows.at(static_cast<std::size_t>(at.y)) |= 1U << at.x;
    }
    const auto column_of = [&](int column, const char* label, const auto& rows, color ink) {
        page.write(column, well.floor_line + 1, label, faint);
        for (int y = 0; y < well.rows; ++y) {
            const std::uint64_t bits = rows.at(static_cast<std::size_t>(y));
            page.write(column + 1, well.floor_line - y, wide_word<12, scalar>(bits).to_hex(),
                       {bits == 0 ? color::shadow : ink});
        }
    };
    column_of(next_column, "field", field_rows, color::plain);
    column_of(next_column + 7, "piece", piece_rows, color::yellow);
    int line = 1;
    for (const auto& [label, hex] : {std::pair{"FIELD BITBOARD", &now.field_hex}, {"PIECE BITBOARD", &now.piece_hex}}) {
        page.write(keys_column, line, label, faint);
        line = page.write_wrapped(keys_column, line + 1, 16, *hex) + 1;
    }
    terminal::write_keys(page, keys_column, line, {{"B", "hide bits"}});
}

} // namespace

void afterglow::note(const outcome& locked) {
    if (locked.lines == 0 && locked.placement.spin == spin::none) return;
    last_ = locked;
    age_ = 0;
}

std::vector<std::string> afterglow::words() const {
    constexpr std::array clears{"SINGLE", "DOUBLE", "TRIPLE", "TETRIS"};
    std::vector<std::string> words;
    if (age_ > std::int64_t{2} * ticks_per_second) return words;
    if (last_.reward.back_to_back) words.emplace_back("BACK-TO-BACK");
    if (last_.placement.spin != spin::none)
        words.emplace_back(last_.placement.spin == spin::mini ? "MINI T-SPIN" : "T-SPIN");
    if (last_.lines > 4) words.push_back(std::to_string(last_.lines) + " ROWS");
    if (last_.lines >= 1 && last_.lines <= 4) words.emplace_back(clears.at(static_cast<std::size_t>(last_.lines - 1)));
    if (last_.reward.combo > 0) words.push_back("COMBO " + std::to_string(last_.reward.combo));
    if (last_.perfect_clear) words.emplace_back("PERFECT CLEAR");
    return words;
}

void draw(canvas& page, const scene& now, const afterglow& glow, const overlay& extras) {
    const grid_view well{page, well_column, 21, std::min(now.game->height, 22)};
    page.write(panel_column, 0, extras.title, {.ink = color::cyan, .bold = true});
    draw_well(well, now, glow);
    draw_panel(page, now, glow);
    if (extras.hex) {
        draw_hex(well, now);
    } else {
        int line = 3;
        page.write(next_column, 2, "NEXT", faint);
        for (const piece next : now.preview) {
            if (line < 19)
                line = std::max(line + 3, draw_piece(page, next_column, line + 1, now.game->pieces[next].shapes[0],
                                                     color_of(next)));
        }
        terminal::write_keys(page, keys_column, 2, extras.keys);
    }
    for (int line = 9; const std::string& text : extras.banner) {
        page.write(well_column, line, std::string(well_width, ' '), {.reverse = true});
        page.write_centered(well_column, line++, well_width, text, {.bold = true, .reverse = true});
    }
    page.write(panel_column, 23, extras.status, faint);
}

std::string draw_field(const scene& now) {
    const int rows = now.stack.empty() ? 1 : now.stack.back().at.y + 1;
    canvas page(well_width + 2, rows + 1, terminal::stdout_abilities());
    page.frame(1, 0, well_width, rows);
    const grid_view well{page, 1, rows - 1, rows};
    draw_stack(well, now, rows);
    for (const tile& each : now.stack) {
        const char letter = each.owner ? now.game->pieces[*each.owner].letter : '#';
        if (!page.can().colors) well.put(each.at, std::string(2, letter), {});
    }
    return page.to_text();
}

std::string name_of(game_state state) {
    constexpr std::array names{"playing", "block out", "lock out", "garbage out", "out of pieces"};
    return names.at(static_cast<std::size_t>(state));
}

} // namespace tetris_program
