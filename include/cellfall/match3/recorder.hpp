// Turns what a game does into events, by following each token on a board of its own.
#pragma once

#include <cellfall/match3/detail/events/event_log.hpp>
#include <cellfall/match3/detail/state/observer.hpp>
#include <cellfall/match3/timeline.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Give one to a game's calls, then `take` what they did. Keep it for the whole game, so that ids last.
class recorder final : public detail::observer {
public:
    /// Everything since the last `take`, timed from 0.
    [[nodiscard]] timeline take() {
        timeline taken(before_, tokens_before_, std::exchange(log_.events(), {}));
        restart();
        return taken;
    }

    /// The id of the token that is now in a cell.
    [[nodiscard]] token_id id_at(point at) const noexcept { return now_.in_bounds(at) ? ids_[at.y][at.x] : 0; }

private:
    // The overrides are marked rare so that GCC does not guess them as the target of the engine's calls, and then
    // compile them into a program that has no recorder.

    using stage = detail::stage;

    token_id& id(point at) noexcept { return ids_[at.y][at.x]; }

    void restart() {
        before_ = now_;
        tokens_before_.clear();
        for (const point at : now_.area()) {
            if (const auto here = now_.token_at(at))
                tokens_before_.push_back({id(at), *here, static_cast<double>(at.x), static_cast<double>(at.y)});
        }
        log_ = detail::event_log(log_.wave());
    }

    void carry(point from, point to) {
        now_.put(to, now_.lift(from).value_or(token{}));
        id(to) = std::exchange(id(from), 0);
    }

    /// A board that is not the one last seen, as after an undo, gets new ids where it differs.
    CELLFALL_COLD void on_begin(const board& now) override {
        if (now == now_) return;
        if (!log_.events().empty() && now.area() == now_.area() && now.blockers() == now_.blockers()) {
            on_edit(now);
            return;
        }
        for (const point at : now.area()) {
            const bool same = now_.in_bounds(at) && now.token_at(at) == now_.token_at(at);
            if (!same) id(at) = now.token_at(at) ? ++last_id_ : 0;
        }
        now_ = now;
        restart();
    }

    CELLFALL_COLD void on_wave(int number) override { log_.set_wave(number); }

    CELLFALL_COLD void on_swap(move played, bool accepted) override {
        const relocation first{id(played.from), played.from, played.to};
        const relocation second{id(played.to), played.to, played.from};
        if (!accepted) {
            log_.add(stage::swap, 2 * detail::swap_ticks, events::swap_refused{first, second});
            return;
        }
        log_.add(stage::swap, detail::swap_ticks, events::swap{first, second});
        std::swap(now_[played.from].item, now_[played.to].item);
        std::swap(id(played.from), id(played.to));
    }

    CELLFALL_COLD void on_match(const cell_set& cells, match_shape shape) override {
        log_.add(stage::match, detail::effect_ticks / 2, events::match{cells, shape});
    }

    CELLFALL_COLD void on_special_made(point at, item made) override {
        if (id(at) == 0) id(at) = ++last_id_;
        now_[at].item = made;
        log_.add(stage::birth, detail::effect_ticks, events::special_made{id(at), at, made});
    }

    CELLFALL_COLD void on_special_fired(point at, const cell_set& blast) override {
        log_.add(stage::fire, detail::effect_ticks,
                 events::special_fired{id(at), at, now_[at].item.value_or(item{}), blast});
    }

    CELLFALL_COLD void on_clear(const cell_set& cells, clear_cause cause) override {
        for (const point at : cells) {
            log_.add(stage::clear, detail::effect_ticks,
                     events::clear{std::exchange(id(at), 0), at, now_[at].item.value_or(item{}), cause});
            now_[at].item.reset();
        }
    }

    CELLFALL_COLD void on_hit(const cell_set& cells, blocker_id blocker, int layers) override {
        for (const point at : cells) {
            const int left_over = std::max(now_[at].layers_of(blocker) - layers, 0);
            const bool falls = now_.traits(blocker).falls;
            log_.add(stage::clear, detail::effect_ticks,
                     events::blocker_hit{falls ? id(at) : 0, at, blocker, left_over});
            now_[at].set_layers(blocker, left_over);
            if (falls && left_over == 0) id(at) = 0;
        }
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

    void add_spawn(point at, const token& made, point step) {
        id(at) = ++last_id_;
        log_.add_spawn({last_id_, at - step, at, made});
        now_.put(at, made);
    }

    /// Other things pass through an open cell, so an item that would enter from one appears in place.
    CELLFALL_COLD void on_spawn(point at, item made, point step) override {
        add_spawn(at, {made}, now_.is_open(at - step) ? point{} : step);
    }

    CELLFALL_COLD void on_spawn_above(point at, item made, point step, bool past_holes) override {
        point top = at;
        for (point next = at - step; now_.is_open(next) || (past_holes && now_.in_bounds(next) && now_[next].hole);
             next = next - step) {
            if (now_.is_open(next)) top = next;
        }
        add_spawn(top, {made}, step);
        if (top != at) on_move(top, at);
    }

    CELLFALL_COLD void on_shuffle(std::span<const move> moves) override {
        const board before = now_;
        events::shuffle dealt;
        for (const move each : moves) dealt.moves.push_back({id(each.from), each.from, each.to});
        for (const relocation& each : dealt.moves) {
            now_[each.to].item = before[each.from].item;
            id(each.to) = each.id;
        }
        log_.add(stage::shuffle, detail::shuffle_ticks, dealt);
    }

    /// Whatever has gone is cleared, and then whatever is new appears.
    CELLFALL_COLD void on_edit(const board& now) override {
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
                log_.add(stage::clear, detail::effect_ticks, events::blocker_placed{at, blocker, now[at].layers[i]});
            }
        }
        appear_in_place(now);
    }

    void appear_in_place(const board& now) {
        log_.end_order();
        for (const point at : now.area()) {
            if (const auto missing = now.token_at(at); missing && id(at) == 0) add_spawn(at, *missing, {});
        }
        log_.end_order();
    }

    CELLFALL_COLD void on_poured(const board& start) override {
        std::map<token_id, std::optional<token>> delivered;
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
        std::erase_if(log_.events(), [&](const event& each) {
            token_id mover = each.as<events::spawn>() != nullptr ? each.as<events::spawn>()->id : 0;
            detail::for_each_relocation(each, [&](relocation moved) { mover = moved.id; });
            return delivered.contains(mover) && !delivered[mover];
        });
        appear_in_place(start);
        now_ = start;
    }

    board before_;
    std::vector<sprite> tokens_before_;
    detail::event_log log_;
    board now_;
    fixed_array<fixed_array<token_id, max_side>, max_side> ids_{};
    token_id last_id_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
