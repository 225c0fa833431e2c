// One-piece controllers: a weighted sum of features picks each drop.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/eval/drop_chooser.hpp>
#include <cellfall/tetris/features.hpp>

#include <algorithm>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The features of locking a piece. It must fit.
template <const rules& Rules, backend Backend>
[[nodiscard]] features features_of(const basic_field<Rules, Backend>& before, const location& where) {
    using enum stack_feature;
    basic_field<Rules, Backend> after = before;
    const int lines = after.lock(where);
    bitboard_batch<Rules.width, Rules.height, Backend> alone;
    alone.set(0, after.cells());
    const auto found = measure_stacks<detail::published_features>(alone);
    return {.landing_height = detail::landing_height<Rules>(where),
            .eroded_cells = detail::eroded_cells(before, where, lines),
            .row_transitions = found.amount(row_transitions, 0),
            .column_transitions = found.amount(column_transitions, 0),
            .holes = found.amount(holes, 0),
            .wells = found.amount(wells, 0),
            .well_runs = found.amount(well_runs, 0),
            .hole_depth = found.amount(hole_depth, 0),
            .rows_with_holes = found.amount(rows_with_holes, 0),
            .diversity = found.amount(diversity, 0)};
}

/// Weighs every way to drop a piece straight down from above the field.
template <const rules& Rules, backend Backend = default_backend>
class controller {
public:
    /// No weight may be further from 0, so that twice a move's sum fits in 32 bits. Up to 10 x 40 it is 100,000.
    static constexpr int max_weight =
        std::min(100'000, 1'600'000'000 / (Rules.width * Rules.height * std::max(Rules.height, 40)));

    explicit controller(const features& weights) noexcept : chooser_(weights) {
        for ([[maybe_unused]] const int weight :
             {weights.landing_height, weights.eroded_cells, weights.row_transitions, weights.column_transitions,
              weights.holes, weights.wells, weights.well_runs, weights.hole_depth, weights.rows_with_holes,
              weights.diversity})
            CELLFALL_ASSERT(weight >= -max_weight && weight <= max_weight, "a weight is beyond max_weight");
    }

    /// Ties go to the first orientation, and then the leftmost column. Nothing if every drop sticks out of the top.
    [[nodiscard]] std::optional<location> choose(const basic_field<Rules, Backend>& before, piece which) noexcept {
        return chooser_.choose(before, which);
    }

private:
    detail::drop_chooser<Rules, Backend> chooser_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
