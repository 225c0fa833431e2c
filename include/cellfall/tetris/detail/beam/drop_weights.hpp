// How the classic beam solver ranks a state. docs/solvers.md tells how the numbers were found.
#pragma once

#include <cellfall/tetris/stack_feature.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

struct drop_weights {
    stack_weights stack{};
    int points = 0;      // for each point
    int ready_pairs = 0; // for the square of the ready rows, up to four of them
    int danger = 0;      // for the square of the rows by which the stack is over half the height
};

inline constexpr drop_weights drop_score_weights{
    .stack = {{stack_feature::row_transitions, -1156},
              {stack_feature::column_transitions, -1888},
              {stack_feature::holes, -8},
              {stack_feature::hole_depth, 54},
              {stack_feature::rows_with_holes, -1656},
              {stack_feature::cells, 181},
              {stack_feature::height, 164},
              {stack_feature::roughness, -413},
              {stack_feature::tidy_cells, 93},
              {stack_feature::holed_cells, 8},
              {stack_feature::ready_rows, 226}},
    .points = 3291,
    .ready_pairs = 45,
    .danger = -323,
};

inline constexpr drop_weights drop_survival_weights{
    .stack = {{stack_feature::row_transitions, -825},
              {stack_feature::column_transitions, -647},
              {stack_feature::holes, -137},
              {stack_feature::hole_depth, 4},
              {stack_feature::rows_with_holes, -1904},
              {stack_feature::cells, -183},
              {stack_feature::height, -13},
              {stack_feature::roughness, 9},
              {stack_feature::holed_cells, -16},
              {stack_feature::ready_rows, 39}},
    .ready_pairs = 35,
    .danger = -14,
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
