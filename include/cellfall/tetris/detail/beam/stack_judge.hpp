// What the bot and the placement solver make of a batch of stacks.
#pragma once

#include <cellfall/tetris/bot_options.hpp>
#include <cellfall/tetris/detail/beam/line_rules.hpp>
#include <cellfall/tetris/detail/beam/reaching.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/stack_measures.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

constexpr stack_weights stack_weights_of(const bot_weights& weights) noexcept {
    using enum stack_feature;
    return {{row_transitions, weights.row_transitions},
            {column_transitions, weights.column_transitions},
            {holes, weights.holes},
            {hole_depth, weights.hole_depth},
            {rows_with_holes, weights.rows_with_holes},
            {cells, weights.cells},
            {height, weights.height},
            {center_height, weights.center_height},
            {roughness, weights.roughness},
            {overhangs, weights.overhangs},
            {ready_rows, weights.ready_rows},
            {steps, weights.steps},
            {cliffs, weights.cliffs},
            {tall_cliffs, weights.tall_cliffs},
            {pits, weights.pits},
            {deep_pits, weights.deep_pits},
            {well_depth, weights.well_depth},
            {wall_well_depth, weights.wall_well_depth},
            {near_well_depth, weights.near_well_depth},
            {t_slots, weights.t_slots},
            {t_slot_rows, weights.t_slot_rows},
            {t_slot_gaps, weights.t_slot_gaps},
            {t_notches, weights.t_notches},
            {t_triples, weights.t_triples},
            {t_triple_rows, weights.t_triple_rows},
            {cover_gaps, weights.cover_gaps},
            {first_cover, weights.first_cover},
            {first_cover_gaps, weights.first_cover_gaps},
            {second_cover, weights.second_cover},
            {first_shaft_rows, weights.first_shaft_rows}};
}

/// The placement solver's. It plays for points, and weighs only features that are quick to measure. A row's cells are
/// worth the same on any width, or on a wide field it would rather keep a row than clear it.
constexpr bot_weights solver_weights(objective goal, int width) noexcept {
    bot_weights weights;
    for (const named_weight& each : bot_weight_names) weights.*each.member = 0;
    if (goal == objective::survival) {
        weights.row_transitions = -275, weights.column_transitions = -104, weights.holes = -533;
        weights.hole_depth = -61, weights.rows_with_holes = -250, weights.cells = 330 / width, weights.height = -156;
        weights.roughness = -72, weights.overhangs = 390, weights.ready_rows = 139, weights.ready_pairs = 31;
        weights.t_slots = 1569, weights.t_slot_rows = 881, weights.danger = -220;
        weights.back_to_back = 965, weights.spare_t = 335;
        return weights;
    }
    weights.row_transitions = -306, weights.column_transitions = -115, weights.holes = -592;
    weights.hole_depth = -98, weights.rows_with_holes = -147, weights.cells = 770 / width, weights.height = -363;
    weights.roughness = -66, weights.overhangs = 389, weights.ready_rows = 222, weights.ready_pairs = 69;
    weights.t_slots = 1805, weights.t_slot_rows = 730, weights.danger = -247;
    weights.back_to_back = 579, weights.spare_t = 1008, weights.spare_i = 417, weights.t_wait = -197,
    weights.i_wait = -43;
    weights.one_row = -321, weights.two_rows = -652, weights.three_rows = -868, weights.four_rows = 66;
    weights.spin_single = -547, weights.mini_spin = -150, weights.wasted_t = -1099, weights.wasted_i = -82;
    return weights;
}

template <int Width, int Height, backend Backend>
class stack_judge {
    using children = child_batch<Width, Height, Backend>;
    using by_lane = fixed_array<int, children::capacity>;

public:
    /// Measures no more than these weights need.
    void configure(const line_rules& rules, const stack_evaluation<Width, Height, Backend>& own) {
        weights_ = rules.weights;
        stack_ = stack_weights_of(weights_);
        visible_height_ = rules.game->visible_height;
        own_ = own;
        quick_ = (stack_.features() | quick).bits == quick.bits && weights_.center_danger == 0 &&
                 weights_.urgent_digging == 0;
    }

    void measure(const children& batch) {
        if (own_) {
            measure<least>(batch);
            for (int lane = 0; lane < batch.size(); ++lane) calm_rank_[lane] -= std::exchange(worth_[lane], 0);
            own_(batch, std::span(worth_.begin(), static_cast<std::size_t>(batch.size())));
            for (int lane = 0; lane < batch.size(); ++lane) calm_rank_[lane] += worth_[lane];
        } else if (quick_) {
            measure<quick>(batch);
        } else {
            measure<all>(batch);
        }
    }

    [[nodiscard]] int height(int lane) const noexcept { return height_[lane]; }
    [[nodiscard]] std::int64_t stack_worth(int lane) const noexcept { return worth_[lane]; }

    /// Of a line that ends in this lane's stack.
    [[nodiscard]] CELLFALL_INLINE std::int64_t rank(int lane, const outlook& ahead) const noexcept {
        return ahead.worth + worth_[lane] + (ahead.pending == 0 ? calm_danger_[lane] : danger(lane, ahead.pending)) +
               t_slots_[lane] * ahead.t_slot_worth + four_ready_[lane] * ahead.four_ready_worth;
    }

    /// A bit for each lane whose rank, with its exposure, may reach `floor`.
    [[nodiscard]] CELLFALL_INLINE std::uint64_t may_reach(std::int64_t floor, const outlook& ahead) const noexcept {
        if (ahead.pending != 0) return ~std::uint64_t{0};
        const std::int64_t most = ahead.worth + std::max(ahead.t_slot_worth, 0) + std::max(ahead.four_ready_worth, 0);
        return reaching<Backend>(calm_rank_, most, floor);
    }

    /// The square of the rows over half the visible height.
    [[nodiscard]] int peril(int rows) const noexcept {
        const int excess = std::max(rows - visible_height_ / 2, 0);
        return excess * excess;
    }

private:
    static constexpr stack_feature_set least{stack_feature::height, stack_feature::center_height, stack_feature::cells};
    static constexpr stack_feature_set quick = stack_weights_of(solver_weights(objective::score, Width)).features();
    static constexpr stack_feature_set all = [] {
        bot_weights ones;
        for (const named_weight& each : bot_weight_names) ones.*each.member = 1;
        return stack_weights_of(ones).features();
    }();

    /// With so many rows of garbage under it.
    template <std::signed_integral Sum = std::int64_t>
    [[nodiscard]] Sum danger(int lane, int pending) const noexcept {
        const Sum load = std::max(filled_rows_[lane] + pending - visible_height_ / 4, 0);
        return Sum{weights_.danger} * peril(height_[lane] + pending) +
               Sum{weights_.center_danger} * peril(center_height_[lane] + pending) +
               load * (weights_.load * load + weights_.urgent_digging * first_cover_[lane]);
    }

    template <stack_feature_set Wanted>
    CELLFALL_KERNEL void measure(const children& batch) noexcept {
        const auto stacks = measure_stacks<Wanted>(batch.cells());
        const auto sums = stacks.weighed(stack_);
        const auto amount = [&](stack_feature which, int lane) {
            return Wanted.contains(which) ? stacks.amount(which, lane) : 0;
        };
        for (int lane = 0; lane < children::capacity; ++lane) {
            const int ready = std::min(amount(stack_feature::ready_rows, lane), 4);
            worth_[lane] = sums[lane] + weights_.ready_pairs * ready * ready;
            height_[lane] = amount(stack_feature::height, lane);
            center_height_[lane] = amount(stack_feature::center_height, lane);
            filled_rows_[lane] = amount(stack_feature::cells, lane) / Width;
            first_cover_[lane] = amount(stack_feature::first_cover, lane);
            t_slots_[lane] = amount(stack_feature::t_slots, lane) | amount(stack_feature::t_triples, lane);
            four_ready_[lane] = ready / 4;
        }
        for (int lane = 0; lane < children::capacity; ++lane) {
            calm_danger_[lane] = danger<int>(lane, 0);
            calm_rank_[lane] = worth_[lane] + calm_danger_[lane] + weights_.exposure * peril(height_[lane]);
        }
    }

    bot_weights weights_;
    stack_weights stack_;
    stack_evaluation<Width, Height, Backend> own_;
    int visible_height_ = 0;
    bool quick_ = false;
    fixed_array<std::int64_t, children::capacity> worth_{};
    fixed_array<std::int64_t, children::capacity> calm_rank_{}; // the stack's part, with no garbage
    by_lane height_{}, center_height_{}, filled_rows_{}, first_cover_{}, t_slots_{}, four_ready_{};
    by_lane calm_danger_{}; // with no garbage, which is worked out for all lanes at once
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
