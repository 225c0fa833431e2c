// What a move's first wave is worth to a player. All that it knows of a book, it reads from the book.
#pragma once

#include <cellfall/match3/detail/turn/wave.hpp>
#include <cellfall/match3/detail/turn/worth.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Made once for a position at rest, and then asked about each move.
template <any_bitboard Grid>
class appraisal {
public:
    CELLFALL_KERNEL appraisal(const sized_level<Grid>& level, const position<Grid>& position,
                              const counters& counters) noexcept
        : level_(level), remaining_(counters.remaining), delicate_(position.spent), loose_(~position.pinned) {
        fixed_array<std::int64_t, max_blockers> shares; // only those of the level's blockers are set
        for (int i = 0; i < level.blockers.size(); ++i)
            shares[i] = has(level.blockers_that.spreading, i) ? worth::spreading_layer * scale : 0;
        for (int i = 0; i < level.goals.size(); ++i) {
            if (remaining_[i] > 0) add_goal(i, position, shares);
        }
        for_each_in(position.present & level.blockers_that.over, [&](int i) {
            const Grid where = position.layers[i].nonzero();
            const bool cracks = level.blockers[i].hit_by.match;
            delicate_ |= where & seen_pinned_;
            seen_pinned_ |= where;
            loose_ |= with_last_layer(level, position, i).only_if(cracks);
        });
        for_each_in(position.present,
                    [&](int i) { add_blocker(i, position.layers[i].nonzero(), position.items, shares[i]); });
        if (const Grid below_cargo = below_needed_cargo(level, position, counters); below_cargo.any()) {
            cells_.add({below_cargo, worth::cell_below_cargo * scale});
            valuable_ |= below_cargo;
            most_for_a_cell_ += worth::cell_below_cargo * scale;
        }
    }

    /// A match that keeps clear of these cells, and of the specials, sets nothing off, and `worth_of_plain` holds for
    /// it.
    [[nodiscard]] const Grid& delicate() const noexcept { return delicate_; }

    /// A match that has any of these may make no special, or one that is worth more than others.
    [[nodiscard]] Grid bad_for_births() const noexcept { return other_goals_ != 0 ? Grid::all() : seen_pinned_; }

    /// The cells that add more to a plain match than an item's points and a stir.
    [[nodiscard]] const Grid& valuable() const noexcept { return valuable_; }

    /// How many valuable cells a plain match of up to three needs, at the least, to be worth this much. 4 if none is.
    [[nodiscard]] int cells_to_reach(std::int64_t worth) const noexcept {
        const std::int64_t lacking =
            worth * scale - points_for(level_, 3, 0) * (scale + point_share_) - 3 * most_for_stirring_;
        const std::int64_t each = most_for_a_cell_ + *std::max_element(color_shares_.begin(), color_shares_.end());
        return int{lacking > 0} + int{lacking > each} + int{lacking > 2 * each} + int{lacking > 3 * each};
    }

    /// From masks alone, and leaving out the specials that it makes.
    [[nodiscard]] CELLFALL_INLINE std::int64_t worth_of_plain(const bit_planes<Grid, 3>& colors,
                                                              const Grid& matched) const noexcept {
        const Grid cleared = matched & loose_;
        const Grid beside = looks_beside_ ? neighbors(matched) : Grid();
        std::int64_t shares = 0;
        int layers = 0;
        for (const blocker_term& each : blockers_) {
            const int count = ((matched & each.on) | (beside & each.beside)).count();
            layers += count;
            shares += each.share * count;
        }
        return total({colors, cleared}, cleared, points_for(level_, cleared.count(), layers), shares);
    }

    /// Of any strike in which everything has fired, and which is still to be applied.
    [[nodiscard]] CELLFALL_KERNEL std::int64_t worth_of(const turn_context<Grid>& context,
                                                        const strike<Grid>& hit) const {
        const Grid cleared = cleared_by(context, hit);
        std::int64_t shares = 0;
        int layers = 0;
        for (const blocker_term& each : blockers_) {
            const int count =
                one_cell_each(context, each.number, blockers_hit(context, hit, each.number, cleared)).count();
            layers += count;
            shares += each.share * count;
        }
        for_each_in(other_goals_, [&](int i) { shares += shares_toward(context, i, hit, cleared); });
        if (context.position.timed.intersects(cleared)) shares += scale * worth_of_timers(context.position, cleared);
        const std::int64_t bonus =
            level_.book.scoring != 0 ? special_points(context, counted_as_fired(hit, cleared)) : 0;
        const color_map<Grid> counted{hit.before.colors, cleared & had_a_color(context, hit)};
        return total(counted, cleared, points_for(level_, cleared.count(), layers, bonus), shares) +
               worth::special_made * hit.born.count();
    }

private:
    static constexpr std::int64_t scale = 256; // a share is in these parts of a point

    struct blocker_term {
        Grid on;     // where a plain match hits it
        Grid beside; // where one beside it does
        std::int64_t share;
        int number;
    };

    struct color_term {
        color_map<Grid> everywhere;
        std::int64_t share;
        int needed;
    };

    struct cell_term {
        Grid cells;
        std::int64_t share;
    };

    [[nodiscard]] std::int64_t share_of(int goal) const noexcept {
        return static_cast<std::uint32_t>(worth::whole_goal * scale) /
               static_cast<std::uint32_t>(std::min<std::int64_t>(remaining_[goal], max_count));
    }

    void add_goal(int number, const position<Grid>& position,
                  fixed_array<std::int64_t, max_blockers>& shares) noexcept {
        const compiled_goal& goal = level_.goals[number];
        if (goal.kind == goal_kind::color) {
            valuable_ |= position.matching(goal.subject);
            color_shares_[goal.subject] += share_of(number);
            color_map<Grid> everywhere{{}, Grid::all()};
            everywhere.colors.fill(Grid::all(), goal.subject);
            colors_.add({everywhere, share_of(number),
                         static_cast<int>(std::min<std::int64_t>(remaining_[number], max_count))});
        } else if (goal.kind == goal_kind::score) {
            point_share_ += share_of(number);
            points_needed_ = std::max(points_needed_, remaining_[number]);
        } else if (goal.is_about_a_blocker()) {
            want_blocker(goal.subject, share_of(number), position, shares);
        } else {
            other_goals_ |= 1U << number;
            if (goal.kind != goal_kind::special) delicate_ = Grid::all();
        }
    }

    /// A blocker that leaves a needed one is half as needed itself.
    void want_blocker(int blocker, std::int64_t share, const position<Grid>& position,
                      fixed_array<std::int64_t, max_blockers>& shares) noexcept {
        shares[blocker] += share;
        unsigned wanted = 1U << blocker;
        for_each_in(level_.blockers_that.leaving, [&](int i) {
            if (level_.blockers[i].leaves.blocker != blocker) return;
            shares[i] += share / 2;
            wanted |= 1U << i;
        });
        const Grid cells = with_blockers(position, wanted & ~level_.blockers_that.exiting);
        if (cells.none()) return;
        cells_.add({shadow<below>(cells | neighbors(cells)), share / worth::stirring_part});
        most_for_stirring_ += share / worth::stirring_part;
    }

    /// Returns how many of these cells one item has beside it, at the most.
    int add_neighbors(const Grid& where, const Grid& items) noexcept {
        const Grid over = where.template shifted<above>();
        const Grid under = where.template shifted<below>();
        const Grid left_of = where.template shifted<leftward>();
        const Grid right_of = where.template shifted<rightward>();
        valuable_ |= over | under | left_of | right_of;
        if (items.intersects((over & under) | (left_of & right_of))) return 4;
        return items.intersects((over | under) & (left_of | right_of)) ? 2 : 1;
    }

    void add_blocker(int number, const Grid& where, const Grid& items, std::int64_t share) noexcept {
        const compiled_blocker& traits = level_.blockers[number];
        const hit_by causes = traits.hit_by;
        if (!causes.match && !causes.match_beside && !causes.blast && !causes.clear) return;
        looks_beside_ = looks_beside_ || causes.match_beside;
        blockers_.add({causes.match ? where : (where & loose_).only_if(causes.clear),
                       where.only_if(causes.match_beside), share, number});
        valuable_ |= where;
        const int on = traits.place != blocker_place::in_place ? 1 : 0;
        most_for_a_cell_ += (on + (causes.match_beside ? add_neighbors(where, items) : 0)) *
                            (share + level_.book.layer_points * (scale + point_share_));
        const bool frees_from_beside = causes.match_beside && traits.place == blocker_place::over;
        if (traits.color != no_color || frees_from_beside ||
            has(level_.blockers_that.large | level_.blockers_that.with_effect, number))
            delicate_ |= where | neighbors(where);
    }

    /// `counted` has the colours of the cleared items.
    [[nodiscard]] CELLFALL_INLINE std::int64_t total(const color_map<Grid>& counted, const Grid& cleared,
                                                     std::int64_t points, std::int64_t shares) const noexcept {
        for (const color_term& each : colors_)
            shares += each.share * std::min(counted.same_as(each.everywhere).count(), each.needed);
        for (const cell_term& each : cells_) shares += each.share * (cleared & each.cells).count();
        return points +
               static_cast<std::int64_t>(
                   static_cast<std::uint64_t>(shares + point_share_ * std::min(points, points_needed_)) / scale);
    }

    /// Making a special is half way to firing it. A custom goal is asked on a copy of its memory.
    [[nodiscard]] CELLFALL_NOINLINE std::int64_t shares_toward(const turn_context<Grid>& context, int number,
                                                               const strike<Grid>& hit, const Grid& cleared) const {
        const compiled_goal& goal = level_.goals[number];
        counters copy = context.counters;
        const int done = progress_toward<Grid>({level_, context.position, copy}, number, hit, cleared);
        const int made = goal.kind == goal_kind::special ? hit.born_kinds.equal_to(goal.subject).count() : 0;
        return share_of(number) * std::clamp<std::int64_t>(2 * std::int64_t{done} + made, 0, 2 * remaining_[number]) /
               2;
    }

    CELLFALL_NOINLINE static std::int64_t worth_of_timers(const position<Grid>& position,
                                                          const Grid& cleared) noexcept {
        std::int64_t total = 0;
        (position.timed & cleared).for_each([&](point cell) {
            total += worth::last_tick / item_at(position, cell).timer;
        });
        return total;
    }

    const sized_level<Grid>& level_;
    const fixed_array<std::int64_t, max_goals>& remaining_;
    Grid delicate_;
    Grid loose_; // the cells whose item goes if it is matched
    Grid valuable_;
    Grid seen_pinned_;
    std::int64_t most_for_a_cell_ = 0; // but for its colour, and a stir
    std::int64_t most_for_stirring_ = 0;
    fixed_array<std::int64_t, max_colors> color_shares_{};
    bool looks_beside_ = false;
    unsigned other_goals_ = 0;
    std::int64_t point_share_ = 0;
    std::int64_t points_needed_ = 0;
    scratch_list<blocker_term, max_blockers> blockers_;
    scratch_list<color_term, max_goals> colors_;
    scratch_list<cell_term, max_goals + 1> cells_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
