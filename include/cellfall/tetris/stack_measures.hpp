// Counts the features of a whole batch of stacks at once.
#pragma once

#include <cellfall/tetris/detail/eval/dig_sweep.hpp>
#include <cellfall/tetris/detail/eval/row_sweep.hpp>
#include <cellfall/tetris/detail/eval/surface_sweep.hpp>
#include <cellfall/tetris/detail/eval/t_slot_sweep.hpp>
#include <cellfall/tetris/detail/eval/well_sweep.hpp>
#include <cellfall/tetris/stack_feature.hpp>

#include <cstdint>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// What `measure_stacks` finds. Only the `Wanted` features cost anything, and only they can be read.
template <stack_feature_set Wanted, int Width, int Height, backend Backend = default_backend>
    requires(Width >= 3)
class stack_measures {
    using survey = detail::survey<Wanted, Width, Height, Backend>;

public:
    using boards = bitboard_batch<Width, Height, Backend>;

    /// Wide enough for any weights within 100,000 of 0.
    using sum_type = std::conditional_t<Width <= 12 && Width * Height <= 400, std::int32_t, std::int64_t>;

    CELLFALL_KERNEL explicit stack_measures(const boards& stacks) noexcept {
        using enum stack_feature;
        survey found(stacks, amounts_);
        detail::sweep_rows(found);
        if constexpr (survey::wants({wells, well_runs})) detail::sweep_wells(found);
        if constexpr (survey::wants(diversity)) detail::sweep_diversity(found);
        if constexpr (survey::wants(detail::surface_features)) detail::sweep_surface(found);
        if constexpr (survey::wants(detail::t_slot_features)) detail::sweep_t_slots(found);
        if constexpr (survey::wants(detail::t_triple_features)) detail::sweep_t_triples(found);
        if constexpr (survey::wants({hole_depth, cover_gaps})) detail::sweep_covers(found);
        if constexpr (survey::wants(detail::first_hole_features)) detail::sweep_first_holes(found);
    }

    [[nodiscard]] int amount(stack_feature which, int lane) const noexcept {
        CELLFALL_ASSERT(Wanted.contains(which), "that feature was not measured");
        return static_cast<int>(amounts_[which][lane]);
    }

    /// For each lane, the sum of the wanted features times their weights.
    [[nodiscard]] CELLFALL_INLINE fixed_array<sum_type, boards::capacity>
    weighed(const stack_weights& weights) const noexcept {
        fixed_array<sum_type, boards::capacity> sums{};
        detail::unroll<detail::stack_feature_count>([&](auto i) {
            constexpr auto which = static_cast<stack_feature>(i());
            if constexpr (Wanted.contains(which)) {
                for (int lane = 0; lane < boards::capacity; ++lane)
                    sums[lane] += weights[which] * static_cast<sum_type>(amounts_[which][lane]);
            }
        });
        return sums;
    }

private:
    typename survey::amounts amounts_;
};

template <stack_feature_set Wanted, int Width, int Height, backend Backend>
[[nodiscard]] stack_measures<Wanted, Width, Height, Backend>
measure_stacks(const bitboard_batch<Width, Height, Backend>& stacks) noexcept {
    return stack_measures<Wanted, Width, Height, Backend>(stacks);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
