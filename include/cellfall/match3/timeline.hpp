// Where everything is at any moment of an animation, so that a renderer needs no tweening of its own.
#pragma once

#include <cellfall/match3/events.hpp>

#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// A token as it should be drawn. Positions are in cells, like a `point`'s; one that is entering may be off the board.
struct sprite {
    token_id id = 0;
    match3::token token{};
    double x = 0;
    double y = 0;
    double scale = 1; ///< Above 0, and up to 1.
};

namespace detail {

class timeline_builder;

struct keyframe {
    double tick;
    sprite pose;
};

} // namespace detail

/// The board before some events, and the events. A `recorder` makes these.
class timeline {
public:
    timeline() = default;

    [[nodiscard]] const match3::board& before() const& noexcept { return before_; }
    [[nodiscard]] const std::vector<event>& events() const& noexcept { return events_; }
    /// By value, so that `for (const event& each : camera.take().events())` does not dangle.
    [[nodiscard]] std::vector<event> events() && noexcept { return std::move(events_); }
    [[nodiscard]] match3::board before() && noexcept { return std::move(before_); }
    [[nodiscard]] int length() const noexcept { return length_; } ///< In ticks.

    /// Every token that can be seen. Times before the start or after the end give the board at rest.
    [[nodiscard]] std::vector<sprite> sprites_at(double tick) const {
        return detail::animation<>::sprites_at(*this, tick);
    }

    /// The board after the orders that have ended by then. Draw holes and fixed blockers from it, and sprites over
    /// them.
    [[nodiscard]] match3::board board_at(double tick) const { return detail::animation<>::board_at(*this, tick); }

private:
    friend detail::animation<>;
    friend detail::timeline_builder;

    match3::board before_;
    std::vector<event> events_;
    detail::heap_list<detail::keyframe> keyframes_; // by id, and then by time
    int length_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/events/keyframes.hpp>
#endif
