// What happened in a turn, as plain data for a game to animate.
#pragma once

#include <cellfall/match3/board.hpp>
#include <cellfall/match3/detail/events/animation.hpp>
#include <cellfall/match3/move.hpp>
#include <cellfall/match3/outcome.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Stays with an item, or a falling blocker, from when it appears until it goes. 0 is none.
using token_id = std::uint32_t;

/// Events' times are in ticks, 60 to the second at the intended speed.
inline constexpr int ticks_per_second = 60;

/// A token goes from one cell to another.
struct relocation {
    token_id id = 0;
    point from;
    point to;
};

/// Where a moving token is at some tick.
struct waypoint {
    point cell;
    int tick = 0;
};

namespace events {

/// Two neighbours change places.
struct swap {
    relocation first; ///< The item that the player moved.
    relocation second;
};

/// The two go toward each other's cells, and come back.
struct swap_refused {
    relocation first;
    relocation second;
};

/// These cells have matched. A `clear` follows for each item that goes.
struct match {
    cell_set cells;
    match_shape shape;
};

/// An item goes.
struct clear {
    token_id id;
    point cell;
    match3::item item;
    clear_cause cause;
};

/// A new special. Or else an item that keeps its id: it has become a special, is armed, or its timer has counted down.
struct special_made {
    token_id id;
    point cell;
    match3::item item;
};

/// A special strikes the cells of `blast`.
struct special_fired {
    token_id id; ///< 0 for the effect of a blocker, and `item` is then plain, with no colour.
    point cell;
    match3::item item;
    cell_set blast;
};

/// A blocker loses a layer, and is gone if none is left.
struct blocker_hit {
    token_id id; ///< 0 unless the blocker is one that falls.
    point cell;
    blocker_id blocker;
    int layers_left;
};

/// A blocker that does not fall has come, or has gained layers. For a large one, `cell` is its top left cell.
struct blocker_placed {
    point cell;
    blocker_id blocker;
    int layers;
};

/// It goes straight from each waypoint to the next. Two in the same cell are a wait.
struct move {
    token_id id;
    std::vector<waypoint> path;
};

/// A token jumps, as through a portal.
struct teleport : relocation {};

/// A new token appears.
struct spawn {
    token_id id;
    point from; ///< Where it enters, which may be off the board. It is `cell` if it appears in place.
    point cell;
    match3::token token;
};

/// The free items change places.
struct shuffle {
    std::vector<relocation> moves;
};

/// What the level's goal of this number still needs has changed.
struct goal_progress {
    int goal;
    std::int64_t remaining;
};

/// From an extension's `add_event`.
struct custom {
    std::string name;
    point cell;
    std::int64_t value;
};

} // namespace events

/// One thing that happened, and when to show it.
struct event {
    int wave = 0;   ///< From 1. The swap, and the first fill, are wave 0.
    int order = 0;  ///< Events of one order play together, and orders play in sequence.
    int start = 0;  ///< In ticks from the start of its timeline.
    int length = 0; ///< In ticks.
    std::variant<events::swap, events::swap_refused, events::match, events::clear, events::special_made,
                 events::special_fired, events::blocker_hit, events::blocker_placed, events::move, events::teleport,
                 events::spawn, events::shuffle, events::goal_progress, events::custom>
        what;

    /// Null if it is of another kind.
    template <std::copyable Kind>
    [[nodiscard]] const Kind* as() const noexcept {
        return std::get_if<Kind>(&what);
    }
};

/// The events of one kind within one order: the unit that an animation system would schedule.
struct job {
    int order = 0;
    int start = 0;
    int length = 0;
    std::vector<event> events{};
};

/// Within an order, the spawns come first, since a new item's move goes on from its spawn.
[[nodiscard]] inline std::vector<job> jobs_of(std::span<const event> all) { return detail::animation<>::jobs_of(all); }

/// Turns the board before some events into the board after them. They must be whole orders.
inline void apply_events(std::span<const event> all, board& cells) { detail::animation<>::apply_events(all, cells); }

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/events/replay.hpp>
#endif
