// A level: break the stone and the ice in 25 moves.
#pragma once

#include <cellfall/match3.hpp>

namespace match3 = cellfall::match3;

inline match3::level courtyard() {
    return {.fill = "slide",
            .moves = 25,
            .specials = true,
            .grid = {"#......#", //
                     "........", //
                     "..I..I..", //
                     "........", //
                     "........", //
                     "..I..I..", //
                     "........", //
                     "SS.SS.SS"},
            .goals = {{.type = "stone"}, {.type = "ice"}}};
}
