// Finds the places that a T could spin into.
#pragma once

#include <cellfall/tetris/detail/eval/survey.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr stack_feature_set t_slot_features{stack_feature::t_slots, stack_feature::t_slot_rows,
                                                   stack_feature::t_slot_gaps, stack_feature::t_notches};
inline constexpr stack_feature_set t_triple_features{stack_feature::t_triples, stack_feature::t_triple_rows};

/// The T's point goes into row y and its bar into the next, and one cell of the row above that hangs over the bar.
template <any_survey Survey>
CELLFALL_INLINE void sweep_t_slots(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    const row full = Survey::full();
    row found{}, cleared{}, gaps{}, notches{};
    for (int y = std::min(stacks.fields.used_height(), Survey::height - 2) - 1; y >= stacks.floor; --y) {
        const row low = stacks.fields.row(y), middle = stacks.fields.row(y + 1), high = stacks.fields.row(y + 2);
        const row bases = (stacks.open[y] & low << 1 & low >> 1).without(middle << 1 | middle >> 1);
        const row bar_open = stacks.open[y + 1];
        notches |= bases & bar_open << 1 & bar_open >> 1 & (low | Survey::lowest(bases)).equals(full);
        const row slot = Survey::lowest(bases & ((high << 1 & bar_open >> 1) | (high >> 1 & bar_open << 1)));
        if (!slot.any()) continue;
        const row absent = Survey::none(slot);
        const row low_gaps = (low | slot) ^ full, middle_gaps = (middle | slot | slot << 1 | slot >> 1) ^ full;
        found |= slot;
        cleared = Survey::choose(absent, cleared, row{} - Survey::none(low_gaps) - Survey::none(middle_gaps));
        gaps = Survey::choose(absent, gaps, low_gaps.bit_counts() + middle_gaps.bit_counts());
    }
    stacks.report(stack_feature::t_slots, Survey::one_if(~Survey::none(found)));
    stacks.report(stack_feature::t_slot_rows, cleared);
    stacks.report(stack_feature::t_slot_gaps, gaps);
    stacks.report(stack_feature::t_notches, Survey::one_if(~Survey::none(notches)));
}

/// The T lies flat in row y + 3 with one end under a roof. It turns down into that end's column, with its point under
/// the ledge that it lay on.
template <any_survey Survey>
CELLFALL_INLINE void sweep_t_triples(const Survey& stacks) noexcept {
    using row = typename Survey::row;
    const row full = Survey::full();
    row found{}, cleared{};
    for (int y = std::min(stacks.fields.used_height() - 3, Survey::height - 5); y >= std::max(stacks.floor - 3, 0);
         --y) {
        const row low = stacks.fields.row(y), middle = stacks.fields.row(y + 1), high = stacks.fields.row(y + 2);
        const row ledges = high.without(middle) & stacks.open[y + 3];
        const row shafts = full.without(low | middle | high | stacks.fields.row(y + 3));
        if (!shafts.intersects(ledges << 1 | ledges >> 1)) continue;
        const row roof = stacks.fields.row(y + 4);
        unroll<2>([&](auto side) {
            constexpr int step = side == 0 ? 1 : -1; // from the ledge to the shaft
            const row backed = step > 0 ? Survey::right_solid(low & high) : Survey::left_solid(low & high);
            const row slot = Survey::lowest(shafts & ledges.shifted(step) & stacks.open[y + 3].shifted(2 * step) &
                                            backed & (roof | stacks.open[y + 3]));
            const row rows = row{} - (low | slot).equals(full) - (middle | slot | slot.shifted(-step)).equals(full) -
                             (high | slot).equals(full);
            const row absent = Survey::none(slot) | Survey::none(rows >> 1);
            found = Survey::choose(absent, found, slot & roof);
            cleared = Survey::choose(absent, cleared, rows);
        });
    }
    stacks.report(stack_feature::t_triples, Survey::one_if(~Survey::none(found)));
    stacks.report(stack_feature::t_triple_rows, cleared);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
