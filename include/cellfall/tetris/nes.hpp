// The rules of the NES game, as negative-seven/meta_nestris models it frame by frame.
#pragma once

#include <cellfall/tetris/rules.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

inline constexpr piece_set nes_pieces{
    piece_definition::drawn('I', {"##@#", "#/#/@/#"}),
    piece_definition::drawn('O', {"#@/##"}),
    piece_definition::drawn('Z', {"#@./.##", ".#/@#/#."}),
    piece_definition::drawn('S', {".@#/##.", "#./@#/.#"}),
    piece_definition::rotating('T', "#@#/.#."),
    piece_definition::rotating('J', "#@#/..#"),
    piece_definition::rotating('L', "#@#/#.."),
};

inline constexpr settings nes_settings = [] {
    settings made{.dealing = dealing::second_draw,
                  .hold = false,
                  .previews = 1,
                  .level = 0,
                  .gravity = {},
                  .lock_delay = 0,
                  .repeat_delay = 16,
                  .repeat_interval = 6,
                  .soft_drop_interval = 2,
                  .scoring = {.points = {.plain = {0, 40, 100, 300, 1200}},
                              .perfect_clear_points = {},
                              .back_to_back_percent = 100,
                              .combo_points = 0,
                              .level_offset = 1,
                              .level_after_clear = true,
                              .soft_drop_paid_at_lock = true},
                  .entry_delay = {10},
                  .entry_delay_by_row = {0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8},
                  .clear_delay = {18},
                  .repeat_charges_in_delay = false,
                  .gravity_restarts = true,
                  .first_piece_wait = 96,
                  .blocked_spawn = blocked_spawn::overlap,
                  .above_top = above_top::lost,
                  .hard_drop = false,
                  .keys_wait_for_tick = true,
                  .blocked_shift_charges = true,
                  .soft_drop_delay = 2,
                  .soft_lock = soft_lock::when_blocked,
                  .soft_drop_exclusive = true,
                  .soft_drop_per_piece = true,
                  .first_level = 0};
    for (const int ticks_a_row :
         {48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1})
        made.gravity.push_back((gravity_unit + ticks_a_row - 1) / ticks_a_row);
    for (int start = 0; start < 20; ++start)
        made.first_rise.push_back(std::min(10 * start + 10, std::max(100, 10 * start - 50)));
    return made;
}();

/// The two rows above the visible ones give a piece room to turn at the spawn.
inline constexpr rules nes{.name = "nes",
                           .width = 10,
                           .height = 22,
                           .visible_height = 20,
                           .pieces = nes_pieces,
                           .spawn = {5, 19},
                           .settings = nes_settings,
                           .compiled_kicks = false};

}}} // namespace cellfall::CELLFALL_ABI::tetris
