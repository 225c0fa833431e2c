// Weighs every straight drop of a piece by its features, and picks the best.
#pragma once

#include <cellfall/tetris/detail/movegen/straight_drops.hpp>
#include <cellfall/tetris/features.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/stack_measures.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr stack_feature_set common_features{stack_feature::row_transitions, stack_feature::column_transitions,
                                                   stack_feature::holes, stack_feature::hole_depth,
                                                   stack_feature::rows_with_holes};
inline constexpr stack_feature_set bcts_features = common_features | stack_feature_set{stack_feature::wells};
inline constexpr stack_feature_set dt_features =
    common_features | stack_feature_set{stack_feature::well_runs, stack_feature::diversity};
inline constexpr stack_feature_set published_features = bcts_features | dt_features;

constexpr stack_weights stack_weights_of(const features& weights) noexcept {
    return {{stack_feature::row_transitions, weights.row_transitions},
            {stack_feature::column_transitions, weights.column_transitions},
            {stack_feature::holes, weights.holes},
            {stack_feature::wells, weights.wells},
            {stack_feature::well_runs, weights.well_runs},
            {stack_feature::hole_depth, weights.hole_depth},
            {stack_feature::rows_with_holes, weights.rows_with_holes},
            {stack_feature::diversity, weights.diversity}};
}

template <const rules& Rules>
constexpr int landing_height(const location& where) noexcept {
    const shape& form = Rules.pieces.shape_of(where);
    return 2 * (where.center.y + form.corner.y) + form.height - 1;
}

template <const rules& Rules, backend Backend>
int eroded_cells(const basic_field<Rules, Backend>& before, const location& where, int lines) noexcept {
    if (lines == 0) return 0;
    const auto cells = before.cells_of(where);
    return lines * ((before.cells() | cells).full_rows() & cells).count();
}

template <const rules& Rules, backend Backend>
class drop_chooser {
public:
    explicit drop_chooser(const features& weights) noexcept
        : weights_(weights), stack_weights_(stack_weights_of(weights)) {}

    /// It measures only the features that its kind of weights can use.
    [[nodiscard]] std::optional<location> choose(const basic_field<Rules, Backend>& before, piece which) noexcept {
        if (weights_.well_runs == 0 && weights_.diversity == 0) return choose_by<bcts_features>(before, which);
        if (weights_.wells == 0) return choose_by<dt_features>(before, which);
        return choose_by<published_features>(before, which);
    }

private:
    using drops = straight_drops<Rules, Backend>;
    static constexpr int capacity = bitboard_batch<Rules.width, Rules.height, Backend>::capacity;

    template <stack_feature_set Wanted>
    CELLFALL_KERNEL std::optional<location> choose_by(const basic_field<Rules, Backend>& before, piece which) noexcept {
        // A key is a drop's score, then its number reversed, then its row. The highest is found without a branch.
        constexpr std::int64_t lost = std::int64_t{std::numeric_limits<std::int32_t>::min()} << 16;
        std::int64_t best = lost;
        const auto& groups = drop_groups<Rules, Backend>[static_cast<int>(which)];
        drops_.set_field(before.cells());
        for (int i = 0; i < groups.size(); ++i) {
            const auto landed = drops_.drop(groups[i]);
            const auto scores = weigh<Wanted>(landed);
            for (int lane = 0; lane < groups[i].size; ++lane) {
                const int rest = (0xFF - i * capacity - lane) << 8 | static_cast<int>(landed.bottoms[lane]);
                best = std::max(best, std::int64_t{scores[lane]} << 16 | rest);
            }
        }
        if (best >> 16 == lost >> 16) return std::nullopt;
        const auto number = static_cast<int>(~best >> 8 & 0xFF);
        return groups[number / capacity].on_floor[number % capacity].moved(static_cast<int>(best & 0xFF) * up);
    }

    /// Twice each drop's sum, since the landing height is in half rows. One that sticks out gets the lowest number.
    template <stack_feature_set Wanted>
    [[nodiscard]] CELLFALL_INLINE fixed_array<std::int32_t, capacity>
    weigh(const typename drops::landings& landed) const noexcept {
        const auto worth = measure_stacks<Wanted>(drops_.fields()).weighed(stack_weights_);
        fixed_array<std::int32_t, capacity> scores;
        for (int lane = 0; lane < capacity; ++lane) {
            const auto top = static_cast<int>(landed.tops[lane]);
            const int eroded = weights_.eroded_cells * static_cast<int>(landed.eroded[lane]);
            const int height = weights_.landing_height * (static_cast<int>(landed.bottoms[lane]) + top - 1);
            const int sticks_out = (Rules.height - top) >> 31;
            scores[lane] = ((2 * (static_cast<std::int32_t>(worth[lane]) + eroded) + height) & ~sticks_out) | sticks_out
                                                                                                                  << 31;
        }
        return scores;
    }

    features weights_;
    stack_weights stack_weights_;
    drops drops_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
