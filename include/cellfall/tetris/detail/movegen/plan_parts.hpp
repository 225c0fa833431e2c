// A move plan's parts as template arguments, so that pieces and rule sets which have equal parts share their code.
#pragma once

#include <cellfall/tetris/detail/movegen/move_plan.hpp>

#include <algorithm>
#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A piece's orientations as a template argument, so that rule sets with the same piece share its code.
struct shape_list {
    int count = 0;
    fixed_array<shape, 4> shapes{};
    int entry_count = 0;
    fixed_array<point, 4> entries{};
};

constexpr shape_list shapes_of(const move_plan& plan) noexcept {
    shape_list list;
    for (const shape& each : plan.shapes) list.shapes[list.count++] = each;
    for (const point each : plan.entries) list.entries[list.entry_count++] = each;
    return list;
}

/// The same for its turns, which pieces with equal boxes share.
struct turn_list {
    int orientations = 0;
    int count = 0;
    fixed_array<planned_turn, 12> turns{};
    bool within_pairs = false;
};

constexpr turn_list turns_of(const move_plan& plan) noexcept {
    turn_list list{.orientations = plan.shapes.size(), .within_pairs = plan.turns_within_pairs};
    for (const planned_turn& each : plan.turns) list.turns[list.count++] = each;
    return list;
}

/// Those that lead to one orientation: at most one of each way to turn.
struct turns_in {
    int to = 0;
    int count = 0;
    fixed_array<planned_turn, 3> turns{};
    int rise_count = 0;
    fixed_array<int, 2 * max_kick_span + 1> rises{}; // the numbers of rows by which their kicks move, each given once

    [[nodiscard]] constexpr int index_of(int rise) const noexcept {
        return static_cast<int>(std::find(rises.begin(), rises.begin() + rise_count, rise) - rises.begin());
    }
};

constexpr turns_in turns_into(const turn_list& list, int to) noexcept {
    turns_in found{.to = to};
    for (const planned_turn& each : list.turns) {
        if (each.to != to || each.kicks.count == 0) continue;
        found.turns[found.count++] = each;
        for (int i = 0; i < each.kicks.count; ++i) {
            if (found.index_of(each.kicks[i].y) == found.rise_count) found.rises[found.rise_count++] = each.kicks[i].y;
        }
    }
    return found;
}

/// And for what makes a turn a spin.
struct spin_check {
    spin_test test{};
    fixed_array<fixed_array<point, 4>, 4> t_corners{};
};

constexpr spin_check spins_of(const move_plan& plan) noexcept {
    return plan.spins.corners ? spin_check{plan.spins, plan.t_corners} : spin_check{plan.spins};
}

/// Calls body(First) and body(First + 2), as far as the piece has those orientations.
template <turn_list Turns, int First, std::invocable<constant<First>> Body>
CELLFALL_INLINE constexpr void for_pair(const Body& body) noexcept {
    if constexpr (First < Turns.orientations) body(constant<First>{});
    if constexpr (First + 2 < Turns.orientations) body(constant<First + 2>{});
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
