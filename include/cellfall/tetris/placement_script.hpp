// Scripts of placements: moves written `T:north:4,0`, with `:mini` or `:full` after a spin.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/tetris/detail/text/placement_words.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/queue.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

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
