// Turns what the engine reports into events, by following each token on a board of its own.
#pragma once

#include <cellfall/match3/detail/events/event_log.hpp>
#include <cellfall/match3/detail/events/keyframes.hpp>
#include <cellfall/match3/recorder.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

class token_tracker final : public tracker {
public:
    [[nodiscard]] CELLFALL_COLD tracker* clone() const override { return new token_tracker(*this); }

    [[nodiscard]] CELLFALL_COLD timeline take() override {
        timeline taken = timeline_builder::build(before_, tokens_before_, log_.events());
        restart();
        return taken;
    }

    [[nodiscard]] token_id id_at(point at) const noexcept override { return now_.in_bounds(at) ? ids_[at.y][at.x] : 0; }

    CELLFALL_COLD void sync(const board& now) override {
        for (const point at : now.area()) {
            const bool same = now_.in_bounds(at) && now.token_at(at) == now_.token_at(at);
            if (!same) id(at) = now.token_at(at) ? ++last_id_ : 0;
        }
        now_ = now;
        restart();
    }

private:
    // The overrides are marked cold so that GCC does not guess them as the target of the engine's calls, and then
    // compile them into a program that has no recorder.

    token_id& id(point at) noexcept { return ids_[at.y][at.x]; }

    CELLFALL_COLD void restart() {
        before_ = now_;
        tokens_before_.clear();
        for (const point at : now_.area()) {
            if (const auto here = now_.token_at(at))
                tokens_before_.push_back({id(at), *here, static_cast<double>(at.x), static_cast<double>(at.y)});
        }
        log_.restart();
    }

    CELLFALL_COLD void carry(point from, point to) {
        now_.put(to, now_.lift(from).value_or(token{}));
        id(to) = std::exchange(id(from), 0);
    }

    /// All at once.
    CELLFALL_COLD void relocate(const heap_list<relocation>& trips) {
        heap_list<token> lifted;
        for (const relocation& each : trips) {
            lifted.push_back(now_.lift(each.from).value_or(token{}));
            id(each.from) = 0;
        }
        for (std::size_t i = 0; i < trips.size(); ++i) {
            now_.put(trips[i].to, lifted[i]);
            id(trips[i].to) = trips[i].id;
        }
    }

    /// A board that is not the one last seen, as after an undo, gets new ids where it differs.
    CELLFALL_COLD void on_begin(const board& now) override {
        if (now == now_) return;
        const bool same_level = now.area() == now_.area() && now.blockers() == now_.blockers();
        same_level && !log_.events().empty() ? on_edit(now) : sync(now);
    }

    CELLFALL_COLD void on_wave(int number) override { log_.set_wave(number); }

    CELLFALL_COLD void on_swap(move played, bool accepted) override {
        const relocation first{id(played.from), played.from, played.to};
        const relocation second{id(played.to), played.to, played.from};
        if (!accepted) {
            log_.add(stage::swap, 2 * swap_ticks, events::swap_refused{first, second});
            return;
        }
        log_.add(stage::swap, swap_ticks, events::swap{first, second});
        heap_list<relocation> trips;
        trips.push_back(first);
        trips.push_back(second);
        relocate(trips);
    }

    CELLFALL_COLD void on_match(const cell_set& cells, match_shape shape) override {
        log_.add(stage::match, effect_ticks / 2, events::match{cells, shape});
    }

    CELLFALL_COLD void on_special_made(point at, item made) override {
        if (id(at) == 0) id(at) = ++last_id_;
        now_[at].item = made;
        log_.add(stage::birth, effect_ticks, events::special_made{id(at), at, made});
    }

    CELLFALL_COLD void on_fired(point at, bool by_item, const cell_set& blast) override {
        const item fired = by_item ? now_[at].item.value_or(item{}) : item{no_color};
        log_.add(stage::fire, effect_ticks, events::special_fired{by_item ? id(at) : 0, at, fired, blast});
    }

    CELLFALL_COLD void on_clear(const cell_set& cells, clear_cause cause) override {
        for (const point at : cells) {
            log_.add(stage::clear, effect_ticks,
                     events::clear{std::exchange(id(at), 0), at, now_[at].item.value_or(item{}), cause});
            now_[at].item.reset();
        }
    }

    CELLFALL_COLD void on_hit(const cell_set& cells, blocker_id blocker, int layers) override {
        for (const point at : cells) {
            const int left_over = std::max(now_[at].layers_of(blocker) - layers, 0);
            const bool falls = now_.traits(blocker).falls;
            log_.add(stage::clear, effect_ticks, events::blocker_hit{falls ? id(at) : 0, at, blocker, left_over});
            now_.set_layers(at, blocker, left_over);
            if (falls && left_over == 0) id(at) = 0;
        }
    }

    CELLFALL_COLD void place(point at, blocker_id blocker, int layers) {
        now_.set_layers(at, blocker, layers);
        log_.add(stage::clear, effect_ticks, events::blocker_placed{at, blocker, layers});
    }

    CELLFALL_COLD void on_placed(const cell_set& cells, blocker_id blocker) override {
        const bool falls = now_.traits(blocker).falls;
        for (const point at : cells) falls ? add_spawn(at, {std::nullopt, blocker, 1}, {}) : place(at, blocker, 1);
        if (falls) log_.end_order();
    }

    CELLFALL_COLD void on_goal(int goal, std::int64_t remaining) override {
        log_.note(events::goal_progress{goal, remaining});
    }
    CELLFALL_COLD void on_custom(std::string_view name, point at, std::int64_t value) override {
        log_.note(events::custom{std::string(name), at, value});
    }

    CELLFALL_COLD void on_move(point from, point to) override {
        const point way = to - from;
        const int steps = std::max(std::abs(way.x), std::abs(way.y));
        const point step{way.x / steps, way.y / steps};
        bool free = steps * step == way;
        for (point at = from + step; free && at != to; at = at + step) free = now_[at].hole || now_.is_empty(at);
        if (!free) {
            on_teleport(from, to);
            return;
        }
        for (point at = from; at != to; at = at + step) log_.add_step(id(from), at, step);
        carry(from, to);
    }

    CELLFALL_COLD void on_teleport(point from, point to) override {
        log_.add_teleport({id(from), from, to});
        carry(from, to);
    }

    CELLFALL_COLD void add_spawn(point at, const token& made, point step) {
        id(at) = ++last_id_;
        log_.add_spawn({last_id_, at - step, at, made});
        now_.put(at, made);
    }

    /// Other things pass through an open cell, so an item that would enter from one appears in place.
    CELLFALL_COLD void on_spawn(point at, const token& made, point step) override {
        add_spawn(at, made, now_.is_open(at - step) ? point{} : step);
    }

    CELLFALL_COLD void on_redrawn(point at, int color) override {
        now_[at].item->color = color;
        for (std::size_t i = log_.events().size(); i-- > 0;) {
            auto* const spawn = std::get_if<events::spawn>(&log_.events()[i].what);
            if (spawn == nullptr || spawn->id != id(at)) continue;
            spawn->token.item->color = color;
            return;
        }
    }

    CELLFALL_COLD void on_belts(const std::vector<std::vector<point>>& belts) override {
        heap_list<relocation> trips;
        for (const std::vector<point>& belt : belts) {
            for (point from = belt.back(); const point to : belt) {
                if (id(from) != 0) trips.push_back({id(from), from, to});
                from = to;
            }
        }
        log_.end_order();
        for (const relocation& each : trips) log_.add_ride(each);
        relocate(trips);
    }

    CELLFALL_COLD void on_shuffle(std::span<const move> moves) override {
        heap_list<relocation> trips;
        for (const move each : moves) trips.push_back({id(each.from), each.from, each.to});
        relocate(trips);
        log_.add(stage::shuffle, shuffle_ticks, events::shuffle{trips.to_vector()});
    }

    /// Whatever has gone is cleared, and then whatever is new appears. An item that has become a special keeps its id.
    CELLFALL_COLD void on_edit(const board& now) override {
        fixed_array<cell_set, max_blockers> has{};
        for (int i = 0; i < std::ssize(now.blockers()); ++i) {
            has[i] = now.corners(static_cast<blocker_id>(i));
            if (now.traits(static_cast<blocker_id>(i)).size != point{1, 1})
                on_hit(now_.corners(static_cast<blocker_id>(i)) & ~has[i], static_cast<blocker_id>(i), max_layers);
        }
        cell_set changed;
        for (const point at : now.area()) {
            const auto old = now_.token_at(at);
            if (old && old != now.token_at(at)) {
                changed.set(at, old->item && now[at].item && now[at].item->kind != item_kind::plain);
                if (!old->item) on_hit(cell_set::cell(at), old->blocker, max_layers);
                if (old->item && !changed.test(at)) on_clear(cell_set::cell(at), clear_cause::edit);
            }
            for (int i = 0; i < std::ssize(now.blockers()); ++i) {
                if (has[i].test(at) || now[at].layers[i] == 0)
                    change_layers(at, static_cast<blocker_id>(i), now[at].layers[i]);
            }
        }
        for (const point at : changed) on_special_made(at, *now[at].item);
        appear_in_place(now);
    }

    CELLFALL_COLD void change_layers(point at, blocker_id blocker, int layers) {
        const int lost = now_[at].layers_of(blocker) - layers;
        if (lost > 0) on_hit(cell_set::cell(at), blocker, lost);
        if (lost < 0 && !now_.traits(blocker).falls) place(at, blocker, layers);
    }

    CELLFALL_COLD void appear_in_place(const board& now) {
        log_.end_order();
        for (const point at : now.area()) {
            if (const auto missing = now.token_at(at); missing && id(at) == 0) add_spawn(at, *missing, {});
        }
        log_.end_order();
    }

    CELLFALL_COLD void on_poured(const board& start) override {
        token_map<std::optional<token>> delivered;
        for (const point at : start.area()) {
            if (id(at) != 0) delivered[id(at)] = start.token_at(at);
            if (!start.token_at(at)) id(at) = 0;
        }
        for (event& each : log_.events()) {
            auto* const spawn = std::get_if<events::spawn>(&each.what);
            if (spawn != nullptr && delivered.contains(spawn->id))
                spawn->token = delivered[spawn->id].value_or(token{});
        }
        // What the rehearsal left where the start has nothing was never poured.
        heap_list<event> kept;
        for (const event& each : log_.events()) {
            token_id mover = each.as<events::spawn>() != nullptr ? each.as<events::spawn>()->id : 0;
            for_each_relocation(each, [&](relocation moved) { mover = moved.id; });
            if (!delivered.contains(mover) || delivered[mover]) kept.push_back(each);
        }
        log_.events() = std::move(kept);
        appear_in_place(start);
        now_ = start;
    }

    board before_;
    heap_list<sprite> tokens_before_;
    event_log log_;
    board now_;
    fixed_array<fixed_array<token_id, max_side>, max_side> ids_{};
    token_id last_id_ = 0;
};

template <std::same_as<void> Once>
tracker* animation<Once>::new_tracker() {
    return new token_tracker();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
