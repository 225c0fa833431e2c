// Counts points, and progress toward the level's goals.
#pragma once

#include <cellfall/match3/detail/state/context.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr int empty_board_bonus = 1000;

constexpr int samegame_points(int items) noexcept { return items > 2 ? (items - 2) * (items - 2) : 0; }

/// Before it is multiplied by the wave's number.
inline std::int64_t points_for(const compiled_level& level, int items, int layers, std::int64_t specials = 0) noexcept {
    if (level.source.scoring == scoring::samegame) return samegame_points(items);
    return std::int64_t{level.book.item_points} * items + std::int64_t{level.book.layer_points} * layers + specials;
}

inline bool goals_met(const compiled_level& level, const counters& counters) noexcept {
    bool met = !level.goals.empty();
    for (int i = 0; i < level.goals.size(); ++i) met = met && counters.remaining[i] == 0;
    return met;
}

/// A bit for each blocker that a goal still needs.
inline unsigned needed_blockers(const compiled_level& level, const counters& counters) noexcept {
    unsigned needed = 0;
    for (int i = 0; i < level.goals.size(); ++i) {
        if (level.goals[i].is_about_a_blocker() && counters.remaining[i] > 0) needed |= 1U << level.goals[i].subject;
    }
    return needed;
}

/// In the finale the game has been won, whatever comes onto the board.
inline void set_remaining(counters& counters, observer* watcher, int goal, std::int64_t value) {
    value = counters.phase == phase::finale ? 0 : std::max<std::int64_t>(value, 0);
    if (watcher != nullptr && value != counters.remaining[goal]) watcher->on_goal(goal, value);
    counters.remaining[goal] = value;
}

/// For each goal of one kind that is about this subject.
CELLFALL_NOINLINE inline void count_toward(const compiled_level& level, counters& counters, observer* watcher,
                                           goal_kind kind, int subject, int done) {
    for (int i = 0; i < level.goals.size(); ++i) {
        if (level.goals[i].kind == kind && level.goals[i].subject == subject)
            set_remaining(counters, watcher, i, counters.remaining[i] - done);
    }
}

/// One cell for each blocker of a kind that lies on these.
template <any_bitboard Grid>
Grid one_cell_each(const turn_context<Grid>& context, int blocker, const Grid& cells) noexcept {
    return has(context.level.blockers_that.large, blocker) ? cells & context.position.corners : cells;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE Grid whole_footprints(const turn_context<Grid>& context, int blocker, const Grid& touched) noexcept {
    Grid cells;
    (context.position.layers[blocker].nonzero() & context.position.corners).for_each([&](point corner) {
        const Grid footprint = context.level.cells_of(context.level.blockers[blocker].footprint, corner);
        cells |= footprint.only_if(footprint.intersects(touched));
    });
    return cells;
}

/// All the cells of the blockers of a kind that lie on any of these.
template <any_bitboard Grid>
CELLFALL_INLINE Grid whole_blockers(const turn_context<Grid>& context, int blocker, const Grid& cells) noexcept {
    const Grid touched = cells & context.position.layers[blocker].nonzero();
    return has(context.level.blockers_that.large, blocker) && touched.any()
               ? whole_footprints(context, blocker, touched)
               : touched;
}

template <any_bitboard Grid>
int layers_on(const turn_context<Grid>& context, int blocker, const Grid& cells) noexcept {
    const Grid counted = one_cell_each(context, blocker, cells);
    int total = 0;
    for (int bit = 0; bit < 4; ++bit) total += (context.position.layers[blocker].planes[bit] & counted).count() << bit;
    return total;
}

/// The goals that follow from the score and the board.
template <any_bitboard Grid>
CELLFALL_KERNEL void count_standing(const turn_context<Grid>& context) {
    for (int i = 0; i < context.level.goals.size(); ++i) {
        const compiled_goal& goal = context.level.goals[i];
        if (goal.kind == goal_kind::score)
            set_remaining(context.counters, context.watcher, i, goal.count - context.counters.score);
        if (goal.kind == goal_kind::all_layers)
            set_remaining(context.counters, context.watcher, i, layers_on(context, goal.subject, context.level.area));
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
