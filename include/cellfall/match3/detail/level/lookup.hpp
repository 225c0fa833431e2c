// Finds a name in a list, and says what the choices were if it is not there.
#pragma once

#include <cellfall/match3/board.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline std::string_view name_of(std::string_view name) noexcept { return name; }

template <class Named>
    requires requires(Named each) { each.name; }
std::string_view name_of(const Named& each) noexcept {
    return each.name;
}

template <class T>
concept indexed = requires(const T& list) { list[list.size()]; };

/// The position of a name in a list, in either letter case, or -1.
template <indexed List>
CELLFALL_COLD int index_of(const List& list, std::string_view name) noexcept {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (same_letters(name_of(list[i]), trim(name))) return static_cast<int>(i);
    }
    return -1;
}

/// The same for a value.
template <std::equality_comparable T>
CELLFALL_COLD int position_of(const heap_list<T>& list, const T& value) noexcept {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i] == value) return static_cast<int>(i);
    }
    return -1;
}

CELLFALL_COLD inline void list_name(std::string& names, std::string_view name) {
    const std::string quoted = quote(name);
    if (quoted.size() > 2) names.append(names.empty() ? "" : ", ").append(quoted, 1, quoted.size() - 2);
}

template <indexed List>
CELLFALL_COLD void list_names(std::string& names, const List& list) {
    for (std::size_t i = 0; i < list.size(); ++i) list_name(names, name_of(list[i]));
}

template <indexed... Lists>
CELLFALL_COLD std::string not_one_of(std::string_view name, const Lists&... lists) {
    std::string names;
    (list_names(names, lists), ...);
    return join(quote(name), names.empty() ? " is not among the game's extensions" : " is not one of ", names);
}

/// An element, by the int that the engine numbers it with.
template <indexed List>
decltype(auto) entry(List& list, int index) noexcept {
    return list[static_cast<std::size_t>(index)];
}

template <indexed List>
int size_of(const List& list) noexcept {
    return static_cast<int>(list.size());
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
