// Counts the published controllers' wells, and the diversity of the columns' heights.
#pragma once

#include <cellfall/tetris/detail/eval/survey.hpp>

#include <bit>
#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A count for each column, a bit to a plane, that an empty run adds to as it goes down.
template <std::semiregular Row, int Height>
struct column_counters {
    static constexpr int bits = std::bit_width(unsigned{Height});
    fixed_array<Row, bits> planes{};

    /// Wipes the filled columns, adds 1 to the chosen ones, and returns the sum of all.
    Row step(Row empty, Row carry) noexcept {
        Row sum{};
        Row high{};
        unroll<bits>([&](auto bit) {
            planes[bit] = (planes[bit] & empty) ^ carry;
            carry = carry.without(planes[bit]);
            if (bit < 2) sum += planes[bit].bit_counts() << bit;
            if (bit >= 2) high |= planes[bit];
        });
        if (!high.any()) return sum; // few wells are deep
        unroll<bits>([&](auto bit) { sum += bit >= 2 ? planes[bit].bit_counts() << bit : Row{}; });
        return sum;
    }
};

template <any_survey Survey>
CELLFALL_INLINE void sweep_wells(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    column_counters<row, Survey::height> depths, runs;
    row wells{}, well_runs{}, in_well{};
    for (int y = stacks.fields.used_height() - 1; y >= 0; --y) {
        const row here = stacks.fields.row(y);
        const row empty = here ^ Survey::full();
        const row well_cells = empty & Survey::left_solid(here) & Survey::right_solid(here);
        in_well = well_cells | (in_well & empty);
        if (Survey::wants(stack_feature::wells)) wells += depths.step(empty, well_cells);
        if (Survey::wants(stack_feature::well_runs)) well_runs += runs.step(empty, in_well);
    }
    stacks.report(stack_feature::wells, wells);
    stacks.report(stack_feature::well_runs, well_runs);
}

/// Neighbours differ by d if their tops are d rows apart. The floor is the top of an empty column.
template <any_survey Survey>
CELLFALL_INLINE void sweep_diversity(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    fixed_array<row, 5> differences{};
    row one_up{}, two_up{};
    for (int y = stacks.fields.used_height(); y >= stacks.floor; --y) {
        const row tops = y > stacks.floor ? stacks.open[y] ^ stacks.open[y - 1] : stacks.open[y];
        differences[0] |= tops >> 1 & two_up;
        differences[1] |= tops >> 1 & one_up;
        differences[2] |= tops & tops >> 1;
        differences[3] |= tops & one_up >> 1;
        differences[4] |= tops & two_up >> 1;
        two_up = one_up;
        one_up = tops;
    }
    row diversity(5);
    unroll<5>([&](auto i) { diversity += Survey::none(differences[i]); });
    stacks.report(stack_feature::diversity, diversity);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
