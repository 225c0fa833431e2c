// Finds a name in a list, and says what the choices were if it is not there.
#pragma once

#include <cellfall/match3/board.hpp>

#include <initializer_list>
#include <ranges>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline std::string_view name_of(std::string_view name) noexcept { return name; }

template <class Named>
    requires requires(Named each) { each.name; }
std::string_view name_of(const Named& each) noexcept {
    return each.name;
}

/// The position of a name in a list, in either letter case, or -1.
template <std::ranges::range List>
CELLFALL_COLD int index_of(const List& list, std::string_view name) noexcept {
    for (int i = 0; const auto& each : list) {
        if (same_letters(name_of(each), trim(name))) return i;
        ++i;
    }
    return -1;
}

template <std::ranges::range... Lists>
CELLFALL_COLD std::string not_one_of(std::string_view name, const Lists&... lists) {
    std::string names;
    const auto add = [&](const auto& list) {
        for (const auto& each : list) {
            const std::string quoted = quote(name_of(each));
            if (quoted.size() > 2) names.append(names.empty() ? "" : ", ").append(quoted, 1, quoted.size() - 2);
        }
    };
    (add(lists), ...);
    return join(quote(name), names.empty() ? " is not among the game's extensions" : " is not one of ", names);
}

/// An element, by the int that the engine numbers it with.
template <std::ranges::random_access_range List>
decltype(auto) entry(List& list, int index) noexcept {
    return list[static_cast<std::size_t>(index)];
}

template <std::ranges::sized_range List>
int size_of(const List& list) noexcept {
    return static_cast<int>(list.size());
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
