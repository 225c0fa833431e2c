// The arcade rules of The Grand Master, without grades. Shapes, gravity and points are as nullpomino has them.
#pragma once

#include <cellfall/tetris/rules.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A centre is the middle of the piece's 3 x 3 box.
inline constexpr piece_set tgm_pieces{
    piece_definition::drawn('I', {"#@##", ".#/+#/.#/.#"}),
    piece_definition::drawn('O', {"@#/##"}),
    piece_definition::drawn('Z', {"#@./.##", "..#/.@#/.#."}),
    piece_definition::drawn('S', {".@#/##.", "#../#@./.#."}),
    piece_definition::drawn('T', {"#@#/.#.", ".#./#@./.#.", ".@./###", ".#./.@#/.#."}),
    piece_definition::drawn('J', {"#@#/..#", ".#./.@./##.", "#+./###", ".##/.@./.#."}),
    piece_definition::drawn('L', {"#@#/#..", "##./.@./.#.", ".+#/###", ".#./.@./.##"}),
};

/// The arcade rotation system, for `tgm_pieces`: a blocked turn tries one to the right, and then one to the left.
inline constexpr rotation_system ars = [] {
    const auto sideways = [](bool center_column_rule) {
        const kick_list tries{{0, 0},
                              {.x = 1, .center_column_rule = center_column_rule},
                              {.x = -1, .center_column_rule = center_column_rule}};
        const turn_kicks from{tries, tries, tries};
        return kick_table{{from, from, from, from}};
    };
    return rotation_system(sideways(true)).with('S', sideways(false)).with('Z', sideways(false)).with('I', {});
}();

inline constexpr settings tgm_settings = [] {
    settings made{.dealing = dealing::history,
                  .hold = false,
                  .previews = 1,
                  .level = 0,
                  .lines_per_level = 1,
                  .gravity = {},
                  .repeat_delay = 15,
                  .repeat_interval = 1,
                  .soft_drop_interval = 1,
                  .scoring = {.points = {},
                              .perfect_clear_points = {},
                              .combo_points = 0,
                              .soft_drop_points = 0,
                              .hard_drop_points = 0,
                              .arcade_points = true},
                  .entry_delay = {30},
                  .clear_delay = {41},
                  .early_turn = early_turn::in_place,
                  .lock_reset = lock_reset::falling,
                  .blocked_spawn = blocked_spawn::block_out,
                  .above_top = above_top::kept,
                  .hard_drop = false,
                  .soft_lock = soft_lock::on_landing,
                  .first_level = 0,
                  .last_level = 999,
                  .level_steps = {0,   30,  35,  40,  50,  60,  70,  80,  90,  100, 120, 140, 160, 170, 200,
                                  220, 230, 233, 236, 239, 243, 247, 251, 300, 330, 360, 400, 420, 450, 500},
                  .level_section = 100,
                  .goal = {.level = 999}};
    for (const int in_256ths : {4,  6,  8,  10,  12,  16,  32,  48,  64,  80,  96,   112,  128,  144, 4,
                                32, 64, 96, 128, 160, 192, 224, 256, 512, 768, 1024, 1280, 1024, 768, 5120})
        made.gravity.push_back(in_256ths * (gravity_unit / 256));
    return made;
}();

inline constexpr rules tgm{.name = "tgm",
                           .width = 10,
                           .height = 22,
                           .visible_height = 20,
                           .pieces = tgm_pieces,
                           .rotation = ars,
                           .settings = tgm_settings,
                           .compiled_kicks = false};

}}} // namespace cellfall::CELLFALL_ABI::tetris
