// How the classic beam solver ranks a state. docs/solvers.md tells how the numbers were found.
#pragma once

#include <cellfall/tetris/stack_feature.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

struct drop_weights {
    stack_weights stack{};
    int points = 0;        // for each point
    int ready_pairs = 0;   // for the square of the ready rows, up to four of them
    int danger = 0;        // for the square of the rows by which the stack is over half the height
    int center_danger = 0; // the same for its middle columns, where pieces appear
};

/// The queue is known, so the solver changes its ways before large pieces come.
struct drop_style {
    drop_weights calm{};
    drop_weights pressed{};
    int ending = 0; // added to `points` for each of the last eight pieces that has gone

    /// The pressure is from 0 to 256.
    [[nodiscard]] constexpr drop_weights at(int pressure, int pieces_left) const noexcept {
        const auto between = [&](int low, int high) { return low + (high - low) * pressure / 256; };
        drop_weights mixed{.points = between(calm.points, pressed.points) + ending * std::max(8 - pieces_left, 0),
                           .ready_pairs = between(calm.ready_pairs, pressed.ready_pairs),
                           .danger = between(calm.danger, pressed.danger),
                           .center_danger = between(calm.center_danger, pressed.center_danger)};
        for (int i = 0; i < stack_feature_count; ++i) {
            const auto which = static_cast<stack_feature>(i);
            mixed.stack[which] = between(calm.stack[which], pressed.stack[which]);
        }
        return mixed;
    }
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

inline constexpr drop_style drop_for_survival{drop_survival_weights, drop_survival_weights};

inline constexpr drop_style drop_for_score{
    .calm = {.stack = {{stack_feature::row_transitions, -1666},
                       {stack_feature::column_transitions, -1829},
                       {stack_feature::holes, 41},
                       {stack_feature::hole_depth, -48},
                       {stack_feature::rows_with_holes, -2111},
                       {stack_feature::cells, 505},
                       {stack_feature::height, 868},
                       {stack_feature::roughness, -602},
                       {stack_feature::tidy_cells, 86},
                       {stack_feature::holed_cells, 12},
                       {stack_feature::ready_rows, -258},
                       {stack_feature::center_height, -95},
                       {stack_feature::overhangs, -294},
                       {stack_feature::cover_gaps, -92},
                       {stack_feature::steps, 83},
                       {stack_feature::pits, -419},
                       {stack_feature::well_depth, 18},
                       {stack_feature::wall_well_depth, 130}},
             .points = 4367,
             .ready_pairs = 478,
             .danger = -68,
             .center_danger = -353},
    .pressed = {.stack = {{stack_feature::row_transitions, -896},
                          {stack_feature::column_transitions, -2918},
                          {stack_feature::holes, -126},
                          {stack_feature::hole_depth, -17},
                          {stack_feature::rows_with_holes, -2220},
                          {stack_feature::cells, -227},
                          {stack_feature::height, 1150},
                          {stack_feature::roughness, -338},
                          {stack_feature::tidy_cells, 36},
                          {stack_feature::holed_cells, -69},
                          {stack_feature::ready_rows, 134},
                          {stack_feature::center_height, 285},
                          {stack_feature::overhangs, -684},
                          {stack_feature::cover_gaps, 249},
                          {stack_feature::steps, 80},
                          {stack_feature::pits, 336},
                          {stack_feature::well_depth, 546},
                          {stack_feature::wall_well_depth, -595}},
                .points = 4344,
                .ready_pairs = -223,
                .danger = -170,
                .center_danger = -222},
    .ending = 221,
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
