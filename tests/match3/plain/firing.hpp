// The plain model's specials going off: armed ones, the move's own, combos, and the chain that follows.
#pragma once

#include "effects.hpp"
#include "matches.hpp"

namespace plain {

class array_firing {
public:
    array_firing(model_state& game, strikes& marks) : game_(game), marks_(marks) {}

    void fire_armed() {
        points armed;
        std::ranges::copy_if(cells_.sites.reading, std::back_inserter(armed),
                             [&](point at) { return cells_.armed(at); });
        for (const point at : armed) take(at, false);
        for (const point at : armed) perform(*cells_[at].item->again, {at, cells_.color(at)}, {at});
        game_.note("an armed item", !armed.empty());
    }

    /// The two have changed places already.
    void fire_swapped(point from, point to) {
        if (!cells_[from].item || !cells_[to].item) return;
        const bool both = cells_.free_special(from) && cells_.free_special(to);
        if (both && fire_combo({to, from}, false)) return;
        game_.note("two specials with no combo", both);
        std::vector<move> pairs; // a special, and its partner
        for (const move pair : {move{to, from}, move{from, to}}) {
            if (both || fires_on_swap(cells_, pair.from)) pairs.push_back(pair);
        }
        for (const move pair : pairs) take(pair.from);
        for (const move pair : pairs) fire(pair.from, as_partner(pair.to));
        game_.note("a special fired by a swap", pairs.size() == 1);
    }

    void fire_tapped(point at) {
        const bool touching = cells_.book.whole.touch_combos.value_or(false);
        points joined = joined_to(at, [&](point next) { return touching && cells_.free_special(next); });
        joined = cells_.sites.in_column_order(joined);
        std::ranges::stable_partition(joined, [&](point each) { return each == at; });
        game_.note("a tap in swap mode", cells_.source.mode == mode::swap);
        if (fire_combo(joined, true)) return game_.note("a combo by touch");
        for (const point each : joined) marks_.blast(each);
        fire(at);
    }

    /// Fires all that has been triggered, and all that that triggers.
    void fire_chain() {
        for (std::size_t next = 0;; ++next) {
            for (const point at : cells_.sites.reading) enqueue(at);
            if (next == queue_.size()) return;
            const auto [at, id] = queue_[next];
            if (id < 0 && !cells_.special(at).effect.empty()) fire(at);
            if (id < 0 || !marks_.loses_last_layer(at, id)) continue;
            game_.note("a blocker's effect");
            marks_.blast(at);
            perform(cells_.book.blocker(id).effect, {at, cells_.book.blocker(id).color.value_or(no_color)}, {});
        }
    }

private:
    void enqueue(point at) {
        if (!cells_.special(at).effect.empty() && !marks_[at].queued && marks_.reached(at)) {
            marks_[at].queued = true;
            queue_.emplace_back(at, -1);
        }
        for (int id = 0; id < cells_.book.blocker_count(); ++id) {
            if (cells_.book.blocker(id).effect.empty() || cells_.corner_of(at, id) != at) continue;
            if (marks_.loses_last_layer(at, id) && !has(queue_, std::pair{at, id})) queue_.emplace_back(at, id);
        }
    }

    /// Strikes a special, and keeps it out of the chain.
    void take(point at, bool counts = true) {
        marks_.blast(at);
        marks_[at].queued = marks_[at].fired = true;
        marks_[at].uncounted = !counts;
    }

    /// One with no effect is a plain item.
    [[nodiscard]] item as_partner(point at) const {
        return {cells_.color(at), cells_.special(at).effect.empty() ? item_kind::plain : cells_.kind(at)};
    }

    /// `items` are those that an `again` arms.
    void perform(const steps& effect, const firing& who, const points& items) {
        effects_.perform(effect, who);
        for (const point at : items) {
            if (again_of(effect) == nullptr || marks_[at].born) continue;
            marks_[at].again = again_of(effect);
            cells_[at].item->armed = true;
        }
    }

    void fire(point at, item partner = {no_color}) {
        take(at);
        perform(cells_.special(at).effect, {at, cells_.color(at), partner}, {at});
    }

    /// The first listed combo that two of some specials make, centred on the first of them. False if there is none.
    bool fire_combo(const points& specials, bool tapped) {
        for (const special_combo& combo : cells_.book.whole.combos) {
            for (const point own : specials) {
                const auto partner = std::ranges::find_if(specials, [&](point other) {
                    return other != own && has(combo.partner, cells_.special(other).name);
                });
                if (partner == specials.end() || !has(combo.own, cells_.special(own).name)) continue;
                for (const point each : specials) take(each, each == own || each == *partner);
                fire_pair(combo, {specials[0], cells_.color(own), as_partner(*partner), *partner}, own, tapped);
                return true;
            }
        }
        return false;
    }

    void fire_pair(const special_combo& combo, firing who, point own, bool tapped) {
        const bool converts =
            std::ranges::any_of(combo.effect, [](const effect_step& step) { return !step.into.empty(); });
        game_.note(converts ? "a combo with into" : "a combo");
        if (!converts) return perform(combo.effect, who, {own, *who.partner_at});
        if (!tapped) who.center = own;
        perform(combo.effect, who, {own});
        marks_[*who.partner_at].queued = marks_[*who.partner_at].fired = false;
    }

    model_state& game_;
    array_board& cells_ = game_.cells;
    strikes& marks_;
    array_effects effects_{game_, marks_};
    std::vector<std::pair<point, int>> queue_; // a cell, and a blocker's number or -1 for its item
};

} // namespace plain
