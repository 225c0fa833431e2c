// Turns what a game does into events, with ids and times.
#pragma once

#include <cellfall/match3/detail/observer.hpp>
#include <cellfall/match3/detail/traffic.hpp>
#include <cellfall/match3/timeline.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace cellfall::inline CELLFALL_ABI {
namespace match3 {

/// Give one to a game's calls, then `take` what they did. Keep it for the whole game, so that ids last.
class recorder final : public detail::observer {
public:
    /// Everything since the last `take`, timed from 0.
    [[nodiscard]] timeline take() {
        timeline taken(before_, tokens_before_, std::exchange(events_, {}));
        restart();
        return taken;
    }

    /// The id of the token that is now in a cell.
    [[nodiscard]] token_id id_at(point at) const noexcept { return now_.in_bounds(at) ? ids_[at.y][at.x] : 0; }

private:
    /// Neighbouring events of one stage share an order.
    enum class stage : std::uint8_t { none, swap, match, fire, clear, birth, fill, shuffle };

    /// How far a token has come in the current fill.
    struct trip {
        int ready = 0;
        std::optional<std::size_t> move_event{}; // the one that its next step would extend
    };

    using traffic = detail::traffic;
    static constexpr int swap_ticks = 8;
    static constexpr int effect_ticks = 8;
    static constexpr int shuffle_ticks = 30;

    token_id& id(point at) noexcept { return ids_[at.y][at.x]; }

    void restart() {
        before_ = now_;
        tokens_before_.clear();
        for (const point at : now_.area()) {
            if (const auto here = now_.token_at(at))
                tokens_before_.push_back({id(at), *here, static_cast<double>(at.x), static_cast<double>(at.y)});
        }
        stage_ = stage::none;
        order_ = -1;
        order_start_ = end_ = 0;
    }

    void enter(stage next) {
        if (next == stage_ && next != stage::swap && next != stage::shuffle) return;
        stage_ = next;
        ++order_;
        order_start_ = end_;
        traffic_ = {};
        trips_.clear();
    }

    template <std::copyable Kind>
    void add(stage within, int length, const Kind& what, int delay = 0) {
        enter(within);
        events_.push_back({wave_, order_, order_start_ + delay, length, what});
        end_ = std::max(end_, order_start_ + delay + length);
    }

    /// For events that take no time, and belong with whatever is going on.
    template <std::copyable Kind>
    void note(Kind what) {
        if (stage_ == stage::none) enter(stage::match);
        events_.push_back({wave_, order_, order_start_, 0, std::move(what)});
    }

    void carry(point from, point to) {
        now_.put(to, now_.lift(from).value_or(token{}));
        id(to) = std::exchange(id(from), 0);
    }

    /// A board that is not the one last seen, as after an undo, gets new ids where it differs.
    void on_begin(const board& now) override {
        if (now == now_) return;
        if (!events_.empty() && now.area() == now_.area() && now.blockers() == now_.blockers()) return on_edit(now);
        for (const point at : now.area()) {
            const bool same = now_.in_bounds(at) && now.token_at(at) == now_.token_at(at);
            if (!same) id(at) = now.token_at(at) ? ++last_id_ : 0;
        }
        now_ = now;
        events_.clear();
        restart();
    }

    void on_wave(int number) override {
        if (number != wave_ || stage_ == stage::fill) stage_ = stage::none;
        wave_ = number;
    }

    void on_swap(move played, bool accepted) override {
        const relocation first{id(played.from), played.from, played.to};
        const relocation second{id(played.to), played.to, played.from};
        if (!accepted) return add(stage::swap, 2 * swap_ticks, events::swap_refused{first, second});
        add(stage::swap, swap_ticks, events::swap{first, second});
        std::swap(now_[played.from].item, now_[played.to].item);
        std::swap(id(played.from), id(played.to));
    }

    void on_match(const cell_set& cells, match_shape shape) override {
        add(stage::match, effect_ticks / 2, events::match{cells, shape});
    }

    void on_special_made(point at, item made) override {
        if (id(at) == 0) id(at) = ++last_id_;
        now_[at].item = made;
        add(stage::birth, effect_ticks, events::special_made{id(at), at, made});
    }

    void on_special_fired(point at, const cell_set& blast) override {
        add(stage::fire, effect_ticks, events::special_fired{id(at), at, now_[at].item.value_or(item{}), blast});
    }

    void on_clear(const cell_set& cells, clear_cause cause) override {
        for (const point at : cells) {
            add(stage::clear, effect_ticks,
                events::clear{std::exchange(id(at), 0), at, now_[at].item.value_or(item{}), cause});
            now_[at].item.reset();
        }
    }

    void on_hit(const cell_set& cells, blocker_id blocker, int layers) override {
        for (const point at : cells) {
            const int left_over = std::max(now_[at].layers_of(blocker) - layers, 0);
            const bool falls = now_.traits(blocker).falls;
            add(stage::clear, effect_ticks, events::blocker_hit{falls ? id(at) : 0, at, blocker, left_over});
            now_[at].set_layers(blocker, left_over);
            if (falls && left_over == 0) id(at) = 0;
        }
    }

    void on_goal(int goal, std::int64_t remaining) override { note(events::goal_progress{goal, remaining}); }
    void on_custom(std::string_view name, point at, std::int64_t value) override {
        note(events::custom{std::string(name), at, value});
    }

    void on_move(point from, point to) override {
        const point way = to - from;
        const int steps = std::max(std::abs(way.x), std::abs(way.y));
        const point step{way.x / steps, way.y / steps};
        bool free = steps * step == way;
        for (point at = from + step; free && at != to; at = at + step) free = now_[at].hole || now_.is_empty(at);
        if (!free) return on_teleport(from, to);
        enter(stage::fill);
        for (point at = from; at != to; at = at + step) add_step(id(from), at, step);
        carry(from, to);
    }

    void add_step(token_id mover, point from, point step) {
        const auto [entry, first] = trips_.try_emplace(mover);
        trip& own = entry->second;
        const int start =
            traffic_.book_step(from, from + step, first ? traffic_.earliest_start(from, step) : own.ready);
        if (first) traffic_.book_start(from, step, start);
        if (!own.move_event) {
            own.move_event = events_.size();
            add(stage::fill, 0, events::move{mover, {}}, start);
        }
        own.ready = start + traffic::step_ticks;
        event& extended = events_[*own.move_event];
        std::vector<waypoint>& path = std::get_if<events::move>(&extended.what)->path;
        if (path.empty() || path.back().tick != order_start_ + start) path.push_back({from, order_start_ + start});
        path.push_back({from + step, order_start_ + own.ready});
        extended.length = path.back().tick - extended.start;
        end_ = std::max(end_, path.back().tick);
    }

    void on_teleport(point from, point to) override {
        enter(stage::fill);
        trip& own = trips_[id(from)];
        const int start = traffic_.entry_time(to, {}, own.ready);
        traffic_.book_vanishing(from, start);
        own = {start + traffic::step_ticks};
        add(stage::fill, traffic::step_ticks, events::teleport{{id(from), from, to}}, start);
        carry(from, to);
    }

    void add_spawn(point at, const token& made, point step) {
        enter(stage::fill);
        const bool in_place = step == point{};
        const int start = traffic_.entry_time(at, step, in_place ? 0 : traffic_.earliest_start(at, step));
        const int length = in_place ? effect_ticks : traffic::step_ticks;
        if (!in_place) traffic_.book_start(at, step, start);
        id(at) = ++last_id_;
        trips_[last_id_] = {start + length};
        add(stage::fill, length, events::spawn{last_id_, at - step, at, made}, start);
        now_.put(at, made);
    }

    /// Other things pass through an open cell, so an item that would enter from one appears in place.
    void on_spawn(point at, item made, point step) override {
        add_spawn(at, {made}, now_.is_open(at - step) ? point{} : step);
    }

    void on_spawn_above(point at, item made, point step, bool past_holes) override {
        point top = at;
        for (point next = at - step; now_.is_open(next) || (past_holes && now_.in_bounds(next) && now_[next].hole);
             next = next - step) {
            if (now_.is_open(next)) top = next;
        }
        add_spawn(top, {made}, step);
        if (top != at) on_move(top, at);
    }

    void on_shuffle(std::span<const move> moves) override {
        const board before = now_;
        events::shuffle dealt;
        for (const move each : moves) dealt.moves.push_back({id(each.from), each.from, each.to});
        for (const relocation& each : dealt.moves) {
            now_[each.to].item = before[each.from].item;
            id(each.to) = each.id;
        }
        add(stage::shuffle, shuffle_ticks, dealt);
    }

    /// Whatever has gone is cleared, and then whatever is new appears.
    void on_edit(const board& now) override {
        for (const point at : now.area()) {
            const auto old = now_.token_at(at);
            if (old && old != now.token_at(at)) {
                old->item ? on_clear(cell_set::cell(at), clear_cause::edit)
                          : on_hit(cell_set::cell(at), old->blocker, max_layers);
            }
            for (int i = 0; i < std::ssize(now.blockers()); ++i) {
                const auto blocker = static_cast<blocker_id>(i);
                const int lost = now_[at].layers[i] - now[at].layers[i];
                if (lost > 0) on_hit(cell_set::cell(at), blocker, lost);
                if (lost >= 0 || now.traits(blocker).falls) continue;
                now_[at].layers[i] = now[at].layers[i];
                add(stage::clear, effect_ticks, events::blocker_placed{at, blocker, now[at].layers[i]});
            }
        }
        appear_in_place(now);
    }

    void appear_in_place(const board& now) {
        stage_ = stage::none;
        for (const point at : now.area()) {
            if (const auto missing = now.token_at(at); missing && id(at) == 0) add_spawn(at, *missing, {});
        }
        stage_ = stage::none;
    }

    void on_poured(const board& start) override {
        std::map<token_id, std::optional<token>> delivered;
        for (const point at : start.area()) {
            if (id(at) != 0) delivered[id(at)] = start.token_at(at);
            if (!start.token_at(at)) id(at) = 0;
        }
        for (event& each : events_) {
            auto* const spawn = std::get_if<events::spawn>(&each.what);
            if (spawn != nullptr && delivered.contains(spawn->id))
                spawn->token = delivered[spawn->id].value_or(token{});
        }
        // What the rehearsal left where the start has nothing was never poured.
        std::erase_if(events_, [&](const event& each) {
            token_id mover = each.as<events::spawn>() != nullptr ? each.as<events::spawn>()->id : 0;
            detail::for_each_relocation(each, [&](relocation moved) { mover = moved.id; });
            return delivered.contains(mover) && !delivered[mover];
        });
        appear_in_place(start);
        now_ = start;
    }

    board before_;
    std::vector<sprite> tokens_before_;
    std::vector<event> events_;
    board now_;
    fixed_array<fixed_array<token_id, max_side>, max_side> ids_{};
    token_id last_id_ = 0;
    stage stage_ = stage::none;
    int wave_ = 0;
    int order_ = -1;
    int order_start_ = 0;
    int end_ = 0;
    traffic traffic_;
    std::map<token_id, trip> trips_;
};

} // namespace match3
} // namespace cellfall::inline CELLFALL_ABI
