// What the bot and the placement solver make of a batch of stacks.
#pragma once

#include <cellfall/tetris/bot_options.hpp>
#include <cellfall/tetris/detail/beam/line_rules.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/stack_measures.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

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
    weights.row_transitions = -275, weights.column_transitions = -104, weights.holes = -533, weights.hole_depth = -61;
    weights.rows_with_holes = -250, weights.cells = 330 / width, weights.height = -156, weights.roughness = -72;
    weights.overhangs = 390, weights.ready_rows = 139;
    weights.t_slots = 1569, weights.t_slot_rows = 881, weights.ready_pairs = 31, weights.danger = -220;
    weights.back_to_back = 965, weights.spare_t = 335;
    if (goal == objective::survival) return weights;
    weights.one_row = -534, weights.two_rows = 2 * -534, weights.three_rows = 3 * -534, weights.wasted_t = -929;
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
            worth_ = {};
            own_(batch, std::span(worth_.begin(), static_cast<std::size_t>(batch.size())));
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

    /// A bit for each lane whose rank, with its exposure, may reach `floor` if no garbage is pending; and each eventful one.
    [[nodiscard]] CELLFALL_INLINE std::uint64_t may_reach(std::int64_t floor, const outlook& ahead) const noexcept {
        using sums = lanes<std::uint64_t, Backend>;
        if (ahead.pending != 0 || floor < -sure) return ~std::uint64_t{0};
        const std::int64_t least =
            floor - ahead.worth - std::max(ahead.t_slot_worth, 0) - std::max(ahead.four_ready_worth, 0);
        std::uint64_t short_of_it = 0;
        CELLFALL_UNROLL
        for (int lane = 0; lane < children::capacity; lane += sums::size)
            short_of_it |= (sums::load(&promise_[lane]) - sums(static_cast<std::uint64_t>(least))).top_bits() << lane;
        return ~short_of_it;
    }

    /// After `measure`. The lanes that are not zero are eventful: their locks earn what cannot be told from the stack.
    template <std::unsigned_integral Flag>
    CELLFALL_KERNEL void sum_up(const fixed_array<Flag, children::capacity>& eventful) noexcept {
        for (int lane = 0; lane < children::capacity; ++lane) {
            const std::int64_t calm = worth_[lane] + calm_danger_[lane] + weights_.exposure * peril(height_[lane]);
            promise_[lane] = static_cast<std::uint64_t>(calm + (sure & -std::int64_t{eventful[lane] != 0}));
        }
    }

    /// The square of the rows over half the visible height.
    [[nodiscard]] int peril(int rows) const noexcept {
        const int excess = std::max(rows - visible_height_ / 2, 0);
        return excess * excess;
    }

private:
    static constexpr std::int64_t sure = std::int64_t{1} << 61; // beyond any rank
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
        for (int lane = 0; lane < children::capacity; ++lane) calm_danger_[lane] = danger<int>(lane, 0);
    }

    bot_weights weights_;
    stack_weights stack_;
    stack_evaluation<Width, Height, Backend> own_;
    int visible_height_ = 0;
    bool quick_ = false;
    fixed_array<std::int64_t, children::capacity> worth_{};
    fixed_array<std::uint64_t, children::capacity> promise_{}; // signed, in two's complement
    by_lane height_{}, center_height_{}, filled_rows_{}, first_cover_{}, t_slots_{}, four_ready_{};
    by_lane calm_danger_{}; // with no garbage, which is worked out for all lanes at once
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
