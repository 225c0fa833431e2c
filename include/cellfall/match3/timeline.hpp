// Where everything is at any moment of an animation, so that a renderer needs no tweening of its own.
#pragma once

#include <cellfall/match3/events.hpp>

#include <algorithm>
#include <map>
#include <span>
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

class recorder;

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
        std::vector<sprite> seen;
        tick = std::max(tick, 0.0);
        for (const auto& [id, keys] : tracks_) {
            const auto after = std::ranges::upper_bound(keys, tick, {}, &keyframe::tick);
            if (after == keys.begin()) continue;
            sprite now = (after - 1)->pose;
            if (after != keys.end()) {
                const double part = (tick - (after - 1)->tick) / (after->tick - (after - 1)->tick);
                now.x += (after->pose.x - now.x) * part;
                now.y += (after->pose.y - now.y) * part;
                now.scale += (after->pose.scale - now.scale) * part;
            }
            if (now.scale > 0) seen.push_back(now);
        }
        return seen;
    }

    /// The board after the orders that have ended by then. Draw holes and fixed blockers from it, and sprites over
    /// them.
    [[nodiscard]] match3::board board_at(double tick) const {
        const auto unfinished =
            std::ranges::find_if(events_, [&](const event& each) { return each.start + each.length > tick; });
        const auto end =
            unfinished == events_.end() ? unfinished : std::ranges::find(events_, unfinished->order, &event::order);
        match3::board now = before_;
        apply_events({events_.begin(), end}, now);
        return now;
    }

private:
    friend recorder;

    /// `tokens` are those of `before`, at rest.
    timeline(match3::board before, const std::vector<sprite>& tokens, std::vector<event> happenings)
        : before_(std::move(before)), events_(std::move(happenings)) {
        for (const sprite& each : tokens) tracks_[each.id].push_back({0, each});
        for (const event& next : events_) {
            length_ = std::max(length_, next.start + next.length);
            add_travel(next);
            add_growth(next);
        }
    }

    struct keyframe {
        double tick;
        sprite pose;
    };

    /// Adds a keyframe that has the token's last look.
    void key(token_id id, double tick, point at, double scale = 1) { key(id, tick, at.x, at.y, scale); }

    void key(token_id id, double tick, double x, double y, double scale) {
        std::vector<keyframe>& keys = tracks_[id];
        keys.push_back({tick, {id, keys.back().pose.token, x, y, scale}});
    }

    void restyle(token_id id, double tick, point at, const token& look, double scale) {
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
            detail::for_each_relocation(next, [&](relocation trip) {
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
            const double unseen = spawn->from != spawn->cell && before_.in_bounds(spawn->from) ? 0.75 : 0;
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

    match3::board before_;
    std::vector<event> events_;
    std::map<token_id, std::vector<keyframe>> tracks_;
    int length_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
