// Counts the steps and pits of a stack's surface, apart from its well.
#pragma once

#include <cellfall/tetris/detail/eval/survey.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr stack_feature_set surface_features{stack_feature::steps,           stack_feature::cliffs,
                                                    stack_feature::tall_cliffs,     stack_feature::pits,
                                                    stack_feature::deep_pits,       stack_feature::well_depth,
                                                    stack_feature::wall_well_depth, stack_feature::near_well_depth};

template <any_survey Survey>
CELLFALL_INLINE void sweep_surface(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    constexpr int width = Survey::width;
    const row inner = Survey::full() >> 2; // with the well cut out, the columns that have one to their right
    row steps{}, cliffs{}, tall_cliffs{}, pits{}, deep_pits{}, depth{};
    row well{}, edges_1{}, edges_2{}, narrow_1{}, narrow_2{}; // 1 and 2 rows lower
    for (int y = stacks.floor; y <= stacks.fields.used_height(); ++y) {
        well |= Survey::lowest(stacks.open[y]) & Survey::none(well);
        const row left_of_well = well - row(1);
        const row open = Survey::choose(left_of_well, stacks.open[y], stacks.open[y] >> 1);
        const row edges = (open ^ open >> 1) & inner;
        const row narrow = open.without(open << 1 | open >> 1);
        steps += edges.bit_counts();
        cliffs += (edges & edges_1).bit_counts();
        tall_cliffs += (edges & edges_2).bit_counts();
        pits += (narrow & narrow_1).bit_counts();
        deep_pits += (narrow & narrow_2).bit_counts();
        depth = Survey::counted_to_four(depth, Survey::none(open).without(Survey::none(well)));
        edges_2 = edges_1, edges_1 = edges, narrow_2 = narrow_1, narrow_1 = narrow;
    }
    const auto depth_in = [&](int x) {
        return depth.without(Survey::none(well & (Survey::column(x) | Survey::column(width - 1 - x))));
    };
    stacks.report(stack_feature::steps, steps);
    stacks.report(stack_feature::cliffs, cliffs);
    stacks.report(stack_feature::tall_cliffs, tall_cliffs);
    stacks.report(stack_feature::pits, pits);
    stacks.report(stack_feature::deep_pits, deep_pits);
    stacks.report(stack_feature::well_depth, depth);
    stacks.report(stack_feature::wall_well_depth, depth_in(0));
    stacks.report(stack_feature::near_well_depth, depth_in(1));
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
