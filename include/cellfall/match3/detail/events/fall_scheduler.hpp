// Times the steps of a fill so that no two things come too close, whatever the strategy.
#pragma once

#include <cellfall/match3/board.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Steps are booked in the order in which the strategy made them. Each waits until what was in its way has left.
class fall_scheduler {
public:
    static constexpr int step_ticks = 4;

    /// How long after the thing ahead of it a thing sets off, which is what makes a column fall one by one.
    static constexpr int stagger_ticks = 1;

    /// When a thing that has not moved yet may set off: later than the last that did so from its column, or its row.
    [[nodiscard]] int earliest_start(point from, point step) { return lane_of(from, step); }
    void book_start(point from, point step, int start) { lane_of(from, step) = start + stagger_ticks; }

    /// Books one step to a neighbouring cell, no sooner than `ready`. Returns when it starts.
    int book_step(point from, point to, int ready) {
        const point step = to - from;
        int start = entry_time(to, step, ready);
        if (step.x != 0 && step.y != 0) {
            // Diagonals of one square cross in its middle, so they go one at a time.
            int& square_free = squares_[{std::min(from.x, to.x), std::min(from.y, to.y)}];
            start = std::max(start, square_free);
            square_free = start + step_ticks;
        }
        departures_[{from.x, from.y}] = {start, step};
        return start;
    }

    /// When something may start to arrive, no sooner than `ready`.
    [[nodiscard]] int entry_time(point to, point step, int ready) const {
        return std::max(ready, earliest_entry(to, step));
    }
    void book_vanishing(point from, int start) { departures_[{from.x, from.y}] = {start, {}}; }

private:
    struct departure {
        int start = 0;
        point step;
    };

    /// A follower keeps 1 / sqrt(2) of a cell away unless the leader doubles back toward it; then it waits a whole
    /// step.
    [[nodiscard]] int earliest_entry(point cell, point step) const {
        const auto last = departures_.find({cell.x, cell.y});
        if (last == departures_.end()) return 0;
        const point away = last->second.step;
        const bool follows = step != point{} && away != point{} && step.x * away.x + step.y * away.y >= 0;
        return last->second.start + (follows ? stagger_ticks : step_ticks);
    }

    int& lane_of(point from, point step) { return lanes_[step.y == 0 ? -1 - from.y : from.x]; }

    using key = std::pair<int, int>;
    std::map<key, departure> departures_;
    std::map<key, int> squares_;
    std::map<int, int> lanes_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
