// What a move would do before anything falls.
#pragma once

#include <cellfall/match3/detail/state/queries.hpp>
#include <cellfall/match3/detail/turn/appraisal.hpp>

#include <cstdint>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A copy of a game at rest, to try moves on. Its draws are not the game's, so it gives away nothing that is to come.
template <any_bitboard Grid>
struct trial {
    const sized_level<Grid>& level;
    detail::position<Grid> position;
    detail::counters counters;

    CELLFALL_NOINLINE trial(const sized_level<Grid>& sized, const detail::position<Grid>& real,
                            const detail::counters& counted)
        : level(sized), position(real) {
        counters.score = counted.score;
        counters.fill = counted.fill;
        counters.phase = phase::cascading;
        counters.wave = 1;
        counters.remaining = counted.remaining;
        if (level.has_custom_goal) counters.memory = counted.memory;
    }

    [[nodiscard]] turn_context<Grid> context() noexcept { return {level, position, counters}; }

    /// Makes a move, in the frame, and fires all that it sets off.
    CELLFALL_KERNEL void strike_by(move played, strike<Grid>& hit) {
        counters.random = random_generator();
        counters.pending = level.frame.to_level(played);
        if (!played.is_tap()) swap_cells(context(), played.from, played.to);
        hit.before = colors_of(position);
        gather(context(), hit);
        if (sets_anything_off(context(), hit)) fire_chain(context(), hit);
    }

    /// Takes back a strike that has not been applied.
    void go_back_to(const detail::position<Grid>& real) noexcept {
        if (position.cargo != real.cargo || (position.timed | real.timed | position.armed.nonzero()).any())
            position = real;
        position.colors = real.colors;
        position.inert = real.inert;
        position.colorless = real.colorless;
        position.kinds = real.kinds;
    }
};

template <any_bitboard Grid>
CELLFALL_NOINLINE move_preview preview_of(const sized_level<Grid>& level, const position<Grid>& position,
                                          const counters& counters, move played) {
    trial<Grid> copy(level, position, counters);
    strike<Grid> hit({});
    copy.strike_by(played, hit);
    move_preview seen{.cleared{},
                      .specials_made = hit.born.count(),
                      .worth = appraisal<Grid>(level, position, counters).worth_of(copy.context(), hit)};
    const Grid cleared = resolve(copy.context(), hit, false);
    seen.cleared = level.frame.to_level(cleared);
    seen.descent = (cleared & below_needed_cargo(level, position, counters)).count();
    seen.points = copy.counters.score - counters.score;
    for (int i = 0; i < max_goals; ++i) seen.progress[i] = counters.remaining[i] - copy.counters.remaining[i];
    return seen;
}

template <backend Backend>
move_preview engine<Backend>::preview(move played) const {
    const move in_frame = level->frame.to_frame(played);
    return inspect(
        *this, [&](const auto& sized, const auto& now) { return preview_of(sized, now.position, counters, in_frame); });
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
