// The plain model of a turn, cell by cell, for any rule book. It is written from the manual, and shares no code with
// the engine, from which it takes only its start and its shuffles.
#pragma once

#include "fill.hpp"
#include "wave.hpp"

#include <utility>

namespace plain {

class array_game : public model_state {
public:
    std::optional<game_ending> ending; // It does not know whether a board with no move can be shuffled.

    /// The last wave, as it stood before its fill.
    struct {
        wave_summary summary;
        std::int64_t score = 0;
        std::vector<std::int64_t> remaining;
        bool drew = false;
    } unfilled;

    template <backend Backend>
    explicit array_game(const basic_game<Backend>& start)
        : model_state{{start.level(), start.board()}, start.colors()} {
        const auto& counters = match3::detail::game_access::engine_of(start).counters;
        random = counters.random;
        spawns_used = counters.spawns_used;
        luck = cells.source.luck;
        for (int i = 0; i < std::ssize(cells.source.goals); ++i) remaining.push_back(start.remaining(i));
        count_standing();
    }

    void begin_turn(move played) {
        note("a swapped blocker", !cells[played.from].item || !cells[played.to].item);
        cells.exchange(played.from, played.to);
        ++moves_made;
        open_turn(stage::belts);
        played_ = played;
    }

    void begin_blast(const cell_set& blasted) {
        open_turn(stage::judging);
        blasted_ = cells.where([&](point at) { return blasted.test(at); });
    }

    /// Plays the next wave and returns true, or else ends the turn.
    bool step() {
        while (!play_wave()) {
            if (next_ == stage::rest) return false;
            const stage now = std::exchange(next_, static_cast<stage>(static_cast<int>(next_) + 1));
            if (now == stage::belts && !goals_met()) run_belts();
            if (now == stage::spreading && !goals_met()) spread();
            if (now == stage::timers && !goals_met()) count_down();
            if (now == stage::judging) judge();
            if (now == stage::finale) fire_finale();
        }
        return true;
    }

private:
    /// What follows when the board next comes to rest.
    enum class stage : std::uint8_t { belts, spreading, timers, judging, finale, rest };

    [[nodiscard]] points items() const {
        return cells.where([&](point at) { return cells[at].item.has_value(); });
    }

    void open_turn(stage first) {
        next_ = first;
        wave = 0;
        hit_in_turn.clear();
        for (const point at : items()) cells[at].item->arrived = false;
    }

    bool play_wave() {
        if (wave == max_waves) {
            note("the bound on waves");
            for (const point at : items()) cells[at].item->armed = false;
            return false;
        }
        const random_generator before = random;
        const auto summary = array_wave(*this).play(std::exchange(played_, {}), std::exchange(blasted_, {}));
        if (!summary) return false;
        unfilled = {*summary, score, remaining, random != before};
        array_fill(*this).run();
        return true;
    }

    void run_belts() {
        if (cells.source.belts.empty()) return;
        note("a belt");
        for (const points& belt : cells.source.belts) {
            for (const point at : belt) cells.exchange(belt[0], at);
        }
        array_fill(*this).run();
    }

    void spread() {
        bool changed = false;
        for (int id = 0; id < cells.book.blocker_count(); ++id) {
            if (!cells.book.blocker(id).spreads || hit_in_turn.contains(id)) continue;
            const points prey = cells.where([&](point at) {
                if (!cells.free_plain(at) || cells.layers(at, id) > 0) return false;
                if (cells.closes(id) && cells.sites[at].belt) return false;
                return std::ranges::any_of(sides, [&](point step) { return cells.layers(at + step, id) > 0; });
            });
            if (prey.empty()) continue;
            const point taken = choose(prey);
            if (cells.book.blocker(id).place == blocker_place::in_place) cells[taken].item.reset();
            cells.layers(taken, id) = 1;
            changed = true;
        }
        note("spreading", changed);
        if (changed) array_fill(*this).run();
    }

    void count_down() {
        for (const point at : items()) {
            piece& each = *cells[at].item;
            if (each.timer > 0 && !each.arrived && --each.timer == 0) ending = game_ending::timer;
        }
        note("a timer that ran out", ending.has_value());
    }

    void judge() {
        if (!ending && moves_made == cells.source.moves) ending = game_ending::moves;
        if (!goals_met()) return;
        ending = game_ending::won;
        const item_kind kind = cells.book.kind_of(cells.source.finale.value_or(cells.book.whole.finale.value_or("")));
        in_finale = kind != item_kind::plain;
        for (int made = moves_made; in_finale && made < cells.source.moves; ++made) {
            const points plain_items = cells.where([&](point at) { return cells.free_plain(at); });
            if (plain_items.empty()) break;
            const point at = choose(plain_items);
            cells[at].item = cells.new_piece(kind, cells.color(at));
            note("a finale");
        }
        fire_finale();
    }

    void fire_finale() {
        if (!in_finale || wave == max_waves) return;
        blasted_ = cells.where([&](point at) { return cells.free_special(at); });
        if (!blasted_.empty()) next_ = stage::finale;
    }

    stage next_ = stage::rest;
    std::optional<move> played_; // until its first wave
    points blasted_;
};

} // namespace plain
