// The league rules: today's versus game, after TETR.IO's league as halp1/triangle implements it.
#pragma once

#include <cellfall/tetris/guideline.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

/// SRS+, with six tries for a half turn. Only the kicks two rows down out of a flat T upgrade its spin.
constexpr rotation_system league_rotation() noexcept {
    kick_table common = srs.table_for('L');
    for (turn_kicks& from : common) from.clockwise[4].upgrades_spin = from.counterclockwise[4].upgrades_spin = false;
    common[0].half = {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}};
    common[1].half = {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}};
    common[2].half = {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}};
    common[3].half = {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}};
    kick_table t = common;
    for (const int flat : {0, 2}) t[flat].clockwise[4].upgrades_spin = t[flat].counterclockwise[4].upgrades_spin = true;
    return rotation_system(common).with('T', t).with('I', srs_plus.table_for('I')).with('O', no_kicks.table_for('O'));
}

} // namespace detail

inline constexpr settings league_settings{
    .lines_per_level = 0,
    .gravity = {1311}, // 0.02 rows a tick
    .scoring = {.attack = {.plain = {0, 0, 1, 2, 4}, .mini_spin = {0, 0, 1, 2, 10}, .full_spin = {0, 2, 4, 6, 10}},
                .combo_attack = {},
                .perfect_clear_attack = 5,
                .combo_attack_percent = 25,
                .least_attack_combos = {2, 6, 16, 43, 118, 322, 877}, // where ln(1 + 1.25 combo) reaches 1, 2, 3...
                .surge_from = 5,
                .perfect_clear_adds = true,
                .perfect_clear_chains = true,
                .garbage_clear_attack = 1},
    .above_top = above_top::kept,
    .garbage_delay = 20,
};

inline constexpr rules league{.name = "league",
                              .width = 10,
                              .height = 40,
                              .visible_height = 20,
                              .pieces = tetrominoes,
                              .spawn = {4, 21},
                              .rotation = detail::league_rotation(),
                              .half_turns = true,
                              .spins = spin_rule::all_mini,
                              .settings = league_settings,
                              .compiled_kicks = false};

}}} // namespace cellfall::CELLFALL_ABI::tetris
