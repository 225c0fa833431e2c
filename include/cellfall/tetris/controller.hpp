// One-piece controllers: a weighted sum of features picks each drop.
#pragma once

#include <cellfall/tetris/detail/eval/child_batch.hpp>
#include <cellfall/tetris/detail/eval/drop_chooser.hpp>
#include <cellfall/tetris/features.hpp>

#include <algorithm>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The features of locking a piece. It must fit.
template <const rules& Rules, backend Backend>
[[nodiscard]] features features_of(const basic_field<Rules, Backend>& before, const location& where) {
    using enum detail::trait;
    basic_field_batch<Rules, Backend> parent;
    parent.push_back(before);
    detail::child_batch<detail::all_traits, Rules, Backend, location> children({});
    features found;
    auto note = [&](const auto& after) {
        found = {.landing_height = detail::landing_height<Rules>(where),
                 .eroded_cells = detail::eroded_cells(before, where, after.lines),
                 .row_transitions = after[row_transitions],
                 .column_transitions = after[column_transitions],
                 .holes = after[holes],
                 .wells = after[wells],
                 .well_runs = after[well_runs],
                 .hole_depth = after[hole_depth],
                 .rows_with_holes = after[rows_with_holes],
                 .diversity = after[diversity]};
    };
    children.set_parent(parent, 0);
    children.add(where, where, note);
    children.flush(note);
    return found;
}

/// Weighs every way to drop a piece straight down from above the field.
template <const rules& Rules, backend Backend = default_backend>
class controller {
public:
    /// No weight may be further from 0, so that twice a move's sum fits in 32 bits. Up to 10 x 40 it is 100,000.
    static constexpr int max_weight =
        std::min(100'000, 1'600'000'000 / (Rules.width * Rules.height * std::max(Rules.height, 40)));

    explicit controller(const features& weights) noexcept : chooser_(weights) {
        [[maybe_unused]] const auto allowed = [](int weight) { return weight >= -max_weight && weight <= max_weight; };
        CELLFALL_ASSERT(allowed(weights.landing_height) && allowed(weights.eroded_cells) &&
                            std::ranges::all_of(detail::trait_weights(weights).values, allowed),
                        "a weight is beyond max_weight");
    }

    /// Ties go to the first orientation, and then the leftmost column. Nothing if every drop sticks out of the top.
    [[nodiscard]] std::optional<location> choose(const basic_field<Rules, Backend>& before, piece which) noexcept {
        return chooser_.choose(before, which);
    }

private:
    detail::drop_chooser<Rules, Backend> chooser_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
