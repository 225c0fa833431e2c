// New items: from the level's listed spawns, from a table of weights, or by a source's drop.
#pragma once

#include <cellfall/match3/detail/state/changes.hpp>

#include <cstddef>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The first of a table's drops that is due, which is then counted as made. Null if none is.
template <any_bitboard Grid>
CELLFALL_NOINLINE const compiled_drop* take_drop(const turn_context<Grid>& context, const spawn_table& table) noexcept {
    for (const compiled_drop& drop : table.drops) {
        std::int64_t& total = context.counters.memory[drop.memory];
        std::int64_t& last_move = context.counters.memory[drop.memory + 1];
        if (context.counters.moves_made - last_move < drop.rule.every || total >= drop.rule.total.value_or(max_count))
            continue;
        const Grid present = drop.what.blocker >= 0 ? find_blockers(context.position, 1U << drop.what.blocker)
                                                    : find_kinds(context.position, 1U << drop.what.kind);
        if (present.count() >= drop.rule.at_most.value_or(max_count)) continue;
        ++total;
        last_move = context.counters.moves_made;
        return &drop;
    }
    return nullptr;
}

/// The next of the level's listed spawns, or else one draw. At the start, colours are drawn later.
inline int next_color(const compiled_level& level, counters& counters, const spawn_table& table,
                      bool starting) noexcept {
    if (counters.spawns_used < size_of(level.source.spawns)) return entry(level.source.spawns, counters.spawns_used++);
    return starting ? no_color : table.draw(counters.random);
}

/// Makes what enters at one cell, and puts it in another: where it comes to rest.
template <any_bitboard Grid>
CELLFALL_NOINLINE token spawn_one(const turn_context<Grid>& context, point entrance, point cell) noexcept {
    const compiled_level& level = context.level;
    const int number = level.table_at[entrance];
    const spawn_table& table = entry(level.tables, number);
    const compiled_drop* const drop = context.starting || table.drops.empty() ? nullptr : take_drop(context, table);
    if (drop != nullptr && drop->what.blocker >= 0) {
        put_blocker(context, Grid::cell(cell), drop->what.blocker);
        return {std::nullopt, static_cast<blocker_id>(drop->what.blocker), 1};
    }
    const int kind = drop != nullptr ? drop->what.kind : 0;
    const compiled_special& special = entry(level.book.specials, kind);
    const bool by_chance =
        drop == nullptr && !context.starting && context.counters.spawns_used == size_of(level.source.spawns);
    const item made{special.colored ? next_color(level, context.counters, table, context.starting) : no_color,
                    static_cast<item_kind>(kind),
                    static_cast<std::uint8_t>(drop != nullptr ? drop->rule.timer.value_or(special.timer) : 0)};
    put_item(context, cell, made);
    if (by_chance && context.counters.luck != 0) write(context.position.tables, Grid::cell(cell), number + 1);
    return {made};
}

/// Under the two kinds of `fall`, the top of the open stretch that a cell lies in. Otherwise the cell itself.
template <any_bitboard Grid>
CELLFALL_NOINLINE point entrance_to(const turn_context<Grid>& context, point cell) noexcept {
    const int strategy = context.counters.fill;
    if (strategy != fills::fall && strategy != fills::fall_through) return cell;
    const sized_level<Grid>& level = context.level;
    const Grid passable =
        context.open() & (strategy == fills::fall ? level.downhill_masks.going[0] : level.falls_through);
    point top = cell;
    for (point next = cell + above; next.x < level.frame.depth(); next = next + above) {
        if (passable.test(next)) {
            top = next;
        } else if (strategy == fills::fall || level.area.test(next)) {
            break;
        }
    }
    return top;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void spawn_each(const turn_context<Grid>& context, const Grid& cells) {
    const compiled_level& level = context.level;
    const int strategy = context.counters.fill;
    cells.for_each([&](point cell) {
        const point entrance =
            context.watcher != nullptr || level.tables.size() > 1 ? entrance_to(context, cell) : cell;
        const token made = spawn_one(context, entrance, cell);
        if (context.watcher == nullptr) return;
        const point way = strategy == fills::replace ? point{} : level.flow_under(strategy).at(entrance).way;
        context.watcher->on_spawn(context.on_screen(entrance), made, level.frame.step_to_level(way));
        if (entrance != cell) context.watcher->on_move(context.on_screen(entrance), context.on_screen(cell));
    });
}

/// Whether each new item is just one draw from the level's own table, of which nobody is told.
template <any_bitboard Grid>
CELLFALL_INLINE bool draws_plainly(const turn_context<Grid>& context) noexcept {
    const compiled_level& level = context.level;
    return context.watcher == nullptr && !context.starting && context.counters.luck == 0 && level.tables.size() == 1 &&
           context.counters.spawns_used == size_of(level.source.spawns);
}

template <any_bitboard Grid>
CELLFALL_INLINE void draw_colors(bit_planes<Grid, 3>& colors, const Grid& cells, int count, const spawn_table& table,
                                 random_generator& random) noexcept {
    random_generator in_register = random;
    colors.generate(cells, count, [&] { return table.draw(in_register); });
    random = in_register;
}

/// Fills `count` empty cells in column order. Returns whether only the items and their colours have changed.
template <any_bitboard Grid>
CELLFALL_KERNEL bool spawn(const turn_context<Grid>& context, const Grid& cells, int count) {
    if (!draws_plainly(context)) {
        spawn_each(context, cells);
        return false;
    }
    context.position.items |= cells;
    draw_colors(context.position.colors, cells, count, context.level.tables[0], context.counters.random);
    return true;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
