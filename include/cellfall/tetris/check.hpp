// For a settings screen: whether settings are ones that a game can play and a recording can hold.
#pragma once

#include <cellfall/tetris/detail/rules/each_setting.hpp>
#include <cellfall/tetris/placement_script.hpp>

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The error's place is the setting's name in a recording, and its cause gives the range.
[[nodiscard]] inline result<> check_settings(const settings& chosen) {
    result<> valid = detail::check_range("level", chosen.level, chosen.first_level, 1000);
    detail::for_each_setting(
        chosen, [&]<std::regular Member>(std::string_view name, const Member& member, int least, int most) {
            const auto test = [&](int value) {
                if (valid) valid = detail::check_range(std::string(name), value, least, most);
            };
            if constexpr (std::is_scalar_v<Member>) {
                test(static_cast<int>(member));
            } else {
                for (const int value : member) test(value);
            }
        });
    if (valid && !std::ranges::is_sorted(chosen.level_steps)) return error{"level-steps", "must not go down"};
    return valid;
}

#pragma push_macro("check")
#undef check
/// A shorter name for the same, which cannot be used under Unreal's macro.
[[nodiscard]] inline result<> check(const settings& chosen) { return check_settings(chosen); }
#pragma pop_macro("check")

}}} // namespace cellfall::CELLFALL_ABI::tetris
