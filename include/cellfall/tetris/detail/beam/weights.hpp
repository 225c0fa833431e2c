// How the beam solvers and the bot rank a state. docs/solvers.md tells how the numbers were found.
#pragma once

#include <cellfall/tetris/detail/eval/stack_traits.hpp>
#include <cellfall/tetris/objective.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr trait_set drop_traits =
    set_of({trait::row_transitions, trait::column_transitions, trait::holes, trait::hole_depth, trait::rows_with_holes,
            trait::cells, trait::height, trait::roughness, trait::tidy_cells, trait::holed_cells, trait::ready_rows});
inline constexpr trait_set placement_traits =
    drop_traits | set_of({trait::overhangs, trait::t_slots, trait::t_slot_rows});

struct solver_weights {
    by_trait<std::int32_t> stack{};
    int points = 0;       // for each point, at level 1
    int ready_pairs = 0;  // for the square of the ready rows, up to four of them
    int danger = 0;       // for the square of the rows by which the stack is over half the visible height
    int attack = 0;       // the rest are for placements only
    int burn = 0;         // for each row cleared without a spin or a Tetris
    int back_to_back = 0; // for holding that state
    int wasted_t = 0;     // for a T that clears nothing with a spin
    int spare_t = 0;      // for keeping one in hold
};

inline constexpr solver_weights drop_score_weights{
    .stack = weights_by_trait({{trait::row_transitions, -1156},
                               {trait::column_transitions, -1888},
                               {trait::holes, -8},
                               {trait::hole_depth, 54},
                               {trait::rows_with_holes, -1656},
                               {trait::cells, 181},
                               {trait::height, 164},
                               {trait::roughness, -413},
                               {trait::tidy_cells, 93},
                               {trait::holed_cells, 8},
                               {trait::ready_rows, 226}}),
    .points = 3291,
    .ready_pairs = 45,
    .danger = -323,
};

inline constexpr solver_weights drop_survival_weights{
    .stack = weights_by_trait({{trait::row_transitions, -825},
                               {trait::column_transitions, -647},
                               {trait::holes, -137},
                               {trait::hole_depth, 4},
                               {trait::rows_with_holes, -1904},
                               {trait::cells, -183},
                               {trait::height, -13},
                               {trait::roughness, 9},
                               {trait::holed_cells, -16},
                               {trait::ready_rows, 39}}),
    .ready_pairs = 35,
    .danger = -14,
};

inline constexpr solver_weights bot_weights{
    .stack = weights_by_trait({{trait::row_transitions, -275},
                               {trait::column_transitions, -104},
                               {trait::holes, -533},
                               {trait::hole_depth, -61},
                               {trait::rows_with_holes, -521},
                               {trait::cells, 46},
                               {trait::height, -156},
                               {trait::roughness, -72},
                               {trait::overhangs, 390},
                               {trait::tidy_cells, -2},
                               {trait::holed_cells, 3},
                               {trait::ready_rows, 139},
                               {trait::t_slots, 1569},
                               {trait::t_slot_rows, 881}}),
    .ready_pairs = 31,
    .danger = -220,
    .attack = 900,
    .burn = -534,
    .back_to_back = 965,
    .wasted_t = -929,
    .spare_t = 335,
};

/// The bot's taste in stacks, paid in points rather than in attack.
constexpr solver_weights placement_weights(objective goal) noexcept {
    solver_weights weights = bot_weights;
    weights.points = goal == objective::score ? weights.attack / 300 + 1 : 0;
    weights.attack = 0;
    if (goal == objective::survival) weights.burn = weights.wasted_t = 0;
    return weights;
}

/// What a measured stack is worth, with so many rows about to rise under it.
template <std::copy_constructible Child>
constexpr std::int64_t stack_worth(const solver_weights& weights, const Child& after, int visible_height,
                                   int incoming = 0) noexcept {
    const int ready = std::min(after[trait::ready_rows], 4);
    const int excess = std::max(after[trait::height] + incoming - visible_height / 2, 0);
    return after.worth + weights.ready_pairs * ready * ready + weights.danger * excess * excess;
}

/// What a line of play is worth as an answer.
constexpr std::int64_t answer_value(objective goal, std::int64_t score, int pieces) noexcept {
    return goal == objective::score ? score : (std::int64_t{pieces} << 40) + score;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
