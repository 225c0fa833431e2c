// Blockers lose layers, leave things behind, and spread.
#pragma once

#include <cellfall/match3/detail/state/outside_changes.hpp>
#include <cellfall/match3/detail/turn/effects.hpp>

#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Takes a layer off each blocker that is hit, and notes where in `struck` if that is given. Returns how many.
template <any_bitboard Grid>
CELLFALL_KERNEL int hit_blockers(const turn_context<Grid>& context, const strike<Grid>& hit, const Grid& cleared,
                                 fixed_array<Grid, max_blockers>* struck) {
    const sized_level<Grid>& level = context.level;
    position<Grid>& position = context.position;
    int total = 0;
    for_each_in(position.present, [&](int i) {
        const Grid cells = blockers_hit(context, hit, i, cleared);
        if (cells.none()) return;
        const Grid each = one_cell_each(context, i, cells);
        const bool endless = level.blockers[i].endless;
        if (struck != nullptr) (*struck)[i] = each;
        context.counters.hits[i] += each.count();
        total += each.count();
        if (context.watcher != nullptr)
            context.watcher->on_hit(context.on_screen(each), static_cast<blocker_id>(i), endless ? 0 : 1);
        if (has(level.blockers_that.counted, i))
            count_toward(level, context.counters, context.watcher, goal_kind::removals, i,
                         (endless ? each : each & with_last_layer(context.level, context.position, i)).count());
        if (!endless) position.layers[i].decrement(cells);
    });
    position.spent |= hit.matched & position.pinned;
    if (total > 0) refresh_blockers(context);
    return total;
}

/// Puts a blocker in those of some cells that have room for it. A large one needs them all.
template <any_bitboard Grid>
CELLFALL_NOINLINE void place_blocker(const turn_context<Grid>& context, int blocker, const Grid& wanted, point corner) {
    position<Grid>& position = context.position;
    const compiled_blocker& traits = context.level.blockers[blocker];
    Grid cells = wanted & ~position.layers[blocker].nonzero();
    if (traits.place == blocker_place::in_place) cells &= ~(position.items | position.cargo | position.solid);
    if (traits.place == blocker_place::over) cells &= ~position.armed.nonzero();
    if (traits.place != blocker_place::under && !traits.falls) cells &= ~context.level.on_belts;
    if (has(context.level.blockers_that.large, blocker)) {
        if (cells != wanted) return;
        position.corners.set(corner);
    }
    put_blocker(context, cells, blocker);
    if (context.watcher != nullptr)
        context.watcher->on_placed(context.on_screen(one_cell_each(context, blocker, cells)),
                                   static_cast<blocker_id>(blocker));
}

/// What the blockers that have just gone from these cells leave.
template <any_bitboard Grid>
CELLFALL_NOINLINE void leave_behind(const turn_context<Grid>& context, int blocker, const Grid& gone) {
    const sized_level<Grid>& level = context.level;
    const position<Grid>& position = context.position;
    const auto [kind, left] = level.blockers[blocker].leaves;
    for (const point cell : copy_of<cell_set>(gone)) {
        if (left >= 0) {
            place_blocker(context, left, level.cells_of(level.blockers[blocker].footprint, cell), cell);
        } else if (!(position.items | position.cargo | position.solid).test(cell)) {
            const compiled_special& special = entry(level.book.specials, kind);
            const item made{special.colored ? level.tables[0].draw(context.counters.random) : no_color,
                            static_cast<item_kind>(kind), static_cast<std::uint8_t>(special.timer)};
            put_item(context, cell, made);
            if (context.watcher != nullptr) context.watcher->on_special_made(context.on_screen(cell), made);
        }
    }
}

/// For the blockers that have been hit and do something about it.
template <any_bitboard Grid>
CELLFALL_NOINLINE void let_blockers_react(const turn_context<Grid>& context, fixed_array<Grid, max_blockers>& struck,
                                          bool with_on_hit) {
    const blocker_sets& sets = context.level.blockers_that;
    fixed_array<Grid, max_blockers> gone{}; // settled first, since one blocker may leave another that has just gone
    for_each_in(sets.leaving, [&](int i) { gone[i] = struck[i] & ~context.position.layers[i].nonzero(); });
    for_each_in(sets.leaving, [&](int i) {
        if (gone[i].any()) leave_behind(context, i, gone[i]);
    });
    for_each_in(with_on_hit ? sets.with_on_hit : 0, [&](int i) {
        if (struck[i].any()) let_blocker_act(context, i, &struck[i]);
    });
}

/// Returns whether it did.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool spread(const turn_context<Grid>& context, int blocker) {
    const position<Grid>& position = context.position;
    const compiled_blocker& traits = context.level.blockers[blocker];
    const Grid own = position.layers[blocker].nonzero();
    Grid choices = neighbors(own) & ~own & position.free_items() & ~position.specials();
    if (traits.place != blocker_place::under && !traits.falls) choices &= ~context.level.on_belts;
    if (choices.none()) return false;
    const point cell = context.any_of(choices);
    const Grid here = context.level.alone(cell);
    if (traits.place == blocker_place::in_place) {
        if (context.watcher != nullptr) context.watcher->on_clear(context.on_screen(here), clear_cause::edit);
        remove_items(context, here);
    }
    place_blocker(context, blocker, here, cell);
    count_standing(context);
    return true;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
