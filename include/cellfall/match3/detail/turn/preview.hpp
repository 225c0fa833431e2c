// What a move would do before anything falls, and the hint that follows from that.
#pragma once

#include <cellfall/match3/detail/state/queries.hpp>
#include <cellfall/match3/detail/turn/appraisal.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A copy of a game at rest, to try moves on. Its draws are not the game's, so it gives away nothing that is to come.
template <any_bitboard Grid>
class trial {
public:
    CELLFALL_NOINLINE trial(const sized_level<Grid>& level, const position<Grid>& real, const counters& counted)
        : real_(real), position_(real), counters_{.score = counted.score,
                                                  .fill = counted.fill,
                                                  .phase = phase::cascading,
                                                  .wave = 1,
                                                  .remaining = counted.remaining},
          context_{level, position_, counters_}, appraisal_(context_) {
        if (level.has_custom_goal) counters_.memory = counted.memory;
    }

    trial(const trial&) = delete;
    trial& operator=(const trial&) = delete;
    ~trial() = default;

    /// Only once.
    [[nodiscard]] CELLFALL_NOINLINE move_preview preview(move played) {
        const counters before = counters_;
        const strike<Grid> hit = first_strike(played);
        move_preview seen{.cleared{}, .specials_made = hit.born.count(), .worth = appraisal_.worth_of(context_, hit)};
        const Grid cleared = resolve(context_, hit, false);
        seen.cleared = context_.on_screen(cleared);
        seen.descent = (cleared & appraisal_.below_cargo()).count();
        seen.points = counters_.score - before.score;
        for (int i = 0; i < max_goals; ++i) seen.progress[i] = before.remaining[i] - counters_.remaining[i];
        return seen;
    }

    /// The number of the first move that is worth most.
    [[nodiscard]] CELLFALL_NOINLINE int best_of(const legal_moves<Grid>& moves, int count) {
        const sized_level<Grid>& level = context_.level;
        const color_map<Grid> map = colors_of(real_);
        const links<Grid> same = map.same_color();
        // A move that stays clear of these changes nothing but colours.
        const Grid delicate = level.detectors.empty() ? real_.specials() | real_.cargo : Grid::all();
        const bool shapes_stand = find_shapes(level.book.loose, map, real_.spent).any();
        int best = 0;
        std::int64_t most = -1;
        for (int i = 0; i < count; ++i) {
            const move each = nth_move(moves, i);
            const Grid from = Grid::cell(each.from);
            const Grid to = Grid::cell(each.to);
            strike<Grid> hit{map};
            const bool plain = !delicate.intersects(from | to);
            counters_.random = random_generator();
            if (plain && each.is_tap()) {
                add_group(context_, hit, same, to);
            } else if (plain) {
                hit.before.colors.transform([&](const Grid& plane) { return exchanged(plane, from, to); });
                add_matches(context_, hit,
                            shapes_stand || from.intersects(each.from.y == each.to.y ? moves.upward_shaping
                                                                                     : moves.across_shaping));
            }
            const std::int64_t worth =
                plain && !level.has_custom_goal && !sets_anything_off(context_, hit)
                    ? appraisal_.worth_of(context_, hit)
                    : worth_by_playing({context_.on_screen(each.from), context_.on_screen(each.to)});
            best = worth > most ? i : best;
            most = std::max(most, worth);
        }
        return best;
    }

private:
    CELLFALL_NOINLINE strike<Grid> first_strike(move played) {
        const frame& frame = context_.level.frame;
        counters_.random = random_generator();
        counters_.pending = played;
        if (!played.is_tap()) exchange_cells(context_, frame.to_frame(played.from), frame.to_frame(played.to));
        strike<Grid> hit{colors_of(position_)};
        gather(context_, hit);
        if (sets_anything_off(context_, hit)) fire_chain(context_, hit);
        return hit;
    }

    CELLFALL_NOINLINE std::int64_t worth_by_playing(move played) {
        const std::int64_t worth = appraisal_.worth_of(context_, first_strike(played));
        counters_.pending.reset();
        if (position_.cargo == real_.cargo) {
            static_cast<item_planes<Grid>&>(position_) = real_;
        } else {
            position_ = real_;
        }
        return worth;
    }

    const position<Grid>& real_;
    position<Grid> position_;
    counters counters_;
    turn_context<Grid> context_;
    appraisal<Grid> appraisal_;
};

template <backend Backend>
move_preview engine<Backend>::preview(move played) const {
    return inspect(*this, [&](const auto& sized, const auto& now) {
        return trial(sized, now.position, counters).preview(played);
    });
}

template <backend Backend>
move engine<Backend>::hint() const {
    return move_at(inspect(*this, [&](const auto& sized, const auto& now) {
        return trial(sized, now.position, counters).best_of(now.moves, move_count);
    }));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
