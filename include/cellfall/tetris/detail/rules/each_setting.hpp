// The table of the settings: each one's name, and the range that it must lie in.
#pragma once

#include <cellfall/tetris/settings.hpp>

#include <concepts>
#include <string_view>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using name_list = fixed_vector<std::string_view, 5>;

/// The words for a setting that is an enumeration, in its order.
template <std::regular Enum>
inline constexpr name_list names_of{};
template <>
inline constexpr name_list names_of<dealing>{"bag", "uniform", "classic", "second-draw", "history"};
template <>
inline constexpr name_list names_of<early_turn>{"ignored", "in-place", "kicking"};
template <>
inline constexpr name_list names_of<lock_reset>{"moves", "falling", "never"};
template <>
inline constexpr name_list names_of<blocked_spawn>{"block-out", "one-higher", "overlap"};
template <>
inline constexpr name_list names_of<above_top>{"lock-out", "kept", "lost"};
template <>
inline constexpr name_list names_of<soft_lock>{"never", "on-landing", "when-blocked"};

/// Calls visit(name, member, least, most) for each setting. The bounds keep a game's sums in range.
template <std::convertible_to<const settings&> Settings, std::copy_constructible Visit>
void for_each_setting(Settings& all, Visit visit) {
    constexpr int large = 100'000;
    const auto choice = [&]<std::copy_constructible Member>(std::string_view name, Member& member) {
        visit(name, member, 0, names_of<std::remove_const_t<Member>>.size() - 1);
    };
    choice("dealing", all.dealing);
    visit("hold", all.hold, 0, 1);
    visit("previews", all.previews, 0, settings::max_previews);
    visit("level", all.level, 0, 1000);
    visit("lines-per-level", all.lines_per_level, 0, large);
    visit("gravity", all.gravity, 0, 64 * gravity_unit);
    visit("lock-delay", all.lock_delay, 0, large);
    visit("lock-resets", all.lock_resets, 0, large);
    visit("repeat-delay", all.repeat_delay, 0, large);
    visit("repeat-interval", all.repeat_interval, 0, large);
    visit("soft-drop-interval", all.soft_drop_interval, 0, large);
    visit("garbage-per-lock", all.garbage_per_lock, 0, large);
    visit("points", all.scoring.points.plain, 0, large);
    visit("mini-spin-points", all.scoring.points.mini_spin, 0, large);
    visit("full-spin-points", all.scoring.points.full_spin, 0, large);
    visit("perfect-clear-points", all.scoring.perfect_clear_points, 0, large);
    visit("back-to-back-percent", all.scoring.back_to_back_percent, 0, 1000);
    visit("combo-points", all.scoring.combo_points, 0, large);
    visit("times-level", all.scoring.times_level, 0, 1);
    visit("soft-drop-points", all.scoring.soft_drop_points, 0, large);
    visit("hard-drop-points", all.scoring.hard_drop_points, 0, large);
    visit("attack", all.scoring.attack.plain, 0, 100);
    visit("mini-spin-attack", all.scoring.attack.mini_spin, 0, 100);
    visit("full-spin-attack", all.scoring.attack.full_spin, 0, 100);
    visit("combo-attack", all.scoring.combo_attack, 0, 100);
    visit("back-to-back-attack", all.scoring.back_to_back_attack, 0, 100);
    visit("perfect-clear-attack", all.scoring.perfect_clear_attack, 0, 100);
    visit("level-offset", all.scoring.level_offset, 0, 1000);
    visit("level-after-clear", all.scoring.level_after_clear, 0, 1);
    visit("soft-drop-paid-at-lock", all.scoring.soft_drop_paid_at_lock, 0, 1);
    visit("arcade-points", all.scoring.arcade_points, 0, 1);
    visit("combo-attack-percent", all.scoring.combo_attack_percent, 0, 100);
    visit("least-attack-combos", all.scoring.least_attack_combos, 0, large);
    visit("back-to-back-grows", all.scoring.back_to_back_grows, 0, 1);
    visit("surge-from", all.scoring.surge_from, 0, large);
    visit("perfect-clear-adds", all.scoring.perfect_clear_adds, 0, 1);
    visit("perfect-clear-chains", all.scoring.perfect_clear_chains, 0, 1);
    visit("garbage-clear-attack", all.scoring.garbage_clear_attack, 0, 100);
    visit("entry-delay", all.entry_delay, 0, large);
    visit("entry-delay-by-row", all.entry_delay_by_row, 0, large);
    visit("clear-delay", all.clear_delay, 0, large);
    choice("early-turn", all.early_turn);
    visit("early-hold", all.early_hold, 0, 1);
    visit("repeat-charges-in-delay", all.repeat_charges_in_delay, 0, 1);
    choice("lock-reset", all.lock_reset);
    visit("lock-delay-by-level", all.lock_delay_by_level, 0, large);
    visit("gravity-restarts", all.gravity_restarts, 0, 1);
    visit("first-piece-wait", all.first_piece_wait, 0, large);
    choice("blocked-spawn", all.blocked_spawn);
    choice("above-top", all.above_top);
    visit("corrected-timing", all.corrected_timing, 0, 1);
    visit("hard-drop", all.hard_drop, 0, 1);
    visit("sonic-drop", all.sonic_drop, 0, 1);
    visit("keys-wait-for-tick", all.keys_wait_for_tick, 0, 1);
    visit("repeat-delay-by-level", all.repeat_delay_by_level, 0, large);
    visit("blocked-shift-charges", all.blocked_shift_charges, 0, 1);
    visit("soft-drop-delay", all.soft_drop_delay, 0, large);
    choice("soft-lock", all.soft_lock);
    visit("soft-drop-exclusive", all.soft_drop_exclusive, 0, 1);
    visit("soft-drop-per-piece", all.soft_drop_per_piece, 0, 1);
    visit("first-level", all.first_level, 0, 1000);
    visit("last-level", all.last_level, 0, large);
    visit("level-steps", all.level_steps, 0, large);
    visit("first-rise", all.first_rise, 0, large);
    visit("level-section", all.level_section, 0, large);
    visit("garbage-delay", all.garbage_delay, 0, large);
    visit("garbage-limit", all.garbage_limit, 0, large);
    visit("hole-change-within", all.hole_change_within, 0, 100);
    visit("hole-change-between", all.hole_change_between, 0, 100);
    visit("goal-rows", all.goal.rows, 0, large);
    visit("goal-garbage-rows", all.goal.garbage_rows, 0, large);
    visit("goal-level", all.goal.level, 0, large);
    visit("goal-ticks", all.goal.ticks, 0, 1000 * large);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
