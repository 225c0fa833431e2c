// Things fall straight down, all the way at once: `fall`, `fall-through` and `collapse`.
#pragma once

#include <cellfall/match3/detail/state/changes.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The first of `from` has gone to the first of `to`, and so on.
template <any_bitboard Grid>
CELLFALL_COLD void report_moves(const turn_context<Grid>& context, const Grid& from, const Grid& to) {
    const cell_set targets = copy_of<cell_set>(to);
    auto target = targets.begin();
    for (const point source : copy_of<cell_set>(from)) {
        if (source != *target) context.watcher->on_move(context.on_screen(source), context.on_screen(*target));
        ++target;
    }
}

/// Takes the cells of a plane that are at `from` along their columns to `to`.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid carried(const Grid& plane, const Grid& from, const Grid& to) noexcept {
    return carry_along_rows(plane, from, to);
}

/// Where things come to rest. `passable` are the cells that have no wall under them.
template <any_bitboard Grid>
Grid settled(const Grid& start, const Grid& open, const Grid& passable) noexcept {
    if (const Grid ground = ground_under(open); is_heaped(open, ground, passable))
        return packed_left(start | ground) ^ ground;
    const Grid reachable = open & open.template shifted<above>() & passable;
    for (Grid things = start;;) {
        const Grid loose = things & reachable;
        const Grid moving = sweep<above>((~things).template shifted<above>() & loose, loose);
        if (moving.none()) return things;
        things = (things ^ moving) | moving.template shifted<below>();
    }
}

/// The same with the holes squeezed out of each column, and then put back.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid settled_past_holes(const turn_context<Grid>& context) noexcept {
    const sized_level<Grid>& level = context.level;
    const Grid squeezed = settled(level.area, Grid::all(), Grid::all());
    const auto squeeze = [&](const Grid& cells) { return carried(cells, level.area, squeezed); };
    return carried(settled(squeeze(context.position.movable()), squeeze(context.open()), squeeze(level.falls_through)),
                   squeezed, level.area);
}

template <any_bitboard Grid>
CELLFALL_INLINE void fall(const turn_context<Grid>& context) {
    const Grid from = context.position.movable();
    const Grid to = context.counters.fill == fills::fall_through
                        ? settled_past_holes(context)
                        : settled(from, context.open(), context.level.downhill_masks.going[0]);
    const Grid pinned = context.position.pinned;
    travellers(context).transform(
        [&](const Grid& plane) { return carry_along_rows(plane, from, to) | (plane & pinned); });
    if (context.watcher != nullptr) report_moves(context, from, to);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void close_empty_columns(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    if (context.position.present != 0 || level.has_walls ||
        level.area.count() != level.frame.width * level.frame.height)
        return;
    const Grid before = context.position.items;
    for (int column = before.used_height() - 2; column >= 0; --column) {
        if (!before.test({0, column}))
            travellers(context).transform([&](const Grid& plane) { return plane.without_row(column); });
    }
    if (context.watcher != nullptr) report_moves(context, before, context.position.items);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
