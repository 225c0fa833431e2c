// For a settings screen: whether settings are ones that a game can play and a recording can hold.
#pragma once

#include <cellfall/tetris/detail/rules/each_setting.hpp>
#include <cellfall/tetris/placement_script.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The error's place is the setting's name in a recording, and its cause gives the range.
[[nodiscard]] inline result<> check(const settings& chosen) {
    result<> valid;
    detail::for_each_setting(
        chosen, [&]<std::regular Member>(std::string_view name, const Member& member, int least, int most) {
            const auto test = [&](int value) {
                if (valid) valid = detail::check_range(std::string(name), value, least, most);
            };
            if constexpr (std::integral<Member>) {
                test(int{member});
            } else {
                for (const int value : member) test(value);
            }
        });
    return valid;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
