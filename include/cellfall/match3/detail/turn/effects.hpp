// Does the steps of one effect.
#pragma once

#include <cellfall/match3/detail/state/plain.hpp>
#include <cellfall/match3/detail/turn/targets.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// What an effect's words stand for, as one special, combo or blocker fires.
struct firing {
    point center;
    int own_color = no_color;
    int partner_color = no_color;
    int partner_kind = 0;
    std::optional<point> partner{}; // in a combo
};

/// The colour with the most items not yet struck. A tie goes to the lower colour.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid commonest_items(const turn_context<Grid>& context, const strike<Grid>& hit) noexcept {
    const color_map<Grid> left_over{context.position.colors, context.position.matchable() & ~hit.struck()};
    int best = 0;
    for (int color = 0, most = 0; color < context.level.colors; ++color) {
        const int count = left_over.with_color(color).count();
        best = count > most ? color : best;
        most = std::max(most, count);
    }
    return left_over.with_color(best);
}

template <any_bitboard Grid>
CELLFALL_COLD void report_changed_items(const turn_context<Grid>& context, const Grid& cells) {
    for (const point cell : copy_of<cell_set>(cells))
        context.watcher->on_special_made(context.on_screen(cell), item_at(context.position, cell));
}

/// Every so many of some cells in reading order, from the `first`.
CELLFALL_NOINLINE inline cell_set every_nth(const cell_set& cells, const frame& frame, int first, int period) noexcept {
    cell_set chosen;
    for (int x = frame.depth() - 1, seen = 0; x >= 0; --x) {
        for (int y = 0; y < frame.columns(); ++y) {
            if (cells.test({x, y}) && seen++ % period == first) chosen.set({x, y});
        }
    }
    return chosen;
}

/// Makes specials of the targets that a blast would clear.
template <any_bitboard Grid>
CELLFALL_NOINLINE void convert(const turn_context<Grid>& context, const strike<Grid>& hit, const heap_list<int>& into,
                               const firing& source, const Grid& targets) {
    Grid cells = targets & ~hit.fired;
    if (cells.intersects(context.position.pinned)) {
        strike<Grid> alone(hit.before);
        alone.blast = targets;
        cells &= ~still_pinned(context, alone);
    }
    if (source.partner) cells.set(*source.partner, false);
    Grid changed;
    for (int i = 0; i < size_of(into); ++i) {
        const int kind = entry(into, i) != 0 ? entry(into, i) : source.partner_kind;
        if (kind == 0) continue;
        Grid share = into.size() == 1
                         ? cells
                         : copy_of<Grid>(every_nth(copy_of<cell_set>(cells), context.level.frame, i, size_of(into)));
        share &= ~find_kinds(context.position, 1U << kind);
        set_kind(context, share, kind);
        changed |= share;
    }
    if (context.watcher != nullptr) report_changed_items(context, changed);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE Grid color_step(const turn_context<Grid>& context, strike<Grid>& hit, const compiled_step& step,
                                  const firing& source) {
    int color = no_color;
    if (step.color != step_color::commonest)
        color = step.color == step_color::own ? source.own_color : source.partner_color;
    const Grid targets = color == no_color ? commonest_items(context, hit) : context.position.matching(color);
    if (!step.into.empty()) convert(context, hit, step.into, source, targets);
    if (step.beside) hit.beside |= targets;
    return targets;
}

/// Lines go outward along a step, from the cells beside the centre. One that meets a stopper ends on it.
CELLFALL_NOINLINE inline cell_set stopped_lines(const cell_set& stoppers, const frame& frame, point center, point step,
                                                int each_side) noexcept {
    cell_set reached;
    for (int line = -each_side; line <= each_side; ++line) {
        for (const int sign : {-1, 1}) {
            for (point at = center + line * point{step.y, step.x};
                 at.x >= 0 && at.y >= 0 && at.x < frame.depth() && at.y < frame.columns(); at = at + sign * step) {
                reached.set(at);
                if (stoppers.test(at) && at != center) break;
            }
        }
    }
    return reached;
}

template <any_bitboard Grid>
Grid line_step(const turn_context<Grid>& context, const compiled_step& step, point center) noexcept {
    const bool rows = step.does == compiled_step::kind::rows;
    const point reach = rows ? point{step.number, max_side} : point{max_side, step.number};
    const Grid lines = context.level.cells_of({-reach, reach}, center);
    const Grid stoppers = lines & with_blockers(context.position, context.level.blockers_that.stopping_lines);
    if (stoppers.none()) return lines;
    return copy_of<Grid>(
        stopped_lines(copy_of<cell_set>(stoppers), context.level.frame, center, rows ? rightward : above, step.number));
}

template <any_bitboard Grid>
CELLFALL_COLD Grid custom_step(const turn_context<Grid>& context, const strike<Grid>& hit, int number,
                               const firing& source) {
    const board_on_loan plain(context);
    extension_context tools = context.for_extension({});
    const effect_view view{plain.cells(), context.on_screen(source.center), source.own_color,
                           context.on_screen(hit.struck())};
    return context.level.frame.template to_frame<Grid>(entry(context.level.known.effects, number).cells(view, tools));
}

/// Adds an effect's cells to the blast, and to `area`. Returns the number of its `again`, or 0.
template <any_bitboard Grid>
CELLFALL_KERNEL int do_steps(const turn_context<Grid>& context, strike<Grid>& hit, const compiled_effect& steps,
                             const firing& source, Grid& area) {
    using kind = compiled_step::kind;
    int again = 0;
    const auto add = [&](const Grid& cells) {
        area |= cells & context.level.area;
        hit.blast |= area;
    };
    for (const compiled_step& step : steps) {
        Grid cells;
        switch (step.does) {
        case kind::area:
            for (const box& each : step.area) cells |= context.level.cells_of(each, source.center);
            break;
        case kind::rows:
        case kind::columns: cells = line_step(context, step, source.center); break;
        case kind::color: cells = color_step(context, hit, step, source); break;
        case kind::custom: cells = custom_step(context, hit, step.number, source); break;
        case kind::again: again = step.number; break;
        case kind::seek:
            for (int found = 0; found < step.number; ++found) {
                const Grid targets = best_targets(context, hit);
                if (targets.none()) break;
                firing landed = source;
                landed.center = context.any_of(targets);
                add(context.level.alone(landed.center));
                do_steps(context, hit, step.then, landed, area);
            }
        }
        add(cells);
    }
    return again;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
