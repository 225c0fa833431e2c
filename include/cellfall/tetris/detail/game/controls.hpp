// What the keys do to a playfield: at once, while they are held, and in the delays.
#pragma once

#include <cellfall/tetris/detail/game/playfield.hpp>
#include <cellfall/tetris/key.hpp>

#include <algorithm>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Left, right and soft drop repeat. Of left and right, the one pressed last counts.
template <const rules& Rules, piece_source Source, backend Backend>
class controls {
    using game = playfield<Rules, Source, Backend>;

public:
    report press(game& played, key pressed) {
        if (held(pressed)) return {};
        held_ |= bit(pressed);
        if (is_sideways(pressed)) sideways_ = pressed;
        if (!played.settings.keys_wait_for_tick) return go_down(played, pressed);
        fresh_ |= bit(pressed);
        return {};
    }

    void release(const game& played, key released) noexcept {
        held_ &= ~bit(released);
        if (released == key::soft_drop) end_soft_drop();
        const key opposite = released == key::left ? key::right : key::left;
        if (released != sideways_ || !held(opposite)) return;
        sideways_ = opposite;
        restart_repeat(played);
    }

    report tap(game& played, key pressed) {
        if (!played.in_play()) {
            if (!played.over()) early_ |= bit(pressed);
            return {};
        }
        const settings& chosen = played.settings;
        switch (pressed) {
        case key::left:
        case key::right: return settle(played, shift(played, pressed, 1));
        case key::soft_drop: return soft_drop(played, 1);
        case key::hard_drop:
            if (!chosen.hard_drop) return {};
            drop(played, all_the_way, chosen.scoring.hard_drop_points);
            return lock_by_key(played);
        case key::sonic_drop:
            return settle(played, chosen.sonic_drop && drop(played, all_the_way, chosen.scoring.soft_drop_points) > 0);
        case key::clockwise: return settle(played, played.rotate(turn::clockwise));
        case key::counterclockwise: return settle(played, played.rotate(turn::counterclockwise));
        case key::half_turn: return settle(played, played.rotate(turn::half));
        case key::hold: return {played.hold()};
        }
        return {};
    }

    report tick(game& played) {
        if (played.over()) return {};
        ++played.ticks;
        const report done = played.in_play() ? tick_piece(played) : tick_delay(played);
        fresh_ = 0;
        played.check_goal();
        end_delays(played);
        return done;
    }

    friend bool operator==(const controls&, const controls&) = default;

private:
    /// Enough steps to cross any field.
    static constexpr int all_the_way = 64;

    static constexpr unsigned bit(key which) noexcept { return 1U << static_cast<unsigned>(which); }
    static constexpr bool is_sideways(key which) noexcept { return which == key::left || which == key::right; }
    [[nodiscard]] bool held(key which) const noexcept { return (held_ & bit(which)) != 0; }
    [[nodiscard]] bool fresh(key which) const noexcept { return (fresh_ & bit(which)) != 0; }

    /// The steps that a held key makes in this tick.
    static int count_down(int& wait, int interval) noexcept {
        if (--wait > 0) return 0;
        wait = interval;
        return interval == 0 ? all_the_way : 1;
    }

    /// What a press does when it takes effect.
    report go_down(game& played, key pressed) {
        const settings& chosen = played.settings;
        if (pressed == key::soft_drop) {
            played.falling.stop_waiting();
            dropping_ = held(pressed) && (played.in_play() || !chosen.soft_drop_per_piece);
            down_wait_ = chosen.soft_drop_delay > 0 ? chosen.soft_drop_delay : chosen.soft_drop_interval;
            if (shifting_stops_drop(chosen) || chosen.soft_drop_delay > 0) return {};
        } else if (is_sideways(pressed)) {
            if (drop_stops_shifting(chosen)) return {};
            restart_repeat(played);
        }
        return played.in_play() ? tap(played, pressed) : report{};
    }

    report tick_piece(game& played) {
        const settings& chosen = played.settings;
        const location before = played.falling.now().location;
        if (played.ticks == 1) played.falling.sink(played.around());
        if (report done = tick_sideways(played); done.lock) return done;
        for (const key each :
             {key::hold, key::clockwise, key::counterclockwise, key::half_turn, key::sonic_drop, key::hard_drop}) {
            if (report done = fresh(each) ? go_down(played, each) : report{}; done.lock) return done;
        }
        const report dropped = tick_soft_drop(played);
        if (dropped.lock || played.over()) return dropped;
        if (!chosen.gravity.empty() && !(dropped.moved && chosen.gravity_restarts))
            played.falling.fall(played.around());
        return settle(played, played.falling.now().location != before);
    }

    report tick_sideways(game& played) {
        if (fresh(sideways_)) return go_down(played, sideways_);
        if (!held(sideways_) || drop_stops_shifting(played.settings)) return {};
        return settle(played, shift(played, sideways_, count_down(sideways_wait_, played.settings.repeat_interval)));
    }

    report tick_soft_drop(game& played) {
        const report pressed = fresh(key::soft_drop) ? go_down(played, key::soft_drop) : report{};
        if (shifting_stops_drop(played.settings)) end_soft_drop();
        if (fresh(key::soft_drop) || !dropping_ || played.over()) return pressed;
        const int rows = count_down(down_wait_, played.settings.soft_drop_interval);
        return rows > 0 ? soft_drop(played, rows) : report{};
    }

    report tick_delay(game& played) {
        for (const key each : {sideways_, key::soft_drop}) {
            if (fresh(each)) go_down(played, each);
        }
        if (played.settings.repeat_charges_in_delay && !fresh(sideways_))
            sideways_wait_ = std::max(sideways_wait_ - 1, 0);
        --played.delay_left;
        end_delays(played);
        return {played.in_play()};
    }

    [[nodiscard]] bool drop_stops_shifting(const settings& chosen) const noexcept {
        return chosen.soft_drop_exclusive && held(key::soft_drop);
    }

    [[nodiscard]] bool shifting_stops_drop(const settings& chosen) const noexcept {
        return chosen.soft_drop_exclusive && (held(key::left) || held(key::right));
    }

    void restart_repeat(const game& played) noexcept {
        const settings& chosen = played.settings;
        if (played.in_play() || chosen.repeat_charges_in_delay)
            sideways_wait_ = chosen.at_level(chosen.repeat_delay_by_level, played.level(), chosen.repeat_delay);
    }

    bool shift(game& played, key side, int times) noexcept {
        const int made = played.falling.shift(played.around(), side == key::left ? left : right, times);
        if (made < times && played.settings.blocked_shift_charges) sideways_wait_ = 0;
        return made > 0;
    }

    static int drop(game& played, int rows, int points_each) noexcept {
        const int made = played.falling.drop(played.around(), rows);
        played.rows_dropped += made;
        played.score += std::int64_t{made} * points_each;
        return made;
    }

    report soft_drop(game& played, int rows) {
        const settings& chosen = played.settings;
        const bool paid_later = chosen.scoring.soft_drop_paid_at_lock;
        played.falling.stop_waiting();
        const int made = drop(played, rows, paid_later ? 0 : chosen.scoring.soft_drop_points);
        if (paid_later && dropping_) unpaid_rows_ += made;
        const bool locks = chosen.soft_lock == soft_lock::on_landing
                               ? played.falling.rests(played.around())
                               : chosen.soft_lock == soft_lock::when_blocked && made == 0;
        return locks ? lock_by_key(played) : settle(played, made > 0);
    }

    void end_soft_drop() noexcept {
        dropping_ = false;
        unpaid_rows_ = 0;
    }

    /// After a step: locks the piece if that is due.
    report settle(game& played, bool moved) { return played.falling.is_due() ? lock(played) : report{moved}; }

    report lock_by_key(game& played) {
        ++played.rows_dropped;
        return lock(played);
    }

    report lock(game& played) {
        const report done{true, played.lock()};
        if (done.lock) played.score += std::int64_t{unpaid_rows_} * played.settings.scoring.soft_drop_points;
        unpaid_rows_ = 0;
        if (played.settings.soft_drop_per_piece) dropping_ = false;
        end_delays(played);
        return done;
    }

    void end_delays(game& played) {
        const auto is_early = [&](key which) { return ((held_ | early_) & bit(which)) != 0; };
        early_keys early{.hold = is_early(key::hold)};
        if (is_early(key::half_turn)) early.way = turn::half;
        if (is_early(key::counterclockwise)) early.way = turn::counterclockwise;
        if (is_early(key::clockwise)) early.way = turn::clockwise;
        played.end_delays(early);
        if (played.phase == game_phase::falling) early_ = 0;
    }

    unsigned held_ = 0;  // a bit for each key
    unsigned fresh_ = 0; // pressed, and waiting for the tick
    unsigned early_ = 0; // tapped in a delay
    key sideways_ = key::left;
    int sideways_wait_ = 0;
    bool dropping_ = false;
    int down_wait_ = 0;
    int unpaid_rows_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
