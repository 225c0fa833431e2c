// Goes between values and the names by which the program's flags, screens and output call them.
#pragma once

#include <cellfall/match3/names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace match3_program {

/// In the order of the values.
using name_list = std::span<const std::string_view>;

/// Their skills are 0, 0.5 and 1.
inline constexpr std::array<std::string_view, 3> player_names{"random", "greedy", "lookahead"};

template <class Enum>
    requires std::is_enum_v<Enum>
std::string name_for(Enum value, name_list names) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

/// The list's size if the name is not in it.
inline std::size_t position_of(std::string_view name, name_list names) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

/// After the last comes the first.
inline std::string name_after(std::string_view name, name_list names) {
    return std::string(names[(position_of(name, names) + 1) % names.size()]);
}

inline std::vector<std::string> choices(name_list names) { return {names.begin(), names.end()}; }

} // namespace match3_program
