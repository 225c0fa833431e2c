// Finds the first move that is worth most. The large matches and the specials come first. Most of the other moves
// cannot then be the best, which a few masks show for all of them at once.
#pragma once

#include <cellfall/match3/detail/turn/preview.hpp>

#include <algorithm>
#include <cstdint>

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
        const int place = places - 1 - static_cast<int>(best_rank_ % places);
        return move_of(place / max_side / max_side, {place % max_side, place / max_side % max_side});
    }

private:
    // The lists of legal moves, in their order.
    static constexpr int upward = 0;
    static constexpr int across = 1;
    static constexpr int tap = 2;

    static move move_of(int list, point cell) noexcept {
        return {cell, cell + point{int{list == upward}, int{list == across}}};
    }

    /// A rank is a worth, and below that the move's place counted from the end. A maximum then takes no branch.
    static constexpr int places = 4 * max_side * max_side;

    CELLFALL_INLINE void consider(std::int64_t worth, int list, point cell) noexcept {
        best_rank_ = std::max(best_rank_, (worth + 1) * places - 1 - ((list * max_side + cell.y) * max_side + cell.x));
    }

    [[nodiscard]] int cells_needed() const noexcept { return appraisal_.cells_to_reach(best_rank_ / places); }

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
        if ((up_large | along_large).any()) judge_plain(up_large, along_large);
        if ((up_odd | along_odd | moves_.taps).any()) play_each({{up_odd, along_odd, moves_.taps}});

        Grid up_rest = moves_.upward ^ up_odd ^ up_large;
        Grid along_rest = moves_.across ^ along_odd ^ along_large;
        for (const int valuable : {3, 1, 0}) { // two or three cells, then one, then none
            if (cells_needed() > valuable) return;
            const Grid up_next = valuable == 0 ? up_rest : up_rest & up.touching(appraisal_.valuable(), valuable > 1);
            const Grid along_next =
                valuable == 0 ? along_rest : along_rest & along.touching(appraisal_.valuable(), valuable > 1);
            if ((up_next | along_next).any()) judge_plain(up_next, along_next);
            up_rest ^= up_next;
            along_rest ^= along_next;
        }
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
                    const Grid one = matched & colors.equal_to(colors.at(cell));
                    worth += worth_of_birth(runs, one, shapes) + worth_of_birth(runs, matched ^ one, shapes);
                }
                consider(worth, list, cell);
            });
        }
    }

    [[nodiscard]] std::int64_t worth_of_birth(const links<Grid>& runs, const Grid& match,
                                              const Grid& shapes) const noexcept {
        const compiled_book& book = level_.book;
        const bool crossing = match.intersects(runs.crossings());
        // Most often a table has the answer, with no branch that waits for the match.
        const bool makes =
            !book.every_crossing_makes || shapes.any()
                ? match.any() && recipes_for(book, runs, match, shapes) != 0
                : crossing |
                      (book.made_by_run[int{match.intersects(runs.vertical)}][std::min(match.count(), max_side)] != 0);
        return worth::special_made * int{makes};
    }

    CELLFALL_INLINE void judge_groups() {
        const Grid specials = moves_.taps & (position_.specials() | ~map_.matchable);
        if (specials.any()) play_each({{Grid(), Grid(), specials}});
        const links<Grid> same = map_.same_color();
        const Grid taps = moves_.taps ^ specials;
        const Grid first = level_.book.smallest_recipe <= 3
                               ? taps
                               : in_groups_of_four(same) | appraisal_.delicate() | position_.specials();
        const Grid members = same.cells() | taps;
        Grid judged = judge_groups_of(first & members, same, taps);
        if (cells_needed() <= 3) judged |= judge_groups_of(appraisal_.valuable() & members & ~judged, same, taps);
        if (cells_needed() == 0) judge_groups_of(taps & ~judged, same, taps);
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

    void play_each(const fixed_array<Grid, 3>& lists) {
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
    std::int64_t best_rank_ = 0;
};

template <backend Backend>
move engine<Backend>::hint() const {
    return level->frame.to_level(
        inspect(*this, [&](const auto& sized, const auto& now) { return hint_search(sized, now, counters).best(); }));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
