// The settings as the lines of a recording.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/tetris/detail/rules/each_setting.hpp>
#include <cellfall/tetris/settings.hpp>

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A line for each.
inline std::string write_settings(const settings& all) {
    std::string text;
    for_each_setting(
        all, [&]<std::regular Member>(std::string_view name, const Member& member, int /*least*/, int /*most*/) {
            text += name;
            if constexpr (std::is_enum_v<Member>) {
                text += join(' ', names_of<Member>[static_cast<int>(member)]);
            } else if constexpr (std::integral<Member>) {
                text += join(' ', int{member});
            } else {
                for (const int value : member) text += join(' ', value);
            }
            text += '\n';
        });
    return text;
}

/// Which of the names the one word is.
inline result<int> read_choice(const name_list& names, std::span<const std::string_view> words) {
    std::string cause = "takes ";
    for (int i = 0; i < names.size(); ++i) {
        if (words.size() == 1 && same_letters(names[i], words[0])) return i;
        if (i > 0) cause += i + 1 == names.size() ? " or " : ", ";
        cause += names[i];
    }
    return error{"", cause};
}

inline result<int> read_number(std::string_view word, int least, int most) {
    const auto value = parse_number<int>(word);
    if (value && *value >= least && *value <= most) return *value;
    return error{"", join(quote(word), " is not a number from ", least, " to ", most)};
}

template <std::regular Member>
result<> read_values(Member& member, std::span<const std::string_view> words, int least, int most) {
    if constexpr (std::is_scalar_v<Member>) {
        if (!std::is_enum_v<Member> && words.size() != 1) return error{"", "takes one number"};
        const result<int> value =
            std::is_enum_v<Member> ? read_choice(names_of<Member>, words) : read_number(words[0], least, most);
        if (!value) return value.error();
        member = static_cast<Member>(*value);
    } else {
        if (std::ssize(words) > Member::capacity())
            return error{"", join("takes at most ", Member::capacity(), " numbers")};
        member = {};
        for (const std::string_view word : words) {
            const result<int> value = read_number(word, least, most);
            if (!value) return value.error();
            member.push_back(*value);
        }
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
