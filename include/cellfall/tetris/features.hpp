// The features by which a one-piece controller judges a move, and the published weights for them.
#pragma once

#include <cellfall/core/config.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The features of a move, or a weight for each. Those of the field are taken after rows are cleared.
struct features {
    int landing_height = 0;     ///< The middle of the piece's rows: as a feature in half rows, as a weight per row.
    int eroded_cells = 0;       ///< Rows cleared, times the piece's cells in them.
    int row_transitions = 0;    ///< Changes between filled and empty along each row; the walls are filled.
    int column_transitions = 0; ///< The same up each column; the floor is filled, and the space above is empty.
    int holes = 0;              ///< Empty cells with a filled one anywhere above.
    int wells = 0;              ///< For each empty cell between two solid ones, 1 and the run of empty cells below it.
    int well_runs = 0;          ///< d (d + 1) / 2 for each run of d empty cells down from its topmost such cell.
    int hole_depth = 0;         ///< Filled cells with an empty one anywhere below.
    int rows_with_holes = 0;
    int diversity = 0; ///< How many of -2 to 2 occur as the difference of neighbouring columns' heights.

    friend constexpr bool operator==(const features&, const features&) = default;
};

// The weights, times 100, of Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist (JMLR 2015).
inline constexpr features dellacherie{.landing_height = -100,
                                      .eroded_cells = 100,
                                      .row_transitions = -100,
                                      .column_transitions = -100,
                                      .holes = -400,
                                      .wells = -100};
inline constexpr features bcts{.landing_height = -1263,
                               .eroded_cells = 660,
                               .row_transitions = -922,
                               .column_transitions = -1977,
                               .holes = -1308,
                               .wells = -1049,
                               .hole_depth = -161,
                               .rows_with_holes = -2404};
inline constexpr features dt10{.landing_height = -218,
                               .eroded_cells = 242,
                               .row_transitions = -217,
                               .column_transitions = -331,
                               .holes = 95,
                               .well_runs = -222,
                               .hole_depth = -81,
                               .rows_with_holes = -965,
                               .diversity = 127};
inline constexpr features dt20{.landing_height = -268,
                               .eroded_cells = 138,
                               .row_transitions = -241,
                               .column_transitions = -632,
                               .holes = 203,
                               .well_runs = -271,
                               .hole_depth = -43,
                               .rows_with_holes = -948,
                               .diversity = 89};

}}} // namespace cellfall::CELLFALL_ABI::tetris
