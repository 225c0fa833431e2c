// Turns events into each token's keyframes, and reads its pose at any time from them.
#pragma once

#include <cellfall/match3/detail/events/replay.hpp>
#include <cellfall/match3/timeline.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

class timeline_builder {
public:
    /// `tokens` are those of `before`, at rest.
    CELLFALL_COLD static timeline build(const board& before, const heap_list<sprite>& tokens,
                                        const heap_list<event>& happenings) {
        timeline_builder made;
        timeline& film = made.film_;
        film.before_ = before;
        film.events_ = happenings.to_vector();
        for (const sprite& each : tokens) made.tracks_[each.id].push_back({0, each});
        for (const event& next : happenings) {
            film.length_ = std::max(film.length_, next.start + next.length);
            made.add_travel(next);
            made.add_growth(next);
        }
        for (const auto& [id, keys] : made.tracks_) film.keyframes_.append(keys);
        return std::move(film);
    }

private:
    /// Adds a keyframe that has the token's last look.
    void key(token_id id, double tick, point at, double scale = 1) { key(id, tick, at.x, at.y, scale); }

    CELLFALL_NOINLINE void key(token_id id, double tick, double x, double y, double scale) {
        heap_list<keyframe>& keys = tracks_[id];
        keys.push_back({tick, {id, keys.back().pose.token, x, y, scale}});
    }

    CELLFALL_NOINLINE void restyle(token_id id, double tick, point at, const token& look, double scale) {
        tracks_[id].push_back({tick, {id, look, static_cast<double>(at.x), static_cast<double>(at.y), scale}});
    }

    void add_travel(const event& next) {
        const double start = next.start;
        const double middle = start + next.length / 2.0;
        const double end = start + next.length;
        if (const auto* move = next.as<events::move>()) {
            for (const waypoint& each : move->path) key(move->id, each.tick, each.cell);
        } else if (const auto* refused = next.as<events::swap_refused>()) {
            for (const relocation& trip : {refused->first, refused->second}) {
                key(trip.id, start, trip.from);
                key(trip.id, middle, trip.to);
                key(trip.id, end, trip.from);
            }
        } else {
            for_each_relocation(next, [&](relocation trip) {
                key(trip.id, start, trip.from);
                if (next.as<events::teleport>() != nullptr) {
                    key(trip.id, middle, trip.from, 0);
                    key(trip.id, middle, trip.to, 0);
                }
                key(trip.id, end, trip.to);
            });
        }
    }

    void add_growth(const event& next) {
        const double start = next.start;
        const double end = start + next.length;
        if (const auto* spawn = next.as<events::spawn>()) {
            // One that enters from another cell stays unseen until it is clear of whatever that cell holds.
            const double unseen = spawn->from != spawn->cell && film_.before_.in_bounds(spawn->from) ? 0.75 : 0;
            const point step = spawn->cell - spawn->from;
            restyle(spawn->id, start, spawn->from, spawn->token, 0);
            key(spawn->id, start + unseen * next.length, spawn->from.x + unseen * step.x,
                spawn->from.y + unseen * step.y, 0);
            key(spawn->id, end, spawn->cell);
        } else if (const auto* made = next.as<events::special_made>()) {
            restyle(made->id, start, made->cell, {made->item}, tracks_.contains(made->id) ? 1 : 0);
            key(made->id, end, made->cell);
        } else if (const auto* clear = next.as<events::clear>()) {
            key(clear->id, start, clear->cell);
            key(clear->id, end, clear->cell, 0);
        } else if (const auto* hit = next.as<events::blocker_hit>(); hit != nullptr && hit->id != 0) {
            key(hit->id, start, hit->cell);
            restyle(hit->id, end, hit->cell, {std::nullopt, hit->blocker, hit->layers_left},
                    hit->layers_left > 0 ? 1 : 0);
        }
    }

    timeline film_;
    token_map<heap_list<keyframe>> tracks_;
};

template <std::same_as<void> Once>
std::vector<sprite> animation<Once>::sprites_at(const timeline& film, double tick) {
    heap_list<sprite> seen;
    tick = std::max(tick, 0.0);
    const heap_list<keyframe>& keys = film.keyframes_;
    for (const keyframe* last = keys.begin(); last != keys.end(); ++last) {
        const keyframe* const next = last + 1;
        const bool goes_on = next != keys.end() && next->pose.id == last->pose.id;
        if (last->tick > tick || (goes_on && next->tick <= tick)) continue;
        sprite now = last->pose;
        if (goes_on) {
            const double part = (tick - last->tick) / (next->tick - last->tick);
            now.x += (next->pose.x - now.x) * part;
            now.y += (next->pose.y - now.y) * part;
            now.scale += (next->pose.scale - now.scale) * part;
        }
        if (now.scale > 0) seen.push_back(now);
    }
    return seen.to_vector();
}

template <std::same_as<void> Once>
board animation<Once>::board_at(const timeline& film, double tick) {
    const std::vector<event>& all = film.events_;
    std::size_t ended = 0;
    while (ended < all.size() && !(all[ended].start + all[ended].length > tick)) ++ended;
    while (ended < all.size() && ended > 0 && all[ended - 1].order == all[ended].order) --ended;
    board now = film.before_;
    apply_events({all.data(), ended}, now);
    return now;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
