// A wave: find the matches, fire the specials, clear, hit the blockers, and fill.
#pragma once

#include <cellfall/match3/detail/turn/births.hpp>
#include <cellfall/match3/detail/turn/blockers.hpp>
#include <cellfall/match3/detail/turn/luck.hpp>
#include <cellfall/match3/detail/turn/specials.hpp>

#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// What the pending move, or else the board as it lies, sets off. A swap has already been made.
template <any_bitboard Grid>
CELLFALL_NOINLINE void gather(const turn_context<Grid>& context, strike<Grid>& hit) {
    const sized_level<Grid>& level = context.level;
    const position<Grid>& position = context.position;
    const std::optional<move>& pending = context.counters.pending;
    if (!level.taps()) {
        const Grid used = add_matches(context, hit, !level.book.loose.shapes.empty());
        if (!level.detectors.empty()) add_detected(context, hit, used);
    }
    if (!level.book.agains.empty() && position.armed.nonzero().any()) fire_armed(context, hit);
    if (!pending || (!level.taps() && position.specials().none())) return;
    const point from = level.frame.to_frame(pending->from);
    const point to = level.frame.to_frame(pending->to);
    if (from != to) {
        if (position.specials().intersects(Grid::cell(from) | Grid::cell(to))) fire_swapped(context, hit, from, to);
    } else if (tappable_specials(context).test(to)) {
        fire_tapped(context, hit, to);
    } else {
        add_group(context, hit, hit.before.same_color(), Grid::cell(to));
    }
}

template <any_bitboard Grid>
CELLFALL_INLINE bool sets_anything_off(const turn_context<Grid>& context, const strike<Grid>& hit) noexcept {
    return context.position.specials().intersects(hit.struck()) ||
           (context.position.present & context.level.blockers_that.with_effect) != 0;
}

template <any_bitboard Grid>
CELLFALL_COLD int custom_progress(const turn_context<Grid>& context, int goal, const strike<Grid>& hit,
                                  const Grid& cleared) {
    const compiled_goal& own = context.level.goals[goal];
    const board_on_loan plain(context);
    extension_context tools = context.for_extension(own.memory);
    const wave_view view{plain.cells(), context.on_screen(hit.matched), context.on_screen(cleared),
                         context.counters.wave};
    return entry(context.level.known.goals, own.subject).progress(view, entry(context.level.source.goals, goal), tools);
}

/// The goals that count what is cleared. This comes just before the items go.
template <any_bitboard Grid>
CELLFALL_NOINLINE void count_clears(const turn_context<Grid>& context, const strike<Grid>& hit, const Grid& cleared) {
    for (int i = 0; i < context.level.goals.size(); ++i) {
        const compiled_goal& goal = context.level.goals[i];
        const int done = goal.kind == goal_kind::custom ? custom_progress(context, i, hit, cleared)
                                                        : items_toward(context, goal, hit, cleared);
        set_remaining(context.counters, context.watcher, i, context.counters.remaining[i] - done);
    }
}

/// Each new special keeps the colour of the item that it replaces.
template <any_bitboard Grid>
CELLFALL_NOINLINE void place_specials(const turn_context<Grid>& context, const strike<Grid>& hit) {
    hit.born.for_each([&](point cell) { set_kind(context, Grid::cell(cell), hit.born_kinds.at(cell)); });
    write(context.position.colors, context.position.colorless, 0);
    if (context.watcher != nullptr) report_changed_items(context, hit.born | hit.stays);
}

template <any_bitboard Grid>
CELLFALL_COLD void report_clears(const turn_context<Grid>& context, const strike<Grid>& hit, const Grid& cleared) {
    context.watcher->on_clear(context.on_screen(cleared & hit.matched), clear_cause::match);
    context.watcher->on_clear(context.on_screen(cleared & ~hit.matched), clear_cause::blast);
}

/// Applies a strike in which everything has fired. Returns the cells whose items were cleared. A preview is not
/// `reacting`: it calls no `on_hit`.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid resolve(const turn_context<Grid>& context, const strike<Grid>& hit, bool reacting = true) {
    const sized_level<Grid>& level = context.level;
    position<Grid>& position = context.position;
    const Grid cleared = cleared_by(context, hit);
    if (!level.goals.empty()) count_clears(context, hit, cleared);
    if (context.watcher != nullptr) report_clears(context, hit, cleared);
    const std::int64_t bonus = level.book.scoring != 0 ? special_points(context, counted_as_fired(hit, cleared)) : 0;
    remove_items(context, cleared & ~hit.born);

    std::optional<fixed_array<Grid, max_blockers>> struck;
    if ((position.present & (level.blockers_that.leaving | level.blockers_that.with_on_hit)) != 0) struck.emplace();
    const int layers = position.present != 0 ? hit_blockers(context, hit, cleared, struck ? &*struck : nullptr) : 0;
    const bool samegame = level.source.scoring == scoring::samegame;
    context.counters.score +=
        points_for(level, cleared.count(), layers, bonus) * (samegame ? 1 : context.counters.wave);
    if ((hit.born | hit.stays).any()) place_specials(context, hit);
    if (struck) let_blockers_react(context, *struck, reacting);
    if (samegame && cleared.any() && position.items.none()) context.counters.score += empty_board_bonus;
    if (!level.goals.empty()) count_standing(context);
    return cleared;
}

/// Plays a wave, from a booster's blast or else from what `gather` finds. Returns false if nothing set one off.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool play_wave(const turn_context<Grid>& context, const cell_set* booster = nullptr) {
    counters& counters = context.counters;
    if (counters.wave >= max_waves) return false;
    if (context.watcher != nullptr) context.watcher->on_wave(counters.wave + 1);
    strike<Grid> hit{colors_of(context.position)};
    if (booster != nullptr) {
        hit.blast = context.level.frame.template to_frame<Grid>(*booster) & context.level.area;
    } else {
        gather(context, hit);
    }
    if (hit.struck().none()) {
        if (counters.phase == phase::finale) hit.blast = tappable_specials(context);
        if (hit.blast.none()) {
            if (context.watcher != nullptr) context.watcher->on_wave(counters.wave);
            return false;
        }
    }
    ++counters.wave;
    if (sets_anything_off(context, hit)) fire_chain(context, hit);
    resolve(context, hit);
    counters.pending.reset();
    refill(context);
    return true;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
