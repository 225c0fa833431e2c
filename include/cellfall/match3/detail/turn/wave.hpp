// A wave: find the matches, fire the specials, clear, hit the blockers, and fill.
#pragma once

#include <cellfall/match3/detail/turn/births.hpp>
#include <cellfall/match3/detail/turn/blockers.hpp>
#include <cellfall/match3/detail/turn/luck.hpp>
#include <cellfall/match3/detail/turn/specials.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
CELLFALL_KERNEL void answer_tap(const turn_context<Grid>& context, strike<Grid>& hit, point cell) {
    const bool special = tappable_specials(context).intersects(context.level.alone(cell));
    special ? fire_tapped(context, hit, cell) : add_group(context, hit, cell);
}

/// What the board as it lies, and the pending move, set off. A swap has already been made.
template <any_bitboard Grid>
CELLFALL_INLINE void gather(const turn_context<Grid>& context, strike<Grid>& hit) {
    const sized_level<Grid>& level = context.level;
    if (!level.taps()) {
        const Grid making = add_matches(context, hit);
        if (!level.detectors.empty()) add_detected(context, hit, making);
    }
    if (!level.book.agains.empty() && context.position.armed.nonzero().any()) fire_armed(context, hit);
    const std::optional<move>& pending = context.counters.pending;
    if (!pending) return;
    const move played = level.frame.to_frame(*pending);
    if (played.is_tap()) return answer_tap(context, hit, played.to);
    if (context.position.specials().intersects(level.alone(played.from) | level.alone(played.to)))
        fire_swapped(context, hit, played.from, played.to);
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

/// What a strike does for a goal that counts runs, specials or something of its own.
template <any_bitboard Grid>
CELLFALL_NOINLINE int progress_toward(const turn_context<Grid>& context, int number, const strike<Grid>& hit,
                                      const Grid& cleared) {
    const compiled_goal& goal = context.level.goals[number];
    if (goal.kind == goal_kind::run) return count_runs(hit.joined, goal.subject);
    if (goal.kind == goal_kind::special)
        return (find_kinds(context.position, 1U << goal.subject) & counted_as_fired(hit, cleared)).count();
    return custom_progress(context, number, hit, cleared);
}

/// The goals that count what is cleared. This comes just before the items go.
template <any_bitboard Grid>
CELLFALL_INLINE void count_clears(const turn_context<Grid>& context, const strike<Grid>& hit, const Grid& cleared) {
    for (int i = 0; i < context.level.goals.size(); ++i) {
        const compiled_goal& goal = context.level.goals[i];
        if (goal.kind == goal_kind::score || goal.is_about_a_blocker()) continue;
        const int done = goal.kind == goal_kind::color
                             ? (hit.before.colors.equal_to(goal.subject) & cleared & had_a_color(context, hit)).count()
                             : progress_toward(context, i, hit, cleared);
        set_remaining(context.counters, context.watcher, i, context.counters.remaining[i] - done);
    }
}

/// Each new special keeps the colour of the item that it replaces.
template <any_bitboard Grid>
CELLFALL_KERNEL void place_specials(const turn_context<Grid>& context, const strike<Grid>& hit) {
    hit.born.for_each([&](point cell) { set_kind(context, context.level.alone(cell), hit.born_kinds.at(cell)); });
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
CELLFALL_INLINE Grid resolve(const turn_context<Grid>& context, const strike<Grid>& hit, bool reacting = true) {
    const sized_level<Grid>& level = context.level;
    position<Grid>& position = context.position;
    const Grid cleared = cleared_by(context, hit);
    count_clears(context, hit, cleared);
    if (context.watcher != nullptr) report_clears(context, hit, cleared);
    const std::int64_t bonus = level.book.scoring != 0 ? special_points(context, counted_as_fired(hit, cleared)) : 0;
    remove_items(context, cleared & ~hit.born);

    fixed_array<Grid, max_blockers>* struck = nullptr;
    scratch_list<fixed_array<Grid, max_blockers>, 1> room;
    if ((position.present & (level.blockers_that.leaving | level.blockers_that.with_on_hit)) != 0)
        struck = &room.add({});
    const int layers = position.present != 0 ? hit_blockers(context, hit, cleared, struck) : 0;
    const bool samegame = level.source.scoring == scoring::samegame;
    context.counters.score +=
        points_for(level, cleared.count(), layers, bonus) * (samegame ? 1 : context.counters.wave);
    if ((hit.born | hit.stays).any()) place_specials(context, hit);
    if (struck != nullptr) let_blockers_react(context, *struck, reacting);
    if (samegame && cleared.any() && position.items.none()) context.counters.score += empty_board_bonus;
    if (!level.goals.empty()) count_standing(context);
    return cleared;
}

/// Plays a wave, from a booster's blast or else from what `gather` finds. Returns false if nothing set one off.
template <any_bitboard Grid>
CELLFALL_KERNEL bool play_wave(const turn_context<Grid>& context, const cell_set* booster = nullptr) {
    counters& counters = context.counters;
    const bool cascades =
        !context.level.taps() || !context.level.book.agains.empty() || counters.phase == phase::finale;
    if (counters.wave >= max_waves ||
        (!cascades && !counters.pending && booster == nullptr && context.watcher == nullptr))
        return false;
    if (context.watcher != nullptr) context.watcher->on_wave(counters.wave + 1);
    strike<Grid> hit(colors_of(context.position));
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
