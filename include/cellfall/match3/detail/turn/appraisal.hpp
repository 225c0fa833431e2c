// What a move's first wave is worth to a player. All that it knows of a book, it reads from the book.
#pragma once

#include <cellfall/match3/detail/turn/wave.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

#define TUNE(name, value)                                                                                              \
    [] {                                                                                                               \
        static const int v = getenv(name) ? atoi(getenv(name)) : value;                                                \
        return v;                                                                                                      \
    }()

/// A point is worth 1.
namespace worth {
inline constexpr std::int64_t whole_goal = 10'000; // all that remains of one goal
inline std::int64_t special_made = TUNE("MADE", 625);
inline std::int64_t cell_below_cargo = TUNE("CARGO", 833);
inline std::int64_t near_percent = TUNE("NEAR", 0);
inline std::int64_t under_percent = TUNE("UNDER", 0);
inline std::int64_t other_layer = TUNE("OTHER", 0);
inline std::int64_t spreading_layer = TUNE("SPREAD", 300);
inline std::int64_t last_tick = TUNE("TICK", 30'000);
} // namespace worth

/// Made once for a position, and then asked about each move.
template <any_bitboard Grid>
class appraisal {
public:
    CELLFALL_NOINLINE explicit appraisal(const turn_context<Grid>& context) noexcept
        : below_cargo_(below_needed_cargo(context.level, context.position, context.counters)) {
        const compiled_level& level = context.level;
        for_each_in(context.position.present, [&](int i) {
            const std::int64_t in_the_way =
                has(level.blockers_that.spreading, i) ? worth::spreading_layer : worth::other_layer;
            per_layer_[i] =
                level.blockers[i].place == blocker_place::under || level.blockers[i].endless ? 0 : in_the_way * scale;
        });
        for (int i = 0; i < level.goals.size(); ++i) {
            if (context.counters.remaining[i] == 0) continue;
            per_unit_[i] = static_cast<std::uint32_t>(worth::whole_goal * scale) /
                           static_cast<std::uint32_t>(std::min<std::int64_t>(context.counters.remaining[i], max_count));
            if (level.goals[i].is_about_a_blocker()) {
                want_blocker(context, level.goals[i].subject, per_unit_[i]);
            } else {
                counted_goals_ |= 1U << i;
            }
        }
    }

    [[nodiscard]] const Grid& below_cargo() const noexcept { return below_cargo_; }

    /// Of a strike in which everything has fired, and which is still to be applied.
    [[nodiscard]] CELLFALL_KERNEL std::int64_t worth_of(const turn_context<Grid>& context,
                                                        const strike<Grid>& hit) const {
        const compiled_level& level = context.level;
        const Grid cleared = cleared_by(context, hit);
        std::int64_t shares = per_near_ * (cleared & near_).count() + per_under_ * (cleared & under_).count();
        int layers = 0;
        for_each_in(context.position.present, [&](int i) {
            const int count =
                one_cell_each(context, i, whole_blockers(context, i, hit.hitting(level.blockers[i], cleared))).count();
            layers += count;
            shares += per_layer_[i] * count;
        });
        const std::int64_t bonus =
            level.book.scoring != 0 ? special_points(context, counted_as_fired(hit, cleared)) : 0;
        const std::int64_t points = points_for(level, cleared.count(), layers, bonus);
        for_each_in(counted_goals_, [&](int i) {
            const compiled_goal& goal = level.goals[i];
            std::int64_t done = goal.kind == goal_kind::score ? points : items_toward(context, goal, hit, cleared);
            if (goal.kind >= goal_kind::special) done = rare_progress(context, i, hit, cleared, shares);
            shares += per_unit_[i] * std::min(done, context.counters.remaining[i]);
        });
        const std::int64_t defused =
            context.position.timed.intersects(cleared) ? worth_of_timers(context.position, cleared) : 0;
        return points + shares / scale + defused + worth::special_made * hit.born.count() +
               worth::cell_below_cargo * (cleared & below_cargo_).count();
    }

private:
    static constexpr std::int64_t scale = 256; // of the members' fixed point

    /// A blocker that leaves a needed one is half as needed itself.
    void want_blocker(const turn_context<Grid>& context, int blocker, std::int64_t per_unit) noexcept {
        const compiled_level& level = context.level;
        per_layer_[blocker] += per_unit;
        unsigned wanted = has(level.blockers_that.exiting, blocker) ? 0 : 1U << blocker;
        for_each_in(level.blockers_that.leaving, [&](int i) {
            if (level.blockers[i].leaves.blocker != blocker) return;
            per_layer_[i] += per_unit / 2;
            wanted |= 1U << i;
        });
        const Grid cells = with_blockers(context.position, wanted);
        near_ |= neighbors(cells);
        under_ |= shadow<below>(cells | neighbors(cells));
        per_near_ = std::max(per_near_, per_unit * worth::near_percent / 100);
        per_under_ = std::max(per_under_, per_unit * worth::under_percent / 100);
    }

    /// For a special, making one is half way to firing it. A custom goal is asked on a copy of its memory.
    CELLFALL_NOINLINE int rare_progress(const turn_context<Grid>& context, int goal, const strike<Grid>& hit,
                                        const Grid& cleared, std::int64_t& shares) const {
        const compiled_goal& own = context.level.goals[goal];
        if (own.kind == goal_kind::special) {
            shares += per_unit_[goal] / 2 * (hit.born_kinds.equal_to(own.subject)).count();
            return items_toward(context, own, hit, cleared);
        }
        counters copy = context.counters;
        return custom_progress<Grid>({context.level, context.position, copy}, goal, hit, cleared);
    }

    CELLFALL_NOINLINE static std::int64_t worth_of_timers(const position<Grid>& position,
                                                          const Grid& cleared) noexcept {
        std::int64_t total = 0;
        (position.timed & cleared).for_each([&](point cell) { total += worth::last_tick / position.timers.at(cell); });
        return total;
    }

    Grid below_cargo_;
    Grid near_;
    Grid under_;
    std::int64_t per_near_ = 0;
    std::int64_t per_under_ = 0;
    unsigned counted_goals_ = 0; // those that are still to be met, and are not about a blocker
    fixed_array<std::int64_t, max_goals> per_unit_{};
    fixed_array<std::int64_t, max_blockers> per_layer_{};
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
