// The first sweep over a batch of stacks, from the top down. It finds the open cells, and counts what each row shows.
#pragma once

#include <cellfall/tetris/detail/eval/survey.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <any_survey Survey>
CELLFALL_INLINE void sweep_rows(Survey& stacks) noexcept {
    using row = typename Survey::row;
    constexpr int width = Survey::width;
    const row full = Survey::full();
    const row middle = Survey::column(width / 2 - 2) | Survey::column(width / 2 - 1) | Survey::column(width / 2) |
                       Survey::column(width / 2 + 1);
    const int top = stacks.fields.used_height();
    const row rows(static_cast<typename Survey::bits>(top));
    row empty_runs{}, filled_runs{}, holes{}, overhangs{}, roughness{}, cells{}, squares{}, tidy_squares{}, ready{};
    row holed_rows = rows, height = rows, center_height = rows; // these count down, since a mask of all ones is -1
    row above{};
    row open = full;
    int floor = top;
    for (int y = top; y < top + 3; ++y) stacks.open[y] = full;
    for (int y = top - 1; y >= 0; --y) {
        const row here = stacks.fields.row(y);
        const row empty = here ^ full;
        stacks.open[y] = open &= empty;
        const row covered = empty ^ open;
        const row filled = here.bit_counts();
        const row tidy = Survey::none(covered);
        empty_runs += (empty & Survey::left_solid(here)).bit_counts();
        filled_runs += here.without(above).bit_counts();
        holes += covered.bit_counts();
        cells += filled;
        squares += filled * filled;
        tidy_squares += filled * filled & tidy;
        holed_rows += tidy;
        above = here;
        if (!open.any()) continue;
        floor = y;
        overhangs += (covered & (open << 1 | open >> 1)).bit_counts();
        roughness += ((open ^ open >> 1) & full >> 1).bit_counts();
        height += open.equals(full);
        center_height += (open & middle).equals(middle);
        ready = ready - (filled.equals(row(width - 1)) & tidy);
    }
    stacks.floor = floor;
    stacks.has_holes = holed_rows.any();
    // A run has two ends, except that the floor hides the lower end of a filled one, and shows under an empty cell.
    stacks.report(stack_feature::row_transitions, (empty_runs + row(Survey::height) - rows) << 1);
    stacks.report(stack_feature::column_transitions, ((filled_runs - above.bit_counts()) << 1) + row(width));
    stacks.report(stack_feature::holes, holes);
    stacks.report(stack_feature::rows_with_holes, holed_rows);
    stacks.report(stack_feature::cells, cells);
    stacks.report(stack_feature::height, height);
    stacks.report(stack_feature::center_height, center_height);
    stacks.report(stack_feature::roughness, roughness);
    stacks.report(stack_feature::overhangs, overhangs);
    stacks.report(stack_feature::tidy_cells, tidy_squares);
    stacks.report(stack_feature::holed_cells, squares - tidy_squares);
    stacks.report(stack_feature::ready_rows, ready);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
