// The well is in the middle, with the hold and the numbers on its left. On its right are the previews, and then the
// keys or the opponent's well.
#include "tetris/game_screen.hpp"

#include "terminal/console.hpp"
#include "tetris/well_view.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace tetris_program {
namespace {

using terminal::canvas;
using terminal::color;
using terminal::faint;
using terminal::strong;

constexpr int panel_column = 1;
constexpr int panel_end = 17;
constexpr int well_column = 20;
constexpr int next_column = 43;
constexpr int keys_column = 56;
constexpr int opponent_column = 58;
constexpr int limbs_column = 60;
constexpr int last_line = 23;

std::vector<figure> figures_of(const standing& now, const overlay& extras) {
    std::vector<figure> figures{{"SCORE", terminal::grouped(now.score)},
                                {"LINES", terminal::grouped(now.lines)},
                                {"LEVEL", terminal::grouped(now.level)},
                                {"PIECES", terminal::grouped(now.pieces)},
                                {"ATTACK", terminal::grouped(now.attack)}};
    if (extras.timed) {
        const double seconds =
            static_cast<double>(std::max<std::int64_t>(now.ticks, ticks_per_second)) / ticks_per_second;
        figures.push_back({"PPS", terminal::fixed(now.pieces / seconds, 2)});
        figures.push_back({"TIME", clock_text(now.ticks)});
    }
    figures.insert(figures.end(), extras.figures.begin(), extras.figures.end());
    return figures;
}

void draw_panel(canvas& page, const scene& now, const afterglow& glow, const overlay& extras) {
    page.write(panel_column, 0, extras.title, {.ink = color::cyan, .bold = true});
    page.write(panel_column, 1, extras.subtitle, {color::cyan});
    if (now.has_hold) page.write(panel_column, 3, "HOLD", faint);
    if (now.held) draw_piece(page, panel_column, 5, *now.game, *now.held, now.can_hold);
    int line = 8;
    for (const auto& [label, value] : figures_of(now.standing, extras)) {
        page.write(panel_column, line, label, faint);
        page.write(panel_end - static_cast<int>(value.size()), line++, value, strong);
    }
    for (const std::string& word : glow.words(*now.game))
        page.write(panel_column, ++line, word, {.ink = color::yellow, .bold = true});
}

void draw_previews(canvas& page, const scene& now) {
    page.write(next_column, 3, "NEXT", faint);
    for (int line = 4; const piece next : now.preview) {
        if (line < 19) line = std::max(line + 3, draw_piece(page, next_column, line + 1, *now.game, next));
    }
}

/// Keys may have long names, so they take what room the actions leave.
void draw_help(canvas& page, const std::vector<help_line>& help) {
    int widest = 7;
    for (const help_line& each : help) widest = std::clamp(page.write(0, -1, each.keys), widest, 12);
    for (int line = 3; const help_line& each : help) {
        page.write_clipped(keys_column, line, widest, each.keys, strong);
        page.write(keys_column + widest + 1, line++, each.action, faint);
    }
}

void draw_opponent(canvas& page, const opponent_view& opponent) {
    draw_well(page, opponent_column, opponent.now, opponent.flash);
    page.write_centered(opponent_column, last_line, well_width, " " + opponent.caption + " ");
}

/// Each row as a number beside it, and then the two bitboards' limbs, highest first.
void draw_hex(canvas& page, const scene& now, std::string_view key) {
    std::array<std::uint64_t, 64> field_rows{};
    std::array<std::uint64_t, 64> piece_rows{};
    for (const tile& each : now.stack) field_rows.at(static_cast<std::size_t>(each.at.y)) |= 1U << each.at.x;
    for (const point at : now.current ? now.game->pieces.cells(*now.current) : shape::cell_list{}) {
        piece_rows.at(static_cast<std::size_t>(at.y)) |= 1U << at.x;
    }
    const auto column_of = [&](int column, const char* label, const auto& rows, color ink) {
        page.write(column, 0, label, faint);
        for (int y = 0; y < std::min(now.game->height, floor_line); ++y) {
            const std::uint64_t bits = rows.at(static_cast<std::size_t>(y));
            page.write(column + 1, floor_line - y, wide_word<12, scalar>(bits).to_hex(),
                       {bits == 0 ? color::shadow : ink});
        }
    };
    column_of(next_column, "field", field_rows, color::plain);
    column_of(next_column + 7, "piece", piece_rows, color::yellow);
    int line = 1;
    for (const auto& [label, hex] : {std::pair{"FIELD BITBOARD", &now.field_hex}, {"PIECE BITBOARD", &now.piece_hex}}) {
        page.write(limbs_column, line, label, faint);
        line = page.write_wrapped(limbs_column, line + 1, 16, *hex) + 1;
    }
    if (!key.empty()) terminal::write_keys(page, limbs_column, line, {{key, "hide bits"}});
}

} // namespace

void draw(canvas& page, const scene& now, const afterglow& glow, const overlay& extras) {
    draw_well(page, well_column, now, glow.flash());
    draw_panel(page, now, glow, extras);
    if (extras.hex) {
        draw_hex(page, now, extras.hex_key);
    } else {
        draw_previews(page, now);
        page.write_wrapped(next_column, 20, extras.opponent ? 12 : page.columns() - next_column - 1, extras.notice,
                           {color::yellow});
        if (extras.opponent) {
            draw_opponent(page, *extras.opponent);
        } else {
            draw_help(page, extras.help);
        }
    }
    for (int line = 12 - static_cast<int>(extras.banner.size()) / 2; const std::string& text : extras.banner) {
        page.write(well_column, line, std::string(well_width, ' '), {.reverse = true});
        page.write_centered(well_column, line++, well_width, text, {.bold = true, .reverse = true});
    }
    const int length = page.write(0, -1, extras.status);
    page.write(std::min(next_column, page.columns() - 1 - length), last_line, extras.status, faint);
}

} // namespace tetris_program
