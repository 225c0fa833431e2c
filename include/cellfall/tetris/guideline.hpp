// The guideline rules: the modern game, with SRS and its variants.
#pragma once

#include <cellfall/tetris/detail/rules/srs_kicks.hpp>
#include <cellfall/tetris/rules.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Their centres are those of the Tetris Bot Protocol.
inline constexpr piece_set tetrominoes{
    piece_definition::rotating('I', "#@##"),    piece_definition::rotating('O', "##/@#"),
    piece_definition::rotating('Z', "##./.@#"), piece_definition::rotating('S', ".##/#@."),
    piece_definition::rotating('T', ".#./#@#"), piece_definition::rotating('J', "#../#@#"),
    piece_definition::rotating('L', "..#/#@#"),
};

/// These three suit only `tetrominoes`: their I and O have kicks that make up for a centre that is not the middle.
inline constexpr rotation_system srs = detail::srs_family(true);
inline constexpr rotation_system srs_plus = srs.with('I', detail::symmetric_i_table());

/// Tetrominoes turn in place, as on SRS's first try.
inline constexpr rotation_system no_kicks = detail::srs_family(false);

inline constexpr rules guideline{.name = "guideline",
                                 .width = 10,
                                 .height = 40,
                                 .visible_height = 20,
                                 .pieces = tetrominoes,
                                 .rotation = srs,
                                 .spins = spin_rule::t};

}}} // namespace cellfall::CELLFALL_ABI::tetris
