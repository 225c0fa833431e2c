// Gives each event its order and its time.
#pragma once

#include <cellfall/match3/detail/events/fall_scheduler.hpp>
#include <cellfall/match3/detail/events/token_map.hpp>
#include <cellfall/match3/events.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Neighbouring events of one stage share an order.
enum class stage : std::uint8_t { none, swap, match, fire, clear, birth, fill, belt, shuffle };

inline constexpr int swap_ticks = 8;
inline constexpr int effect_ticks = 8;
inline constexpr int belt_ticks = 12;
inline constexpr int shuffle_ticks = 30;

class event_log {
public:
    using happening = decltype(event::what);

    [[nodiscard]] heap_list<event>& events() noexcept { return events_; }

    /// Forgets the events, and starts again at time 0 in the same wave.
    void restart() noexcept {
        events_.clear();
        end_order();
        order_ = -1;
        end_ = 0;
    }

    void end_order() noexcept { stage_ = stage::none; }

    void set_wave(int number) noexcept {
        if (number != wave_ || stage_ == stage::fill) end_order();
        wave_ = number;
    }

    CELLFALL_NOINLINE void add(stage within, int length, const happening& what, int delay = 0) {
        enter(within);
        events_.push_back({wave_, order_, order_start_ + delay, length, what});
        end_ = std::max(end_, order_start_ + delay + length);
    }

    /// For events that take no time, and belong with whatever is going on.
    CELLFALL_NOINLINE void note(const happening& what) {
        if (stage_ == stage::none) enter(stage::match);
        events_.push_back({wave_, order_, order_start_, 0, what});
    }

    /// A token's steps within one fill are one event.
    void add_step(token_id mover, point from, point step) {
        enter(stage::fill);
        const bool first = !trips_.contains(mover);
        trip& own = trips_[mover];
        const int start =
            scheduler_.book_step(from, from + step, first ? scheduler_.earliest_start(from, step) : own.ready);
        if (first) scheduler_.book_start(from, step, start);
        if (!own.moving) {
            own.moving = true;
            own.move_event = events_.size();
            add(stage::fill, 0, events::move{mover, {}}, start);
        }
        own.ready = start + fall_scheduler::step_ticks;
        event& extended = events_[own.move_event];
        std::vector<waypoint>& path = std::get_if<events::move>(&extended.what)->path;
        if (path.empty() || path.back().tick != order_start_ + start) path.push_back({from, order_start_ + start});
        path.push_back({from + step, order_start_ + own.ready});
        extended.length = path.back().tick - extended.start;
        end_ = std::max(end_, path.back().tick);
    }

    /// One step of a belt, all of whose things go together.
    void add_ride(const relocation& trip_made) {
        const point step = trip_made.to - trip_made.from;
        if (step.x * step.x + step.y * step.y != 1) return add(stage::belt, belt_ticks, events::teleport{trip_made});
        enter(stage::belt);
        add(stage::belt, belt_ticks,
            events::move{trip_made.id, {{trip_made.from, order_start_}, {trip_made.to, order_start_ + belt_ticks}}});
    }

    void add_teleport(const relocation& jump) {
        enter(stage::fill);
        trip& own = trips_[jump.id];
        const int start = scheduler_.entry_time(jump.to, {}, own.ready);
        scheduler_.book_vanishing(jump.from, start);
        own = {start + fall_scheduler::step_ticks};
        add(stage::fill, fall_scheduler::step_ticks, events::teleport{jump}, start);
    }

    void add_spawn(const events::spawn& made) {
        enter(stage::fill);
        const point step = made.cell - made.from;
        const bool in_place = step == point{};
        const int start =
            scheduler_.entry_time(made.cell, step, in_place ? 0 : scheduler_.earliest_start(made.cell, step));
        const int length = in_place ? effect_ticks : fall_scheduler::step_ticks;
        if (!in_place) scheduler_.book_start(made.cell, step, start);
        trips_[made.id] = {start + length};
        add(stage::fill, length, made, start);
    }

private:
    /// How far a token has come in the current fill.
    struct trip {
        int ready = 0;
        bool moving = false;
        std::size_t move_event = 0; // if so, the one that its next step would extend
    };

    CELLFALL_NOINLINE void enter(stage next) {
        if (next == stage_ && next != stage::swap && next != stage::shuffle) return;
        stage_ = next;
        ++order_;
        order_start_ = end_;
        if (next != stage::fill) return;
        scheduler_ = {};
        trips_.clear();
    }

    heap_list<event> events_;
    stage stage_ = stage::none;
    int wave_ = 0;
    int order_ = -1;
    int order_start_ = 0;
    int end_ = 0;
    fall_scheduler scheduler_;
    token_map<trip> trips_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
