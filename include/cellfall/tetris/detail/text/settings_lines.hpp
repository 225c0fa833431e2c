// The settings as the lines of a recording.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/tetris/detail/rules/each_setting.hpp>
#include <cellfall/tetris/detail/text/placement_words.hpp>
#include <cellfall/tetris/settings.hpp>

#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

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
