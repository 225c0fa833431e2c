// The second half of a wave: the strategy runs, and what reaches an exit leaves.
#pragma once

#include <cellfall/match3/detail/fill/slide.hpp>
#include <cellfall/match3/detail/state/outside_changes.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Makes on the bitboards each change that a user's strategy makes on the plain board.
template <any_bitboard Grid>
class own_fill final : fill_target {
public:
    explicit own_fill(const turn_context<Grid>& context) noexcept : context_(context) {}

    CELLFALL_COLD void run() {
        constexpr int max_ticks = 4096;
        const int strategy = context_.counters.fill;
        board plain = to_board(context_.level, context_.position);
        extension_context tools = context_.for_extension(context_.level.memory_of(strategy));
        for (int ticks = 0; ticks < max_ticks; ++ticks) {
            fill_tick tick = tick_on(plain);
            context_.level.own_fill(strategy)->tick(tick, tools);
            if (!tick.changed()) break;
        }
    }

private:
    CELLFALL_COLD bool carry(point from, point to, bool travels) override {
        const frame& frame = context_.level.frame;
        if (travels && context_.level.walls.bars_line(frame.to_frame(from), frame.to_frame(to))) return false;
        exchange_cells(context_, frame.to_frame(from), frame.to_frame(to));
        if (observer* const watcher = context_.watcher)
            travels ? watcher->on_move(from, to) : watcher->on_teleport(from, to);
        return true;
    }

    CELLFALL_COLD token spawn(point at, point step) override {
        const point cell = context_.level.frame.to_frame(at);
        const token made = spawn_one(context_, cell, cell);
        if (context_.watcher != nullptr) context_.watcher->on_spawn(at, made, step);
        return made;
    }

    const turn_context<Grid>& context_;
};

template <any_bitboard Grid>
CELLFALL_KERNEL void run_strategy(const turn_context<Grid>& context) {
    const int strategy = context.counters.fill;
    if (strategy == fills::slide || strategy == fills::flow) return slide(context);
    if (strategy >= fills::first_own) return own_fill<Grid>(context).run();
    const int gaps = (context.open() & ~context.position.movable()).count();
    if (strategy != fills::replace) fall(context);
    if (strategy == fills::collapse) return close_empty_columns(context);
    spawn(context, context.open() & ~context.position.movable(), gaps);
}

/// Removes what rests on an exit. Returns whether there was any. What an edit collects scores as in a first wave, and
/// what the start collects earns nothing.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool collect(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    counters& counters = context.counters;
    const Grid& exits = context.flow().exits;
    if (!find_blockers(context.position, level.blockers_that.exiting).intersects(exits)) return false;
    for_each_in(context.position.present & level.blockers_that.exiting, [&](int i) {
        const Grid cells = whole_blockers(context, i, exits);
        const Grid leaving = one_cell_each(context, i, cells);
        const int layers = layers_on(context, i, cells);
        if (context.watcher != nullptr)
            context.watcher->on_hit(context.on_screen(leaving), static_cast<blocker_id>(i), max_layers);
        write(context.position.layers[i], cells, 0);
        refresh_blockers(context);
        counters.hits[i] += layers;
        if (!context.starting) counters.score += points_for(level, 0, layers) * std::max(counters.wave, 1);
        count_toward(level, counters, context.watcher, goal_kind::collect, i, layers);
        count_toward(level, counters, context.watcher, goal_kind::removals, i, leaving.count());
        if (has(level.blockers_that.with_on_hit, i) && leaving.any() && !context.starting)
            let_blocker_act(context, i, &leaving);
    });
    count_standing(context);
    return true;
}

/// Runs the strategy, and again after each collection.
template <any_bitboard Grid>
CELLFALL_INLINE void settle(const turn_context<Grid>& context) {
    constexpr int max_rounds = max_side * max_side; // an `on_hit` could bring another for ever
    int rounds = 0;
    do {
        run_strategy(context);
    } while ((context.position.present & context.level.blockers_that.exiting) != 0 && ++rounds < max_rounds &&
             collect(context));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
