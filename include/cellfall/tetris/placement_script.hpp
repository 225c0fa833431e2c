// Scripts of placements: moves written `T:north:4,0`, with `:mini` or `:full` after a spin.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/queue.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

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
    if (!which) return error{"", not_a_piece(ruleset, word[0])};
    const auto facing = named<orientation>(orientation_names, parts[1]);
    if (!facing) return error{"", join(quote(parts[1]), " is not north, east, south or west")};
    const auto kind = parts.size() == 4 ? named<spin>(spin_names, parts[3]) : spin::none;
    if (!kind) return error{"", join(quote(parts[3]), " is not a spin: use none, mini or full")};
    return placement{{*which, *facing, *center}, *kind};
}

} // namespace detail

/// x,y is the piece's centre.
[[nodiscard]] inline std::string to_text(const rules& ruleset, const placement& move) {
    const auto [which, facing, center] = move.location;
    std::string text = detail::join(ruleset.pieces[which].letter, ':',
                                    detail::orientation_names[static_cast<std::size_t>(facing)], ':', center);
    return move.spin == spin::none ? text
                                   : detail::join(text, ':', detail::spin_names[static_cast<std::size_t>(move.spin)]);
}

[[nodiscard]] inline std::string to_text(const rules& ruleset, std::span<const placement> script) {
    return detail::write_script(script, [&](const placement& move) { return to_text(ruleset, move); });
}

/// Reads moves separated by white space. Holds are not written: they follow from which piece is played.
[[nodiscard]] inline result<std::vector<placement>> parse_placements(const rules& ruleset, std::string_view text) {
    return detail::read_script<placement>(
        text, [&](std::string_view word) { return detail::parse_placement(ruleset, word); });
}

/// Plays moves in turn. An illegal one is reported with its number, and the game stays just before it.
template <const rules& Rules, piece_source Source, backend Backend>
result<> play(basic_game<Rules, Source, Backend>& played, std::span<const placement> script) {
    return detail::play_script(script, [&](const placement& move) { return played.play(move); });
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
