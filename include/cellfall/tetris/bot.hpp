// A bot that sees only what a player sees.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/detail/beam/entry.hpp>
#include <cellfall/tetris/situation.hpp>

#include <cstdint>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// About 20 ms of thought.
inline constexpr std::uint64_t default_bot_nodes = 400'000;

/// The placement to play next, of the piece in play or of the one that a hold brings. Nothing if every placement
/// would end the game at once. It uses about the budget's nodes, and with no time limit its answer is always the same.
template <const rules& Rules, backend Backend>
[[nodiscard]] std::optional<placement> suggest(const basic_situation<Rules, Backend>& seen,
                                               search::budget limit = {default_bot_nodes}) {
    detail::need_definitions<Rules, Backend>();
    return detail::placement_beam<Rules, Backend>::suggest(seen, limit);
}

template <const rules& Rules, piece_source Source, backend Backend>
[[nodiscard]] std::optional<placement> suggest(const basic_game<Rules, Source, Backend>& played,
                                               search::budget limit = {default_bot_nodes}) {
    return suggest(situation_of(played), limit);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/beam/solvers.hpp>
#endif
