// The book of a level that names none: lines, bombs and colour bombs.
#pragma once

#include <cellfall/match3/book.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline rule_book standard_book() {
    const grid three_by_three(3, "XXX");
    const grid five_by_five(5, "XXXXX");
    return {
        .specials = {{.name = "color_bomb",
                      .letter = '*',
                      .made_by = {{"XXXXX"}},
                      .group = 9,
                      .colored = false,
                      .fires_on = {.swap = true},
                      .effect = {{.color = step_color::partner}}},
                     {.name = "bomb",
                      .letter = 'B',
                      .made_by = {{"X..", "X..", "XXX"}, {"XXX", ".X.", ".X."}, {".X.", "XXX", ".X."}},
                      .group = 7,
                      .effect = {{.area = three_by_three}}},
                     {.name = "row",
                      .letter = '-',
                      .made_by = {{"XXXX"}},
                      .group = 5,
                      .when = made_when::tall,
                      .effect = {{.rows = 1}}},
                     {.name = "column",
                      .letter = '|',
                      .made_by = {{"XXXX"}},
                      .group = 5,
                      .when = made_when::wide,
                      .effect = {{.columns = 1}}}},
        .combos = {{{"color_bomb"}, {"color_bomb"}, {{.board = true}}},
                   {{"color_bomb"}, {"row", "column", "bomb"}, {{.color = step_color::partner, .into = {"partner"}}}},
                   {{"bomb"}, {"bomb"}, {{.area = five_by_five}}},
                   {{"bomb"}, {"row", "column"}, {{.rows = 3}, {.columns = 3}}},
                   {{"row", "column"}, {"row", "column"}, {{.rows = 1}, {.columns = 1}}}}};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
