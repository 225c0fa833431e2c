// What a move would do before anything falls.
#pragma once

#include <cellfall/match3/detail/turn/turn.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Plays a move's first wave, up to the refill, on a copy.
template <any_bitboard Grid>
move_preview first_wave(const position<Grid>& now, const compiled_level& level, const counters& before, move played) {
    position<Grid> at = now;
    counters tally = before;
    tally.pending = played;
    tally.wave = 1;
    tally.random = random_generator();
    const context with{level, tally};
    if (level.source.mode == mode::swap) make_swap(at, level.view, played);
    wave<Grid> first(at, with);
    first.gather();
    const Grid cleared = first.resolve();

    move_preview seen{level.view.to_level(cleared), first.specials_made()};
    seen.points = tally.score - before.score;
    for (int i = 0; i < level.goals.size(); ++i) {
        seen.progress[i] = before.remaining[i] - tally.remaining[i];
        if (level.goals[i].kind != goal_kind::collect || before.remaining[i] == 0) continue;
        const Grid collectibles = at.layers[static_cast<int>(blocker_id::collectible)].nonzero();
        seen.descent = (shadow<below>(collectibles) & cleared).count();
    }
    return seen;
}

template <backend Backend>
move_preview engine<Backend>::preview(move played) const {
    return at.visit([&](const auto& now) { return first_wave(now, *level, tally, played); });
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
