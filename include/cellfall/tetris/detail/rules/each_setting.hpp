// The table of the settings: each one's name, and the range that it must lie in.
#pragma once

#include <cellfall/tetris/settings.hpp>

#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Calls visit(name, member, least, most) for each setting but `dealing`. The bounds keep a game's sums in range.
template <std::convertible_to<const settings&> Settings, std::copy_constructible Visit>
void for_each_setting(Settings& all, Visit visit) {
    constexpr int large = 100'000;
    visit("hold", all.hold, 0, 1);
    visit("previews", all.previews, 0, settings::max_previews);
    visit("level", all.level, 1, 1000);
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
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
