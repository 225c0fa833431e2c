// What a move would do before anything falls, and the hint that follows from that.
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
        counters.pending = move{level.frame.to_level(played.from), level.frame.to_level(played.to)};
        if (!played.is_tap()) exchange_cells(context(), played.from, played.to);
        hit.before = colors_of(position);
        gather(context(), hit);
        if (sets_anything_off(context(), hit)) fire_chain(context(), hit);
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

/// Finds the first move that is worth most. One that only clears plain items is judged from masks; the others are
/// played on a copy.
template <any_bitboard Grid>
class hint_search {
public:
    hint_search(const sized_level<Grid>& level, const playfield<Grid>& field, const counters& counters) noexcept
        : level_(level), field_(field), counters_(counters), map_(colors_of(field.position)),
          appraisal_(level, field.position, counters) {}

    /// In the frame.
    CELLFALL_KERNEL move best() {
        if (level_.taps()) {
            judge_groups();
        } else {
            const legal_moves<Grid>& moves = field_.moves;
            const bool standing =
                !level_.book.loose.shapes.empty() && find_shapes(level_.book.loose, map_, field_.position.spent).any();
            judge_swaps(moves.upward, above, standing ? moves.upward : moves.upward_shaping);
            judge_swaps(moves.across, rightward, standing ? moves.across : moves.across_shaping);
            moves.taps.for_each([&](point cell) { consider(by_playing({cell, cell}), {cell, cell}); });
        }
        return best_;
    }

private:
    CELLFALL_INLINE void consider(std::int64_t worth, move played) noexcept {
        best_ = worth > most_ ? played : best_;
        most_ = std::max(most_, worth);
    }

    CELLFALL_KERNEL void judge_swaps(const Grid& swaps, point step, const Grid& shaping) {
        const position<Grid>& position = field_.position;
        const Grid unlike_plain = level_.detectors.empty() ? position.specials() | position.cargo : Grid::all();
        const Grid to_play = unlike_plain | moved_by(unlike_plain, -step);
        const links<Grid> adjacent = links<Grid>::among(map_.matchable);
        const bit_planes<Grid, 3> ahead = seen_at(map_, step).colors;
        const bit_planes<Grid, 3> behind = seen_at(map_, -step).colors;
        swaps.for_each([&](point cell) {
            const Grid from = level_.alone(cell);
            const Grid to = level_.alone(cell + step);
            bit_planes<Grid, 3> colors;
            CELLFALL_UNROLL
            for (int bit = 0; bit < 3; ++bit)
                colors.planes[bit] =
                    (map_.colors.planes[bit] & ~(from | to)) | (ahead.planes[bit] & from) | (behind.planes[bit] & to);
            const links<Grid> runs = adjacent.of_one_color(colors).runs();
            const Grid shapes = from.intersects(shaping)
                                    ? find_shapes(level_.book.loose, {colors, map_.matchable}, position.spent)
                                    : Grid();
            const Grid matched = runs.cells() | shapes;
            if (((matched & appraisal_.delicate()) | (from & to_play)).any())
                return consider(by_playing({cell, cell + step}), {cell, cell + step});
            std::int64_t worth = appraisal_.worth_of_plain(colors, matched);
            if (may_make_special(level_.book, runs, shapes))
                worth = with_births(worth, {cell, cell + step}, runs, matched, shapes);
            consider(worth, {cell, cell + step});
        });
    }

    /// A lone match that clears all its items is the common case, in which it is enough to know what it makes.
    CELLFALL_KERNEL std::int64_t with_births(std::int64_t worth, move played, links<Grid> runs, const Grid& matched,
                                             const Grid& shapes) {
        const bool lone = runs.around(shapes.any() ? shapes : Grid::cell(matched.first())) == matched &&
                          (shapes.none() || shapes.count() <= level_.book.loose.smallest);
        if (!lone || matched.intersects(field_.position.pinned) || appraisal_.counts_kinds()) return by_playing(played);
        return worth + (recipes_for(level_.book, runs, matched, shapes) != 0 ? worth::special_made : 0);
    }

    CELLFALL_KERNEL void judge_groups() {
        const links<Grid> same = map_.same_color();
        const Grid delicate = appraisal_.delicate();
        field_.moves.taps.for_each([&](point cell) {
            const Grid group = same.around(level_.alone(cell));
            const bool makes = group_recipes(level_, group) != 0;
            if (group.intersects(delicate) ||
                (makes && (appraisal_.counts_kinds() || group.intersects(field_.position.pinned))))
                return consider(by_playing({cell, cell}), {cell, cell});
            consider(appraisal_.worth_of_plain(map_.colors, group) + (makes ? worth::special_made : 0), {cell, cell});
        });
    }

    CELLFALL_KERNEL std::int64_t by_playing(move played) {
        const position<Grid>& real = field_.position;
        if (!copy_ || copy_->position.cargo != real.cargo) {
            copy_.emplace(level_, real, counters_);
        } else {
            static_cast<item_planes<Grid>&>(copy_->position) = real;
        }
        strike<Grid> hit({});
        copy_->strike_by(played, hit);
        return appraisal_.worth_of(copy_->context(), hit);
    }

    const sized_level<Grid>& level_;
    const playfield<Grid>& field_;
    const counters& counters_;
    color_map<Grid> map_;
    appraisal<Grid> appraisal_;
    std::optional<trial<Grid>> copy_;
    std::int64_t most_ = -1;
    move best_;
};

template <backend Backend>
move_preview engine<Backend>::preview(move played) const {
    const move in_frame{level->frame.to_frame(played.from), level->frame.to_frame(played.to)};
    return inspect(
        *this, [&](const auto& sized, const auto& now) { return preview_of(sized, now.position, counters, in_frame); });
}

template <backend Backend>
move engine<Backend>::hint() const {
    const move best =
        inspect(*this, [&](const auto& sized, const auto& now) { return hint_search(sized, now, counters).best(); });
    return {level->frame.to_level(best.from), level->frame.to_level(best.to)};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
