// The book `blast`, for tap mode: rockets, bombs and a disco ball that combine by touch; balloons, crates and ducks.
#pragma once

#include <cellfall/match3/board.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline rule_book blast_book() {
    const effect_step row{.rows = 1};
    const effect_step column{.columns = 1};
    const std::vector<std::string> rockets{"row_rocket", "column_rocket"};
    const std::vector<grid> four{{"XXXX"}};
    const hit_by beside_or_blast{.match_beside = true, .blast = true};
    rule_book book{.specials = {{.name = "disco_ball",
                                 .letter = '*',
                                 .made_by = {{"XXXXX"}},
                                 .group = 9,
                                 .matches = false,
                                 .effect = {{.color = step_color::own, .beside = true}}},
                                {.name = "bomb",
                                 .letter = 'B',
                                 .made_by = {{"X..", "X..", "XXX"}, {"XXX", ".X.", ".X."}, {".X.", "XXX", ".X."}},
                                 .group = 7,
                                 .colored = false,
                                 .effect = {{.area = grid(3, "XXX")}}},
                                {.name = "row_rocket",
                                 .letter = '-',
                                 .made_by = four,
                                 .group = 5,
                                 .when = made_when::random,
                                 .colored = false,
                                 .effect = {row}},
                                {.name = "column_rocket",
                                 .letter = '|',
                                 .made_by = four,
                                 .group = 5,
                                 .when = made_when::random,
                                 .colored = false,
                                 .effect = {column}}},
                   .combos = {{{"disco_ball"}, {"disco_ball"}, {{.board = true}}},
                              {{"disco_ball"}, {"bomb"}, {{.color = step_color::own, .into = {"bomb"}}}},
                              {{"disco_ball"}, rockets, {{.color = step_color::own, .into = rockets}}},
                              {{"bomb"}, {"bomb"}, {{.area = grid(7, "XXXXXXX")}}},
                              {{"bomb"}, rockets, {{.rows = 3}, {.columns = 3}}},
                              {rockets, rockets, {row, column}}},
                   .blockers = {{.name = "balloon", .falls = true, .hit_by = beside_or_blast},
                                {.name = "duck", .falls = true, .hit_by = {.exit = true}},
                                {.name = "crate", .hit_by = beside_or_blast}},
                   .touch_combos = true};
    for (special_traits& each : book.specials) each.fires_on = {.tap = true, .swap = true};
    for (int color = 0; color < max_colors; ++color)
        book.blockers.push_back({.name = "crate_" + std::to_string(color), .hit_by = beside_or_blast, .color = color});
    return book;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
