// Groups events into jobs, and applies them to a board.
#pragma once

#include <cellfall/match3/events.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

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

template <std::same_as<void> Once>
std::vector<job> animation<Once>::jobs_of(std::span<const event> all) {
    std::vector<job> jobs;
    std::size_t first_of_order = 0;
    for (const event& next : all) {
        if (!jobs.empty() && jobs.back().order != next.order) first_of_order = jobs.size();
        std::size_t slot = first_of_order;
        while (slot < jobs.size() && jobs[slot].events[0].what.index() != next.what.index()) ++slot;
        if (slot == jobs.size()) {
            if (next.as<events::spawn>() != nullptr) slot = first_of_order;
            jobs.insert(jobs.begin() + static_cast<std::ptrdiff_t>(slot), {next.order, next.start});
        }
        job& joined = jobs[slot];
        const int end = std::max(joined.start + joined.length, next.start + next.length);
        joined.start = std::min(joined.start, next.start);
        joined.length = end - joined.start;
        joined.events.push_back(next);
    }
    return jobs;
}

template <std::same_as<void> Once>
void animation<Once>::apply_events(std::span<const event> all, board& cells) {
    // Within an order one token may land where another has yet to leave, so none lands until the order ends.
    std::map<token_id, std::pair<token, point>> airborne;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const event& next = all[i];
        for_each_relocation(next, [&](relocation trip) {
            if (!airborne.contains(trip.id)) airborne[trip.id].first = cells.lift(trip.from).value_or(token{});
            airborne[trip.id].second = trip.to;
        });
        if (const auto* spawn = next.as<events::spawn>()) airborne[spawn->id] = {spawn->token, spawn->cell};
        if (const auto* clear = next.as<events::clear>()) cells[clear->cell].item.reset();
        if (const auto* made = next.as<events::special_made>()) cells[made->cell].item = made->item;
        if (const auto* hit = next.as<events::blocker_hit>())
            cells.set_layers(hit->cell, hit->blocker, hit->layers_left);
        if (const auto* placed = next.as<events::blocker_placed>())
            cells.set_layers(placed->cell, placed->blocker, placed->layers);
        if (i + 1 < all.size() && all[i + 1].order == next.order) continue;
        for (const auto& [id, landing] : airborne) cells.put(landing.second, landing.first);
        airborne.clear();
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
