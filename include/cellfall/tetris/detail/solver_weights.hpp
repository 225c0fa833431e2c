// How the beam solvers and the bot rank a state. docs/solvers.md tells how the numbers were found.
#pragma once

#include <cellfall/tetris/detail/measure.hpp>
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

// In the order of `trait`: row and column transitions, holes, two kinds of well, hole depth, rows with holes,
// diversity, cells, height, roughness, overhangs, tidy cells, holed cells, ready rows, T slots, and their rows.
inline constexpr solver_weights drop_score_weights{
    {{{-1156, -1888, -8, 0, 0, 54, -1656, 0, 181, 164, -413, 0, 93, 8, 226, 0, 0}}}, 3291, 45, -323};
inline constexpr solver_weights drop_survival_weights{
    {{{-825, -647, -137, 0, 0, 4, -1904, 0, -183, -13, 9, 0, 0, -16, 39, 0, 0}}}, 0, 35, -14};
inline constexpr solver_weights bot_weights{
    {{{-275, -104, -533, 0, 0, -61, -521, 0, 46, -156, -72, 390, -2, 3, 139, 1569, 881}}},
    0,
    31,
    -220,
    900,
    -534,
    965,
    -929,
    335};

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
