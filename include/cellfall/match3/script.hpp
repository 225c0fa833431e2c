// Plays a script, and says why a move is refused.
#pragma once

#include <cellfall/match3/game.hpp>

#include <span>
#include <string>

namespace cellfall::inline CELLFALL_ABI::match3 {

/// A sentence for a move that `is_legal` refuses.
template <backend Backend>
[[nodiscard]] std::string why_illegal(const basic_game<Backend>& current, move played) {
    using detail::join;
    if (current.in_turn()) return "the last turn has not ended";
    if (current.over())
        return current.state() == game_state::won ? "the game is already won" : "the game is already lost";
    const bool taps = current.level().mode == mode::tap;
    if (taps != played.is_tap())
        return taps ? "this level is played by taps, written x,y" : "this level is played by swaps, written x,y:x,y";
    const board now = current.board();
    for (const point at : {played.from, played.to}) {
        if (!now.in_bounds(at)) return join(at, " is outside the ", now.width(), " x ", now.height(), " board");
        if (!now[at].item) return join(at, " holds no item");
        if (!taps && !now.is_open(at)) return join("the item at ", at, " is pinned");
    }
    if (taps) return join("the group there has fewer than ", current.level().min_group, " items");
    const point step = played.to - played.from;
    return std::abs(step.x) + std::abs(step.y) != 1 ? "the cells are not neighbours" : "the swap makes no match";
}

/// Plays moves in turn. An illegal one is reported with its number, and the game stays just before it.
template <backend Backend>
result<> play(basic_game<Backend>& current, std::span<const move> script, any_recorder* recorder = nullptr) {
    return detail::play_script(script, [&](move played) -> result<> {
        if (!current.is_legal(played))
            return error{"", detail::join(to_text(played), " cannot be played: ", why_illegal(current, played))};
        current.play(played, recorder);
        return {};
    });
}

} // namespace cellfall::inline CELLFALL_ABI::match3
