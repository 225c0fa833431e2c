// What the bot values, by name.
#pragma once

#include <cellfall/core/config.hpp>

#include <array>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A line of play is worth the sum of these, each times its amount. The defaults were tuned by versus play under the
/// guideline rules.
struct bot_weights {
    static constexpr int limit = 100'000; ///< No weight is further from 0.

    // The stack at the end of the line, for each `stack_feature` of the same name.
    int row_transitions = -617; ///< From here to `first_shaft_rows`, each is for the `stack_feature` of its name.
    int column_transitions = -316;
    int holes = -337;
    int hole_depth = -20;
    int rows_with_holes = -230;
    int cells = 15;
    int height = -80;
    int center_height = -61;
    int roughness = -20;
    int overhangs = 417;
    int ready_rows = 51;
    int steps = -39;
    int cliffs = -30;
    int tall_cliffs = -30;
    int pits = -95;
    int deep_pits = -48;
    int well_depth = 60;
    int wall_well_depth = -40;
    int near_well_depth = -25;
    int t_slots = 1322;
    int t_slot_rows = 1553;
    int t_slot_gaps = -88;
    int t_notches = 331;
    int t_triples = -775;
    int t_triple_rows = 374;
    int cover_gaps = -29;
    int first_cover = -198;
    int first_cover_gaps = -83;
    int second_cover = -57;
    int first_shaft_rows = 168;

    // More of how the line ends.
    int ready_pairs = 42;    ///< For the square of the ready rows, up to 4 of them.
    int danger = -90;        ///< For the square of the rows of stack and garbage over half the visible height.
    int center_danger = -83; ///< The same for the middle four columns.
    int load = -20;          ///< The same for the rows that its cells would fill, over a quarter of that height.
    int urgent_digging = -8; ///< For those rows times `first_cover`.
    int garbage = 493;       ///< For each row that is waiting, or has risen during the line.
    int t_wait = -109;       ///< With a T slot, for each piece until a T can be played.
    int i_wait = -66;        ///< With four ready rows, for each piece until an I can.
    int spare_t = 174;       ///< For a T in the hold.
    int spare_i = 93;        ///< For an I in the hold.
    int back_to_back = 681;  ///< For having the chain.
    int charge = 500;        ///< For each row that breaking it would send as a surge.
    int open_combo = 316;    ///< For each clear of a combo that goes on, up to 4.

    // Each lock of the line.
    int attack = 730;      ///< For each row.
    int late_attack = -10; ///< For each row, times the pieces before it in the line.
    int spike = 46;        ///< For each row, times those that its combo has sent before, up to 12.
    int exposure = 20;     ///< For the square in `danger`, after each piece of the line.
    int late_rows = 13;    ///< For each row cleared, times the pieces before it in the line.
    int combo = 220;       ///< For each clear before it in its combo, up to 8.
    int one_row = -302;    ///< These four are for clears with no spin.
    int two_rows = -579;
    int three_rows = -975;
    int four_rows = 150;
    int mini_spin = -609; ///< These four are for clears with one.
    int spin_single = -150;
    int spin_double = 150;
    int spin_triple = 206;
    int perfect_clear = -800; ///< Besides its attack.
    int wasted_t = -1540;     ///< For a T that clears nothing with a full spin.
    int wasted_i = -259;      ///< For an I that does not clear four rows.

    friend constexpr bool operator==(const bot_weights&, const bot_weights&) = default;
};

struct named_weight {
    std::string_view name;
    int bot_weights::* member;
};

/// Every weight, in order: `for (const auto& [name, member] : bot_weight_names) use(name, weights.*member);`
inline constexpr auto bot_weight_names = std::to_array<named_weight>({
    {"row_transitions", &bot_weights::row_transitions},
    {"column_transitions", &bot_weights::column_transitions},
    {"holes", &bot_weights::holes},
    {"hole_depth", &bot_weights::hole_depth},
    {"rows_with_holes", &bot_weights::rows_with_holes},
    {"cells", &bot_weights::cells},
    {"height", &bot_weights::height},
    {"center_height", &bot_weights::center_height},
    {"roughness", &bot_weights::roughness},
    {"overhangs", &bot_weights::overhangs},
    {"ready_rows", &bot_weights::ready_rows},
    {"steps", &bot_weights::steps},
    {"cliffs", &bot_weights::cliffs},
    {"tall_cliffs", &bot_weights::tall_cliffs},
    {"pits", &bot_weights::pits},
    {"deep_pits", &bot_weights::deep_pits},
    {"well_depth", &bot_weights::well_depth},
    {"wall_well_depth", &bot_weights::wall_well_depth},
    {"near_well_depth", &bot_weights::near_well_depth},
    {"t_slots", &bot_weights::t_slots},
    {"t_slot_rows", &bot_weights::t_slot_rows},
    {"t_slot_gaps", &bot_weights::t_slot_gaps},
    {"t_notches", &bot_weights::t_notches},
    {"t_triples", &bot_weights::t_triples},
    {"t_triple_rows", &bot_weights::t_triple_rows},
    {"cover_gaps", &bot_weights::cover_gaps},
    {"first_cover", &bot_weights::first_cover},
    {"first_cover_gaps", &bot_weights::first_cover_gaps},
    {"second_cover", &bot_weights::second_cover},
    {"first_shaft_rows", &bot_weights::first_shaft_rows},
    {"ready_pairs", &bot_weights::ready_pairs},
    {"danger", &bot_weights::danger},
    {"center_danger", &bot_weights::center_danger},
    {"load", &bot_weights::load},
    {"urgent_digging", &bot_weights::urgent_digging},
    {"garbage", &bot_weights::garbage},
    {"t_wait", &bot_weights::t_wait},
    {"i_wait", &bot_weights::i_wait},
    {"spare_t", &bot_weights::spare_t},
    {"spare_i", &bot_weights::spare_i},
    {"back_to_back", &bot_weights::back_to_back},
    {"charge", &bot_weights::charge},
    {"open_combo", &bot_weights::open_combo},
    {"attack", &bot_weights::attack},
    {"late_attack", &bot_weights::late_attack},
    {"spike", &bot_weights::spike},
    {"exposure", &bot_weights::exposure},
    {"late_rows", &bot_weights::late_rows},
    {"combo", &bot_weights::combo},
    {"one_row", &bot_weights::one_row},
    {"two_rows", &bot_weights::two_rows},
    {"three_rows", &bot_weights::three_rows},
    {"four_rows", &bot_weights::four_rows},
    {"mini_spin", &bot_weights::mini_spin},
    {"spin_single", &bot_weights::spin_single},
    {"spin_double", &bot_weights::spin_double},
    {"spin_triple", &bot_weights::spin_triple},
    {"perfect_clear", &bot_weights::perfect_clear},
    {"wasted_t", &bot_weights::wasted_t},
    {"wasted_i", &bot_weights::wasted_i},
});

}}} // namespace cellfall::CELLFALL_ABI::tetris
