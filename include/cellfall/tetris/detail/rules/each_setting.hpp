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

inline constexpr int large_setting = 100'000;

template <std::convertible_to<const scoring&> Scoring, std::copy_constructible Visit>
void for_each_scoring_setting(Scoring& all, Visit& visit) {
    visit("points", all.points.plain, 0, large_setting);
    visit("mini-spin-points", all.points.mini_spin, 0, large_setting);
    visit("full-spin-points", all.points.full_spin, 0, large_setting);
    visit("perfect-clear-points", all.perfect_clear_points, 0, large_setting);
    visit("back-to-back-percent", all.back_to_back_percent, 0, 1000);
    visit("combo-points", all.combo_points, 0, large_setting);
    visit("times-level", all.times_level, 0, 1);
    visit("soft-drop-points", all.soft_drop_points, 0, large_setting);
    visit("hard-drop-points", all.hard_drop_points, 0, large_setting);
    visit("attack", all.attack.plain, 0, 100);
    visit("mini-spin-attack", all.attack.mini_spin, 0, 100);
    visit("full-spin-attack", all.attack.full_spin, 0, 100);
    visit("combo-attack", all.combo_attack, 0, 100);
    visit("back-to-back-attack", all.back_to_back_attack, 0, 100);
    visit("perfect-clear-attack", all.perfect_clear_attack, 0, 100);
    visit("level-offset", all.level_offset, 0, 1000);
    visit("level-after-clear", all.level_after_clear, 0, 1);
    visit("soft-drop-paid-at-lock", all.soft_drop_paid_at_lock, 0, 1);
    visit("arcade-points", all.arcade_points, 0, 1);
    visit("combo-attack-percent", all.combo_attack_percent, 0, 100);
    visit("least-attack-combos", all.least_attack_combos, 0, large_setting);
    visit("back-to-back-grows", all.back_to_back_grows, 0, 1);
    visit("surge-from", all.surge_from, 0, large_setting);
    visit("perfect-clear-adds", all.perfect_clear_adds, 0, 1);
    visit("perfect-clear-chains", all.perfect_clear_chains, 0, 1);
    visit("garbage-clear-attack", all.garbage_clear_attack, 0, 100);
}

/// Calls visit(name, member, least, most) for each setting. The bounds keep a game's sums in range.
template <std::convertible_to<const settings&> Settings, std::copy_constructible Visit>
void for_each_setting(Settings& all, Visit visit) {
    const auto choice = [&]<std::copy_constructible Member>(std::string_view name, Member& member) {
        visit(name, member, 0, names_of<std::remove_const_t<Member>>.size() - 1);
    };
    choice("dealing", all.dealing);
    visit("hold", all.hold, 0, 1);
    visit("previews", all.previews, 0, settings::max_previews);
    visit("level", all.level, 0, 1000);
    visit("lines-per-level", all.lines_per_level, 0, large_setting);
    visit("gravity", all.gravity, 0, 64 * gravity_unit);
    visit("lock-delay", all.lock_delay, 0, large_setting);
    visit("lock-resets", all.lock_resets, 0, large_setting);
    visit("repeat-delay", all.repeat_delay, 0, large_setting);
    visit("repeat-interval", all.repeat_interval, 0, large_setting);
    visit("soft-drop-interval", all.soft_drop_interval, 0, large_setting);
    visit("garbage-per-lock", all.garbage_per_lock, 0, large_setting);
    visit("entry-delay", all.entry_delay, 0, large_setting);
    visit("entry-delay-by-row", all.entry_delay_by_row, 0, large_setting);
    visit("clear-delay", all.clear_delay, 0, large_setting);
    choice("early-turn", all.early_turn);
    visit("early-hold", all.early_hold, 0, 1);
    visit("repeat-charges-in-delay", all.repeat_charges_in_delay, 0, 1);
    choice("lock-reset", all.lock_reset);
    visit("lock-delay-by-level", all.lock_delay_by_level, 0, large_setting);
    visit("gravity-restarts", all.gravity_restarts, 0, 1);
    visit("first-piece-wait", all.first_piece_wait, 0, large_setting);
    choice("blocked-spawn", all.blocked_spawn);
    choice("above-top", all.above_top);
    visit("corrected-timing", all.corrected_timing, 0, 1);
    visit("hard-drop", all.hard_drop, 0, 1);
    visit("sonic-drop", all.sonic_drop, 0, 1);
    visit("keys-wait-for-tick", all.keys_wait_for_tick, 0, 1);
    visit("repeat-delay-by-level", all.repeat_delay_by_level, 0, large_setting);
    visit("blocked-shift-charges", all.blocked_shift_charges, 0, 1);
    visit("soft-drop-delay", all.soft_drop_delay, 0, large_setting);
    choice("soft-lock", all.soft_lock);
    visit("soft-drop-exclusive", all.soft_drop_exclusive, 0, 1);
    visit("soft-drop-per-piece", all.soft_drop_per_piece, 0, 1);
    visit("first-level", all.first_level, 0, 1000);
    visit("last-level", all.last_level, 0, large_setting);
    visit("level-steps", all.level_steps, 0, large_setting);
    visit("first-rise", all.first_rise, 0, large_setting);
    visit("level-section", all.level_section, 0, large_setting);
    visit("garbage-delay", all.garbage_delay, 0, large_setting);
    visit("garbage-limit", all.garbage_limit, 0, large_setting);
    visit("hole-change-within", all.hole_change_within, 0, 100);
    visit("hole-change-between", all.hole_change_between, 0, 100);
    visit("goal-rows", all.goal.rows, 0, large_setting);
    visit("goal-garbage-rows", all.goal.garbage_rows, 0, large_setting);
    visit("goal-level", all.goal.level, 0, large_setting);
    visit("goal-ticks", all.goal.ticks, 0, 1000 * large_setting);
    for_each_scoring_setting(all.scoring, visit);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
