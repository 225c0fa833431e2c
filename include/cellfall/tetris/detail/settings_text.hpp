// Each setting by name, as recordings store them.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/tetris/placement_script.hpp>
#include <cellfall/tetris/settings.hpp>

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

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

inline constexpr std::array<std::string_view, 3> dealing_names{"bag", "uniform", "classic"};

/// A line for each.
inline std::string write_settings(const settings& all) {
    std::string text = join("dealing ", dealing_names[static_cast<std::size_t>(all.dealing)], '\n');
    for_each_setting(
        all, [&]<std::regular Member>(std::string_view name, const Member& member, int /*least*/, int /*most*/) {
            text += name;
            if constexpr (std::integral<Member>) {
                text += join(' ', int{member});
            } else {
                for (const int value : member) text += join(' ', value);
            }
            text += '\n';
        });
    return text;
}

template <std::regular Member>
result<> read_values(Member& member, std::span<const std::string_view> words, int least, int most) {
    member = {};
    if constexpr (std::integral<Member>) {
        if (words.size() != 1) return error{"", "takes one number"};
    } else if (std::ssize(words) > Member::capacity()) {
        return error{"", join("takes at most ", Member::capacity(), " numbers")};
    }
    for (const std::string_view word : words) {
        const auto value = parse_number<int>(word);
        if (!value || *value < least || *value > most)
            return error{"", join(quote(word), " is not a number from ", least, " to ", most)};
        if constexpr (std::integral<Member>) {
            member = static_cast<Member>(*value);
        } else {
            member.push_back(*value);
        }
    }
    return {};
}

inline result<> read_setting(settings& all, std::string_view name, std::span<const std::string_view> words) {
    if (same_letters(name, "dealing")) {
        const auto kind = words.size() == 1 ? named<dealing>(dealing_names, words[0]) : std::nullopt;
        if (!kind) return error{"dealing", "takes bag, uniform or classic"};
        all.dealing = *kind;
        return {};
    }
    result<> read = error{"", join(quote(name), " is not a setting")};
    for_each_setting(all, [&](std::string_view each, auto& member, int least, int most) {
        if (!same_letters(each, name)) return;
        read = read_values(member, words, least, most);
        if (!read) read = read.error().within(std::string(each));
    });
    return read;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
