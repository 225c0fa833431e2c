// The sentences with which a game refuses a move or a booster.
#pragma once

#include <cellfall/match3/detail/level/compile_routes.hpp>
#include <cellfall/match3/detail/state/counters.hpp>

#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// For a game that is in a turn, or has ended.
CELLFALL_COLD inline error why_not_ready(const counters& counters) {
    if (counters.phase != phase::resting) return {"", "the last turn has not ended"};
    return {"", counters.state == game_state::won ? "the game is already won" : "the game is already lost"};
}

CELLFALL_COLD inline error unknown_special_detected() {
    return {"detectors", "one has found a match that makes an item_kind which the level's book lacks"};
}

/// Whether a cell holds a free item, or a blocker that can be swapped.
CELLFALL_COLD inline bool is_swappable(const board& now, point at) noexcept {
    if (!now.is_open(at)) return false;
    const std::optional<token> here = now.token_at(at);
    return here && (here->item || now.traits(here->blocker).swaps);
}

inline bool is_walled(const compiled_level& level, move played) noexcept {
    return level.walls.bars(level.frame.to_frame(played.from), level.frame.to_frame(played.to));
}

/// For a move that a game which is ready refuses.
CELLFALL_COLD inline std::string why_illegal(const compiled_level& level, const board& now, move played) {
    if (level.taps() && !played.is_tap()) return "this level is played by taps, written x,y";
    if (!level.taps() && played.is_tap() && level.book.fired_by_tap == 0)
        return "this level is played by swaps, written x,y:x,y";
    for (const point at : {played.from, played.to}) {
        if (!now.in_bounds(at)) return join(at, " is outside the ", now.width(), " x ", now.height(), " board");
        if (!now[at].item && (played.is_tap() || !is_swappable(now, at))) return join(at, " holds no item");
        if (!level.taps() && !now.is_open(at)) return join("the item at ", at, " is pinned");
    }
    if (level.taps()) return join("the group there has fewer than ", level.source.min_group, " items");
    if (played.is_tap()) return "a tap does not fire that item: swap it, by x,y:x,y";
    if (!are_neighbors(played.from, played.to)) return "the cells are not neighbours";
    return is_walled(level, played) ? "there is a wall between them" : "the swap makes no match";
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
