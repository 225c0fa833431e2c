// The book `sweets`: stripes, a wrapped item that bursts twice, fish, time bombs, chocolate and liquorice.
#pragma once

#include <cellfall/match3/book.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline rule_book sweets_book() {
    const effect_step row{.rows = 1};
    const effect_step column{.columns = 1};
    const effect_step burst{.area = grid(3, "XXX")};
    const effect_step wide_burst{.area = grid(5, "XXXXX")};
    const std::vector<std::string> stripes{"row", "column"};
    const std::vector<grid> four{{"XXXX"}};
    const hit_by beside_or_blast{.match_beside = true, .blast = true};
    return {.specials =
                {{.name = "color_bomb",
                  .letter = '*',
                  .made_by = {{"XXXXX"}},
                  .group = 9,
                  .colored = false,
                  .fires_on = {.swap = true},
                  .effect = {{.color = step_color::partner, .beside = true}}},
                 {.name = "wrapped",
                  .letter = 'W',
                  .made_by = {{"X..", "X..", "XXX"}, {"XXX", ".X.", ".X."}, {".X.", "XXX", ".X."}},
                  .group = 7,
                  .effect = {burst, {.again = {burst}}}},
                 {.name = "row", .letter = '-', .made_by = four, .group = 5, .when = made_when::tall, .effect = {row}},
                 {.name = "column",
                  .letter = '|',
                  .made_by = four,
                  .group = 5,
                  .when = made_when::wide,
                  .effect = {column}},
                 {.name = "fish", .letter = 'F', .made_by = {{"XX", "XX"}}, .effect = {{.seek = 1}}},
                 {.name = "time_bomb", .letter = 'T', .timer = 15, .points = 100}},
            .combos = {{{"color_bomb"}, {"color_bomb"}, {{.board = true}}},
                       {{"color_bomb"}, stripes, {{.color = step_color::partner, .into = stripes}}},
                       {{"color_bomb"}, {"wrapped", "fish"}, {{.color = step_color::partner, .into = {"partner"}}}},
                       {{"wrapped"}, {"wrapped"}, {wide_burst, {.again = {wide_burst}}}},
                       {{"wrapped"}, stripes, {{.rows = 3}, {.columns = 3}}},
                       {stripes, stripes, {row, column}},
                       {{"fish"}, {"fish"}, {{.seek = 3}}},
                       {{"fish"}, {"wrapped"}, {{.seek = 1, .then = {burst}}}},
                       {{"fish"}, {"row"}, {{.seek = 1, .then = {row}}}},
                       {{"fish"}, {"column"}, {{.seek = 1, .then = {column}}}}},
            .blockers = {
                {.name = "chocolate", .hit_by = beside_or_blast, .spreads = true},
                {.name = "liquorice", .falls = true, .hit_by = beside_or_blast, .swaps = true, .stops_lines = true},
                {.name = "collectible", .falls = true, .hit_by = {.exit = true}, .swaps = true}}};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
