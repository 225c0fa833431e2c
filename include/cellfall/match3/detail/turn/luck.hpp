// A level's luck: new items get a second chance to make a match, or to miss one.
#pragma once

#include <cellfall/match3/detail/fill/fill.hpp>
#include <cellfall/match3/detail/turn/matches.hpp>

#include <cstdlib>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
CELLFALL_NOINLINE void try_luck(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    position<Grid>& position = context.position;
    const int luck = context.counters.luck;
    const color_map<Grid> map = colors_of(position);
    const Grid matched =
        level.taps() ? large_groups(map, level.source.min_group)
                     : find_runs(map, position.spent).cells() | find_shapes(level.book.loose, map, position.spent);
    (position.tables.nonzero() & (luck > 0 ? ~matched : matched)).for_each([&](point cell) {
        if (context.counters.random.below(100) >= std::abs(luck)) return;
        const int color = entry(level.tables, position.tables.at(cell) - 1).draw(context.counters.random);
        write(position.colors, context.level.alone(cell), color);
        if (context.watcher != nullptr) context.watcher->on_redrawn(context.on_screen(cell), color);
    });
    position.tables = {};
}

/// A whole fill.
template <any_bitboard Grid>
void refill(const turn_context<Grid>& context) {
    settle(context);
    if (context.starting) return;
    if (context.counters.luck != 0) try_luck(context);
    if (context.level.tables.size() > 1) count_standing(context); // a source may have dropped a blocker
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
