// What a move would do before anything falls, and what that is worth.
#pragma once

#include <cellfall/match3/detail/turn.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall::inline CELLFALL_ABI {
namespace match3::detail {

/// Plays a move's first wave, up to the refill, on a copy.
template <any_bitboard Grid>
move_preview first_wave(const position<Grid>& now, const setup& level, const ledger& before, move played) {
    position<Grid> at = now;
    ledger tally = before;
    tally.pending = played;
    tally.wave = 1;
    tally.random = random_generator();
    const context with{level, tally};
    if (!played.is_tap()) make_swap(at, level.view, played);
    wave<Grid> first(at, with);
    first.gather();
    const Grid cleared = first.resolve();

    move_preview seen{level.view.to_level(cleared), first.specials_made()};
    if (at.cargo.any()) {
        const Grid collectibles = at.layers[static_cast<int>(blocker_id::collectible)].nonzero();
        seen.under_collectibles = (shadow<below>(collectibles) & cleared).count();
    }
    seen.points = tally.score - before.score;
    for (int i = 0; i < level.goals.size(); ++i) seen.progress[i] = before.remaining[i] - tally.remaining[i];
    return seen;
}

template <backend Backend>
move_preview engine<Backend>::preview(move played) const {
    return at.visit([&](const auto& now) { return first_wave(now, *level, tally, played); });
}

/// A goal's whole remainder is worth 10,000, a special item 600, and a point 1.
template <backend Backend>
int engine<Backend>::worth(move played) const {
    const move_preview seen = preview(played);
    std::int64_t value = seen.points + 600 * seen.specials_made;
    for (int i = 0; i < level->goals.size(); ++i) {
        if (tally.remaining[i] == 0) continue;
        std::int64_t share = 10'000 * seen.progress[i];
        if (level->goals[i].kind == goal_kind::collect) share += 10'000 * seen.under_collectibles / level->view.depth();
        value += share / tally.remaining[i];
    }
    return static_cast<int>(std::clamp<std::int64_t>(value, -max_count, max_count));
}

} // namespace match3::detail
} // namespace cellfall::inline CELLFALL_ABI
