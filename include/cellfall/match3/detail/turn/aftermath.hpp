// What follows a move's cascade: belts, spreading blockers, timers and the finale.
#pragma once

#include <cellfall/match3/detail/state/queries.hpp>
#include <cellfall/match3/detail/turn/wave.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
CELLFALL_NOINLINE void run_belts(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    travellers(context).transform(
        [&](const Grid& plane) { return (plane & ~level.on_belts) | level.belts.ahead(plane); });
    if (context.watcher != nullptr) context.watcher->on_belts(level.source.belts);
    refill(context);
}

/// Returns whether any of them changed the board.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool let_blockers_act(const turn_context<Grid>& context) {
    const blocker_sets& sets = context.level.blockers_that;
    bool changed = false;
    for_each_in(goals_met(context.level, context.counters) ? 0 : sets.spreading, [&](int i) {
        if (context.counters.hits[i] == 0 && spread(context, i)) changed = true;
    });
    if (changed) refill(context);
    for_each_in(sets.with_turn_end, [&](int i) {
        if (!let_blocker_act(context, i)) return;
        refill(context);
        changed = true;
    });
    return changed;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void count_down(const turn_context<Grid>& context) {
    position<Grid>& position = context.position;
    const Grid ticking = position.timed & ~position.fresh;
    position.timers.decrement(ticking);
    const Grid running = position.timers.nonzero();
    if (running != position.timed) context.counters.ending = game_ending::timer;
    position.timed = running;
    if (context.watcher != nullptr) report_changed_items(context, ticking);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void begin_finale(const turn_context<Grid>& context) {
    position<Grid>& position = context.position;
    Grid plain = position.free_items() & ~position.specials();
    Grid chosen;
    for (int moves = moves_left_in(context.level, context.counters).value_or(0); moves > 0 && plain.any(); --moves) {
        const Grid cell = context.level.alone(context.any_of(plain));
        plain ^= cell;
        chosen |= cell;
    }
    set_kind(context, chosen, context.level.book.finale);
    write(position.colors, position.colorless, 0);
    if (context.watcher != nullptr) report_changed_items(context, chosen);
}

/// Goes on from a cascade that has come to rest. Returns whether another may follow.
template <any_bitboard Grid>
CELLFALL_INLINE bool next_phase(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    counters& counters = context.counters;
    if (counters.phase == phase::cascading) {
        counters.phase = phase::conveying;
        if (level.on_belts.any() && !goals_met(level, counters)) return run_belts(context), true;
    }
    if (counters.phase == phase::conveying) {
        counters.phase = phase::winding_up;
        if ((level.blockers_that.spreading | level.blockers_that.with_turn_end) != 0 && let_blockers_act(context))
            return true;
    }
    if (!goals_met(level, counters)) {
        if (counters.phase == phase::winding_up && context.position.timed.any()) count_down(context);
        return false;
    }
    if (counters.phase == phase::finale || level.book.finale == 0) return false;
    counters.phase = phase::finale;
    begin_finale(context);
    return true;
}

/// For items that the bound on waves has left armed.
template <any_bitboard Grid>
CELLFALL_COLD void disarm(const turn_context<Grid>& context) {
    position<Grid>& position = context.position;
    const Grid armed = position.armed.nonzero();
    position.armed = {};
    for (const point cell : copy_of<cell_set>(armed))
        position.inert.set(cell, !entry(context.level.book.specials, kind_at(position, cell)).matches);
    if (context.watcher != nullptr) report_changed_items(context, armed);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
