// The words of a placement, and reading one.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/tetris/queue.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr std::array<std::string_view, 4> orientation_names{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, 3> spin_names{"none", "mini", "full"};

/// The value of an enum whose names are listed in order, in either letter case.
template <std::regular Enum, std::size_t Count>
std::optional<Enum> named(const std::array<std::string_view, Count>& names, std::string_view name) noexcept {
    for (std::size_t i = 0; i < Count; ++i) {
        if (same_letters(names[i], name)) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

inline result<placement> parse_placement(const rules& ruleset, std::string_view word) {
    const std::vector<std::string_view> parts = split(word, ":");
    const bool shaped = (parts.size() == 3 || parts.size() == 4) && parts[0].size() == 1;
    const auto center = shaped ? parse_pair(parts[2], ',') : std::nullopt;
    if (!center) return error{"", join(quote(word), " is not of the form piece:orientation:x,y, such as T:north:4,0")};
    const auto which = ruleset.pieces.find(word[0]);
    if (!which) return error{"", not_a_piece(ruleset, word)};
    const auto facing = named<orientation>(orientation_names, parts[1]);
    if (!facing) return error{"", join(quote(parts[1]), " is not north, east, south or west")};
    const auto kind = parts.size() == 4 ? named<spin>(spin_names, parts[3]) : spin::none;
    if (!kind) return error{"", join(quote(parts[3]), " is not a spin: use none, mini or full")};
    return placement{{*which, *facing, *center}, *kind};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
