// Groups events into jobs, and applies them to a board.
#pragma once

#include <cellfall/match3/detail/events/token_map.hpp>
#include <cellfall/match3/events.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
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
    if (const auto* shuffle = next.as<events::shuffle>()) {
        for (const relocation& each : shuffle->moves) visit(each);
    }
}

/// The events of an order that are of the same kind as the first of them, `lead`.
inline job job_led_by(const event& lead, std::span<const event> order) {
    heap_list<event> alike;
    int start = lead.start;
    int end = lead.start;
    for (const event& each : order) {
        if (each.what.index() != lead.what.index()) continue;
        alike.push_back(each);
        start = std::min(start, each.start);
        end = std::max(end, each.start + each.length);
    }
    return {lead.order, start, end - start, alike.to_vector()};
}

template <std::same_as<void> Once>
std::vector<job> animation<Once>::jobs_of(std::span<const event> all) {
    heap_list<job> jobs;
    for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
        while (end < all.size() && all[end].order == all[first].order) ++end;
        const std::span<const event> order(&all[first], end - first);
        unsigned kinds_done = 0;
        for (const bool only_spawns : {true, false}) {
            for (const event& lead : order) {
                const unsigned kind = 1U << lead.what.index();
                if ((kinds_done & kind) != 0 || (only_spawns && lead.as<events::spawn>() == nullptr)) continue;
                kinds_done |= kind;
                jobs.push_back(job_led_by(lead, order));
            }
        }
    }
    return jobs.to_vector();
}

template <std::same_as<void> Once>
void animation<Once>::apply_events(std::span<const event> all, board& cells) {
    // Within an order one token may land where another has yet to leave, so none lands until the order ends.
    struct flight {
        token what;
        point to;
    };
    token_map<flight> airborne;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const event& next = all[i];
        for_each_relocation(next, [&](relocation trip) {
            if (!airborne.contains(trip.id)) airborne[trip.id].what = cells.lift(trip.from).value_or(token{});
            airborne[trip.id].to = trip.to;
        });
        if (const auto* spawn = next.as<events::spawn>()) airborne[spawn->id] = {spawn->token, spawn->cell};
        if (const auto* clear = next.as<events::clear>()) cells[clear->cell].item.reset();
        if (const auto* made = next.as<events::special_made>()) cells[made->cell].item = made->item;
        if (const auto* hit = next.as<events::blocker_hit>())
            cells.set_layers(hit->cell, hit->blocker, hit->layers_left);
        if (const auto* placed = next.as<events::blocker_placed>())
            cells.set_layers(placed->cell, placed->blocker, placed->layers);
        if (i + 1 < all.size() && all[i + 1].order == next.order) continue;
        for (const auto& [id, landing] : airborne) cells.put(landing.to, landing.what);
        airborne.clear();
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
