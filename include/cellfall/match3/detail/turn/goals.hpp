// Counts a wave toward the level's goals.
#pragma once

#include <cellfall/match3/detail/turn/legal_moves.hpp>
#include <cellfall/match3/detail/turn/specials.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// How many straight runs of at least this length the links hold.
template <any_bitboard Grid>
CELLFALL_COLD int count_runs(const links<Grid>& runs, int length) noexcept {
    links<Grid> joined = runs;
    for (int i = 2; i < length; ++i) joined = joined.longer();
    return (joined.vertical & ~joined.vertical.template shifted<above>()).count() +
           (joined.horizontal & ~joined.horizontal.template shifted<rightward>()).count();
}

inline int custom_progress(const context& with, int goal, const wave_view& wave) {
    const goal_plan& plan = with.level.goals[goal];
    extension_context own = with.for_extension(plan.memory);
    return with.level.known.goals[static_cast<std::size_t>(plan.subject)].progress(
        wave, with.level.source.goals[static_cast<std::size_t>(goal)], own);
}

/// The goals that count what is cleared. This comes just before the items go.
template <any_bitboard Grid>
CELLFALL_NOINLINE void count_clears(const position<Grid>& at, const context& with, const links<Grid>& joined,
                                    const Grid& matched, const Grid& cleared) {
    const compiled_level& level = with.level;
    for (int i = 0; i < level.goals.size(); ++i) {
        const goal_plan& plan = level.goals[i];
        int done = 0;
        if (plan.kind == goal_kind::color) done = (at.with_color(plan.subject) & cleared).count();
        if (plan.kind == goal_kind::run) done = count_runs(joined, plan.subject);
        if (plan.kind == goal_kind::custom) {
            done = custom_progress(
                with, i,
                {at.to_board(level), level.view.to_level(matched), level.view.to_level(cleared), with.tally.wave});
        }
        if (done != 0) with.set_remaining(i, with.tally.remaining[i] - done);
    }
}

/// The goals that follow from the score and the board.
template <any_bitboard Grid>
CELLFALL_NOINLINE void count_standing(const position<Grid>& at, const context& with) {
    for (int i = 0; i < with.level.goals.size(); ++i) {
        const goal_plan& plan = with.level.goals[i];
        if (plan.kind == goal_kind::score) with.set_remaining(i, plan.count - with.tally.score);
        if (plan.kind == goal_kind::blocker) with.set_remaining(i, at.layers[plan.subject].sum());
    }
}

inline void count_collected(const context& with, int collected) {
    for (int i = 0; i < with.level.goals.size(); ++i) {
        if (with.level.goals[i].kind == goal_kind::collect) with.set_remaining(i, with.tally.remaining[i] - collected);
    }
}

inline constexpr int empty_board_bonus = 1000;

constexpr int samegame_points(int items) noexcept { return items > 2 ? (items - 2) * (items - 2) : 0; }

/// What an edit collects before any wave counts as in the first. What the start collects earns nothing.
inline void add_points(const context& with, int items, int layers) noexcept {
    if (with.level.source.scoring == scoring::standard) {
        const int wave = layers == 0 || with.undecided ? with.tally.wave : std::max(with.tally.wave, 1);
        with.tally.score += std::int64_t{10 * items + 20 * layers} * wave;
    } else {
        with.tally.score += samegame_points(items);
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
