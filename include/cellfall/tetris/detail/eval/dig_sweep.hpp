// Counts what must be cleared before a stack's holes are open again.
#pragma once

#include <cellfall/tetris/detail/eval/survey.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr stack_feature_set first_hole_features{stack_feature::first_cover, stack_feature::first_cover_gaps,
                                                       stack_feature::second_cover, stack_feature::first_shaft_rows};

template <any_survey Survey>
CELLFALL_INLINE void sweep_covers(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    row depth{}, gaps{}, empty_below{};
    for (int y = 0; stacks.has_holes && y < stacks.fields.used_height(); ++y) {
        const row here = stacks.fields.row(y);
        const row empty = here ^ Survey::full();
        depth += (here & empty_below).bit_counts();
        gaps += empty.bit_counts().without(Survey::none(here & empty_below));
        empty_below |= empty;
    }
    stacks.report(stack_feature::hole_depth, depth);
    stacks.report(stack_feature::cover_gaps, gaps);
}

/// Down to the first two holes of every lane, and then up from them.
template <any_survey Survey>
CELLFALL_INLINE void sweep_first_holes(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    const row full = Survey::full();
    const int top = stacks.has_holes ? stacks.fields.used_height() : 0;
    fixed_array<row, Survey::height> firsts, seconds; // by row, in the lanes where it holds that hole
    row first{}, second{}, shaft{}, shaft_rows{};
    int y = top - 1;
    for (; y >= 0 && (Survey::none(second) | shaft).any(); --y) {
        const row empty = stacks.fields.row(y) ^ full;
        const row open = stacks.open[y];
        const row closed = empty.without(open | open << 1 | open >> 1);
        firsts[y] = closed & Survey::none(first);
        shaft = (shaft & empty) | firsts[y];
        seconds[y] = closed.without(shaft) & Survey::none(second);
        shaft_rows = Survey::counted_to_four(shaft_rows, empty.equals(Survey::lowest(shaft)));
        first |= firsts[y];
        second |= seconds[y];
    }
    row first_cover{}, first_gaps{}, second_cover{};
    for (first = second = row{}; ++y < top;) {
        const row here = stacks.fields.row(y);
        const row covers_first = ~Survey::none(here & first);
        first_cover = first_cover - covers_first;
        first_gaps += (here ^ full).bit_counts() & covers_first;
        second_cover = second_cover - ~Survey::none(here & second);
        first |= firsts[y];
        second |= seconds[y];
    }
    stacks.report(stack_feature::first_cover, first_cover);
    stacks.report(stack_feature::first_cover_gaps, first_gaps);
    stacks.report(stack_feature::second_cover, second_cover);
    stacks.report(stack_feature::first_shaft_rows, shaft_rows);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
