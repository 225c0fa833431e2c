// Finds the first move that is worth most. The large matches and the specials come first. Most of the other moves
// cannot then be the best, which a few masks show for all of them at once.
#pragma once

#include <cellfall/match3/detail/turn/preview.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
class hint_search {
public:
    hint_search(const sized_level<Grid>& level, const playfield<Grid>& field, const counters& counters) noexcept
        : level_(level), position_(field.position), moves_(field.moves), counters_(counters),
          map_(colors_of(field.position)), appraisal_(level, field.position, counters) {}

    /// In the frame.
    CELLFALL_KERNEL move best() {
        level_.taps() ? judge_groups() : judge_swaps();
        return move_of(best_list_, best_cell_);
    }

private:
    // The lists of legal moves, in their order.
    static constexpr int upward = 0;
    static constexpr int across = 1;
    static constexpr int tap = 2;

    static move move_of(int list, point cell) noexcept { return {cell, cell + point{list == upward, list == across}}; }

    CELLFALL_INLINE void consider(std::int64_t worth, int list, point cell) noexcept {
        constexpr int places = 4 * max_side * max_side;
        const std::int64_t rank = worth * places - ((list * max_side + cell.y) * max_side + cell.x);
        const bool better = rank > best_rank_;
        best_list_ = better ? list : best_list_;
        best_cell_ = better ? cell : best_cell_;
        best_rank_ = std::max(best_rank_, rank);
        most_ = std::max(most_, worth);
    }

    CELLFALL_INLINE void judge_swaps() {
        const compiled_book& book = level_.book;
        // A detector, or a match that the bound on waves has left on the board, can make more of any swap.
        const bool unusual = !level_.detectors.empty() || find_runs(map_, position_.spent).cells().any() ||
                             (!book.loose.shapes.empty() && find_shapes(book.loose, map_, position_.spent).any());
        const Grid specials = position_.specials();
        const Grid odd =
            unusual ? Grid::all() : position_.inert | position_.cargo | of_kinds(position_, book.fired_by_swap);
        const Grid stationary = appraisal_.delicate() | specials;
        const likenesses<Grid> alike{map_};
        const auto up = alike.upward();
        const auto along = alike.across();
        const Grid up_special = moves_.upward & up.moving(specials);
        const Grid along_special = moves_.across & along.moving(specials);
        const Grid up_odd =
            moves_.upward & (up.moving(odd) | up.firing(specials) | (up.touching(stationary) & ~up_special));
        const Grid along_odd = moves_.across & (along.moving(odd) | along.firing(specials) |
                                                (along.touching(stationary) & ~along_special));
        const Grid all = Grid::all().only_if(book.smallest_recipe <= 3);
        const Grid up_large = (moves_.upward ^ up_odd) & (up.several() | moves_.upward_shaping | up_special | all);
        const Grid along_large =
            (moves_.across ^ along_odd) & (along.several() | moves_.across_shaping | along_special | all);
        judge_plain(up_large, along_large);
        if ((up_odd | along_odd | moves_.taps).any()) play_each({{up_odd, along_odd, moves_.taps}});

        const int needed = appraisal_.cells_to_reach(most_);
        if (needed > 3) return;
        const Grid valuable = needed == 0 ? Grid::all() : appraisal_.valuable();
        judge_plain((moves_.upward ^ up_odd ^ up_large) & up.touching(valuable, needed > 1),
                    (moves_.across ^ along_odd ^ along_large) & along.touching(valuable, needed > 1));
    }

    /// Swaps of plain items whose runs keep clear of the delicate cells. Each of the two items is in one match at most.
    CELLFALL_KERNEL void judge_plain(const Grid& up, const Grid& along) {
        const links<Grid> adjacent = links<Grid>::among(map_.matchable);
        const Grid specials = position_.specials();
        for (const int list : {upward, across}) {
            (list == upward ? up : along).for_each([&](point cell) {
                const Grid from = level_.alone(cell);
                const Grid both = from | level_.alone(move_of(list, cell).to);
                bit_planes<Grid, 3> colors = map_.colors;
                colors.transform([&](const Grid& plane) { return with_neighbors_swapped(plane, both); });
                const links<Grid> runs = adjacent.of_one_color(colors).runs();
                const bool shaping = from.intersects(list == upward ? moves_.upward_shaping : moves_.across_shaping);
                const Grid shapes =
                    shaping ? find_shapes(level_.book.loose, {colors, map_.matchable}, position_.spent) : Grid();
                const Grid matched = runs.cells() | shapes;
                if (matched.intersects(appraisal_.delicate() | (specials ^ both.only_if(specials.intersects(both)))))
                    return play(list, cell);
                std::int64_t worth = appraisal_.worth_of_plain(colors, matched);
                if (shaping || matched.count() >= level_.book.smallest_recipe) {
                    if (matched.intersects(appraisal_.bad_for_births())) return play(list, cell);
                    const Grid first = matched & colors.equal_to(colors.at(cell));
                    worth += worth_of_birth(runs, first, shapes) + worth_of_birth(runs, matched ^ first, shapes);
                }
                consider(worth, list, cell);
            });
        }
    }

    [[nodiscard]] std::int64_t worth_of_birth(const links<Grid>& runs, const Grid& match,
                                              const Grid& shapes) const noexcept {
        const bool makes =
            match.count() >= level_.book.smallest_recipe && recipes_for(level_.book, runs, match, shapes) != 0;
        return makes ? worth::special_made : 0;
    }

    CELLFALL_INLINE void judge_groups() {
        const Grid specials = moves_.taps & (position_.specials() | ~map_.matchable);
        if (specials.any()) play_each({{Grid(), Grid(), specials}});
        const links<Grid> same = map_.same_color();
        const Grid taps = moves_.taps ^ specials;
        const Grid first = level_.book.smallest_recipe <= 3
                               ? taps
                               : in_groups_of_four(same) | appraisal_.delicate() | position_.specials();
        const Grid judged = judge_groups_of(first & (same.cells() | taps), same, taps);
        const int needed = appraisal_.cells_to_reach(most_);
        if (needed <= 3)
            judge_groups_of((needed == 0 ? taps : appraisal_.valuable() & (same.cells() | taps)) & ~judged, same, taps);
    }

    /// Returns the cells of the groups that have these seeds.
    CELLFALL_KERNEL Grid judge_groups_of(const Grid& seeds, const links<Grid>& same, const Grid& taps) {
        Grid judged;
        for_each_group(same, seeds, [&](const Grid& group) {
            judged |= group;
            if (!group.intersects(taps)) return;
            const point cell = (group & taps).first();
            const int size = group.count();
            const bool makes = size >= level_.book.smallest_recipe;
            if (group.intersects(appraisal_.delicate() | position_.specials() |
                                 appraisal_.bad_for_births().only_if(makes)) ||
                (makes & (size < level_.book.surest_group)))
                return play(tap, cell);
            consider(appraisal_.worth_of_plain(map_.colors, group) + (makes ? worth::special_made : 0), tap, cell);
        });
        return judged;
    }

    CELLFALL_NOINLINE void play_each(const fixed_array<Grid, 3>& lists) {
        for (int list = 0; list < 3; ++list) lists[list].for_each([&](point cell) { play(list, cell); });
    }

    /// Judges any move, by making it on a copy.
    CELLFALL_KERNEL void play(int list, point cell) {
        copy_ ? copy_->go_back_to(position_) : static_cast<void>(copy_.emplace(level_, position_, counters_));
        strike<Grid> hit({});
        copy_->strike_by(move_of(list, cell), hit);
        consider(appraisal_.worth_of(copy_->context(), hit), list, cell);
    }

    const sized_level<Grid>& level_;
    const position<Grid>& position_;
    const legal_moves<Grid>& moves_;
    const counters& counters_;
    color_map<Grid> map_;
    appraisal<Grid> appraisal_;
    std::optional<trial<Grid>> copy_;
    std::int64_t most_ = 0;
    std::int64_t best_rank_ = std::numeric_limits<std::int64_t>::min();
    int best_list_ = 0;
    point best_cell_;
};

template <backend Backend>
move engine<Backend>::hint() const {
    return level->frame.to_level(
        inspect(*this, [&](const auto& sized, const auto& now) { return hint_search(sized, now, counters).best(); }));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
