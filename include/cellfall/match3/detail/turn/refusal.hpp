// The sentences with which a game refuses a move or a booster.
#pragma once

#include <cellfall/match3/detail/state/counters.hpp>

#include <cstdlib>
#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// For a game that is in a turn, or has ended.
CELLFALL_COLD inline error why_not_ready(const counters& tally) {
    if (tally.phase != phase::resting) return {"", "the last turn has not ended"};
    return {"", tally.state == game_state::won ? "the game is already won" : "the game is already lost"};
}

/// For a move that a game which is ready refuses.
CELLFALL_COLD inline std::string why_illegal(const level& rules, const board& now, move played) {
    const bool taps = rules.mode == mode::tap;
    if (taps != played.is_tap())
        return taps ? "this level is played by taps, written x,y" : "this level is played by swaps, written x,y:x,y";
    for (const point at : {played.from, played.to}) {
        if (!now.in_bounds(at)) return join(at, " is outside the ", now.width(), " x ", now.height(), " board");
        if (!now[at].item) return join(at, " holds no item");
        if (!taps && !now.is_open(at)) return join("the item at ", at, " is pinned");
    }
    if (taps) return join("the group there has fewer than ", rules.min_group, " items");
    const point step = played.to - played.from;
    return std::abs(step.x) + std::abs(step.y) != 1 ? "the cells are not neighbours" : "the swap makes no match";
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
