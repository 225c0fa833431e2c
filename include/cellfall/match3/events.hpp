// What happened in a turn, as plain data for a game to animate.
#pragma once

#include <cellfall/match3/board.hpp>
#include <cellfall/match3/detail/state/observer.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Stays with an item, or a falling blocker, from when it appears until it goes. 0 is none.
using token_id = std::uint32_t;

/// Events' times are in ticks, 60 to the second at the intended speed.
inline constexpr int ticks_per_second = 60;

struct relocation {
    token_id id = 0;
    point from;
    point to;
};

struct waypoint {
    point cell;
    int tick = 0;
};

namespace events {

struct swap {
    relocation first; ///< The item that the player moved.
    relocation second;
};

/// The two go toward each other's cells, and come back.
struct swap_refused {
    relocation first;
    relocation second;
};

struct match {
    cell_set cells;
    match_shape shape;
};

struct clear {
    token_id id;
    point cell;
    match3::item item;
    clear_cause cause;
};

/// A new item, or one that a colour bomb has changed, which keeps its id.
struct special_made {
    token_id id;
    point cell;
    match3::item item;
};

struct special_fired {
    token_id id;
    point cell;
    match3::item item;
    cell_set blast;
};

struct blocker_hit {
    token_id id; ///< 0 unless the blocker is one that falls.
    point cell;
    blocker_id blocker;
    int layers_left;
};

/// An edit, or a blocker's own doing, has added layers of a blocker that does not fall.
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

struct teleport : relocation {};

struct spawn {
    token_id id;
    point from; ///< Where it enters, which may be off the board. It is `cell` if it appears in place.
    point cell;
    match3::token token;
};

struct shuffle {
    std::vector<relocation> moves;
};

struct goal_progress {
    int goal;
    std::int64_t remaining;
};

struct custom {
    std::string name;
    point cell;
    std::int64_t value;
};

} // namespace events

struct event {
    int wave = 0;  ///< From 1. The swap, and the first fill, are wave 0.
    int order = 0; ///< Events of one order play together, and orders play in sequence.
    int start = 0;
    int length = 0;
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

[[nodiscard]] inline std::vector<job> jobs_of(std::span<const event> all) {
    std::vector<job> jobs;
    std::size_t first_of_order = 0;
    for (const event& next : all) {
        if (!jobs.empty() && jobs.back().order != next.order) first_of_order = jobs.size();
        std::size_t slot = first_of_order;
        while (slot < jobs.size() && jobs[slot].events[0].what.index() != next.what.index()) ++slot;
        if (slot == jobs.size()) jobs.push_back({next.order, next.start});
        job& joined = jobs[slot];
        const int end = std::max(joined.start + joined.length, next.start + next.length);
        joined.start = std::min(joined.start, next.start);
        joined.length = end - joined.start;
        joined.events.push_back(next);
    }
    return jobs;
}

namespace detail {

/// Calls visit(relocation) for each token that an event takes from one cell to another.
template <std::invocable<relocation> Visit>
void for_each_relocation(const event& next, Visit visit) {
    if (const auto* swap = next.as<events::swap>()) {
        visit(swap->first);
        visit(swap->second);
    }
    if (const auto* move = next.as<events::move>()) visit({move->id, move->path.front().cell, move->path.back().cell});
    if (const auto* teleport = next.as<events::teleport>()) visit(*teleport);
    if (const auto* shuffle = next.as<events::shuffle>()) std::ranges::for_each(shuffle->moves, visit);
}

} // namespace detail

/// Turns the board before some events into the board after them. They must be whole orders.
inline void apply_events(std::span<const event> all, board& cells) {
    // Within an order one token may land where another has yet to leave, so none lands until the order ends.
    std::map<token_id, std::pair<token, point>> airborne;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const event& next = all[i];
        detail::for_each_relocation(next, [&](relocation trip) {
            if (!airborne.contains(trip.id)) airborne[trip.id].first = cells.lift(trip.from).value_or(token{});
            airborne[trip.id].second = trip.to;
        });
        if (const auto* spawn = next.as<events::spawn>()) airborne[spawn->id] = {spawn->token, spawn->cell};
        if (const auto* clear = next.as<events::clear>()) cells[clear->cell].item.reset();
        if (const auto* made = next.as<events::special_made>()) cells[made->cell].item = made->item;
        if (const auto* hit = next.as<events::blocker_hit>())
            cells[hit->cell].set_layers(hit->blocker, hit->layers_left);
        if (const auto* placed = next.as<events::blocker_placed>())
            cells[placed->cell].set_layers(placed->blocker, placed->layers);
        if (i + 1 < all.size() && all[i + 1].order == next.order) continue;
        for (const auto& [id, landing] : airborne) cells.put(landing.second, landing.first);
        airborne.clear();
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3
