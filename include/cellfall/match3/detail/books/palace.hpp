// The book `palace`: colourless rockets, TNT and propellers that fire on a tap or a swap; boxes, cupboards and
// mailboxes.
#pragma once

#include <cellfall/match3/board.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline rule_book palace_book() {
    const effect_step row{.rows = 1};
    const effect_step column{.columns = 1};
    const effect_step explosion{.area = grid(5, "XXXXX")};
    const effect_step take_off{.area = {".X.", "XXX", ".X."}};
    const std::vector<std::string> rockets{"row_rocket", "column_rocket"};
    const std::vector<grid> four{{"XXXX"}};
    const hit_by beside_or_blast{.match_beside = true, .blast = true};
    rule_book book{
        .specials =
            {{.name = "color_bomb",
              .letter = '*',
              .made_by = {{"XXXXX"}},
              .group = 9,
              .effect = {{.color = step_color::partner, .beside = true}}},
             {.name = "tnt",
              .letter = 'T',
              .made_by = {{"X..", "X..", "XXX"}, {"XXX", ".X.", ".X."}, {".X.", "XXX", ".X."}},
              .group = 7,
              .effect = {explosion}},
             {.name = "row_rocket",
              .letter = '-',
              .made_by = four,
              .group = 5,
              .when = made_when::tall,
              .effect = {row}},
             {.name = "column_rocket",
              .letter = '|',
              .made_by = four,
              .group = 5,
              .when = made_when::wide,
              .effect = {column}},
             {.name = "propeller", .letter = 'P', .made_by = {{"XX", "XX"}}, .effect = {take_off, {.seek = 1}}}},
        .combos = {{{"color_bomb"}, {"color_bomb"}, {{.board = true}}},
                   {{"color_bomb"}, rockets, {{.color = step_color::commonest, .into = rockets}}},
                   {{"color_bomb"}, {"tnt", "propeller"}, {{.color = step_color::commonest, .into = {"partner"}}}},
                   {{"tnt"}, {"tnt"}, {{.area = grid(9, "XXXXXXXXX")}}},
                   {{"tnt"}, rockets, {{.rows = 3}, {.columns = 3}}},
                   {rockets, rockets, {row, column}},
                   {{"propeller"}, {"propeller"}, {take_off, {.seek = 3}}},
                   {{"propeller"}, {"tnt"}, {take_off, {.seek = 1, .then = {explosion}}}},
                   {{"propeller"}, {"row_rocket"}, {take_off, {.seek = 1, .then = {row}}}},
                   {{"propeller"}, {"column_rocket"}, {take_off, {.seek = 1, .then = {column}}}}},
        .blockers = {{.name = "box", .hit_by = beside_or_blast},
                     {.name = "cupboard", .hit_by = beside_or_blast, .size = {2, 2}},
                     {.name = "mailbox", .hit_by = beside_or_blast, .endless = true}},
        .finale = "row_rocket"};
    for (special_traits& each : book.specials) {
        each.colored = false;
        each.fires_on = {.tap = true, .swap = true};
    }
    for (int color = 0; color < max_colors; ++color)
        book.blockers.push_back({.name = "box_" + std::to_string(color), .hit_by = beside_or_blast, .color = color});
    return book;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
