// Times the steps of a fill so that no two things come too close, whatever the strategy.
#pragma once

#include <cellfall/match3/board.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

struct departure {
    int end = 0;
    point step;
};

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
            int& square_free = squares_[std::min(from.y, to.y)][std::min(from.x, to.x)];
            start = std::max(start, square_free);
            square_free = start + step_ticks;
        }
        departures_[from.y][from.x] = {start + step_ticks, step};
        return start;
    }

    /// When something may start to arrive, no sooner than `ready`.
    [[nodiscard]] int entry_time(point to, point step, int ready) const {
        return std::max(ready, earliest_entry(to, step));
    }
    void book_vanishing(point from, int start) { departures_[from.y][from.x] = {start + step_ticks, {}}; }

private:
    /// A follower keeps 1 / sqrt(2) of a cell away unless the leader doubles back toward it; then it waits a whole
    /// step.
    [[nodiscard]] int earliest_entry(point cell, point step) const {
        const departure& last = departures_[cell.y][cell.x];
        const point away = last.step;
        const bool follows = step != point{} && away != point{} && step.x * away.x + step.y * away.y >= 0;
        return follows ? last.end - step_ticks + stagger_ticks : last.end;
    }

    int& lane_of(point from, point step) { return lanes_[step.y == 0 ? max_side + from.y : from.x]; }

    fixed_array<fixed_array<departure, max_side>, max_side> departures_{}; // the last from each cell
    fixed_array<fixed_array<int, max_side>, max_side> squares_{};
    fixed_array<int, 2 * max_side> lanes_{}; // the columns, and then the rows
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
