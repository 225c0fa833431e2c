// Fires specials: those that are armed, those of the move, and then all that those set off.
#pragma once

#include <cellfall/match3/detail/turn/effects.hpp>
#include <cellfall/match3/detail/turn/legal_moves.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
int color_at(const item_planes<Grid>& position, point cell) noexcept {
    return position.colored().test(cell) ? position.colors.at(cell) : no_color;
}

template <any_bitboard Grid>
int kind_at(const item_planes<Grid>& position, point cell) noexcept {
    return position.kinds.at(cell);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void arm(const turn_context<Grid>& context, strike<Grid>& hit, const Grid& items,
                           int again) noexcept {
    const Grid cells = items & ~hit.born;
    write(context.position.armed, cells, again);
    context.position.inert |= cells;
    hit.stays |= cells;
}

/// Does an effect as the doing of the item at `cell`. `spent` are the items that it uses up, which an `again` arms.
template <any_bitboard Grid>
CELLFALL_KERNEL void fire(const turn_context<Grid>& context, strike<Grid>& hit, const compiled_effect& effect,
                          const firing& source, point cell, const Grid& spent) {
    Grid area = context.level.alone(cell) | context.level.alone(source.center);
    if (source.partner && !spent.test(*source.partner)) area |= context.level.alone(*source.partner);
    hit.blast |= area | spent;
    hit.fired |= spent;
    const int again = do_steps(context, hit, effect, source, area);
    if (again != 0) arm(context, hit, spent, again);
    if (context.watcher != nullptr)
        context.watcher->on_fired(context.on_screen(cell), spent.any(), context.on_screen(area));
}

/// A special's own effect. Its partner is the item that it was swapped with, if any.
template <any_bitboard Grid>
void fire_special(const turn_context<Grid>& context, strike<Grid>& hit, point cell, int partner_color = no_color,
                  int partner_kind = 0) {
    const compiled_effect& effect = entry(context.level.book.specials, kind_at(context.position, cell)).effect;
    fire(context, hit, effect, {cell, color_at(context.position, cell), partner_color, partner_kind}, cell,
         context.level.alone(cell));
}

/// `center` is the cell that was moved to, or tapped.
template <any_bitboard Grid>
CELLFALL_NOINLINE void fire_combo(const turn_context<Grid>& context, strike<Grid>& hit, const compiled_combo& combo,
                                  point own, point partner, point center) {
    const position<Grid>& position = context.position;
    const firing source{center, color_at(position, own), color_at(position, partner), kind_at(position, partner),
                        partner};
    if (combo.converts) return fire(context, hit, combo.effect, source, own, context.level.alone(own));
    const point first = center == partner ? partner : own;
    const point second = center == partner ? own : partner;
    fire(context, hit, combo.effect, source, first, context.level.alone(own) | context.level.alone(partner));
    if (context.watcher != nullptr)
        context.watcher->on_fired(context.on_screen(second), true, cell_set::cell(context.on_screen(second)));
}

/// What two items set off by having been swapped. The one that was moved is now at `to`.
template <any_bitboard Grid>
CELLFALL_KERNEL void fire_swapped(const turn_context<Grid>& context, strike<Grid>& hit, point from, point to) {
    const position<Grid>& position = context.position;
    const compiled_book& book = context.level.book;
    const auto active_kind = [&](point cell) {
        return has(book.without_effect, kind_at(position, cell)) ? 0 : kind_at(position, cell);
    };
    const int moved = active_kind(to);
    const int other = active_kind(from);
    const int moved_color = color_at(position, to);
    const int other_color = color_at(position, from);
    const bool pair = moved != 0 && other != 0;
    if (const int listed = std::min(book.combo_of[moved][other], book.combo_of[other][moved]);
        pair && listed < size_of(book.combos)) {
        const compiled_combo& combo = entry(book.combos, listed);
        const move roles = listed == book.combo_of[moved][other] ? move{to, from} : move{from, to};
        return fire_combo(context, hit, combo, roles.from, roles.to, combo.converts ? roles.from : to);
    }
    if (!position.items.test(from) || !position.items.test(to)) return; // it was swapped with a blocker
    if (pair) {
        hit.blast |= context.level.alone(from);
        hit.fired |= context.level.alone(from);
    }
    if (pair || has(book.fired_by_swap, moved)) fire_special(context, hit, to, other_color, other);
    if (pair || has(book.fired_by_swap, other)) fire_special(context, hit, from, moved_color, moved);
}

/// With `touch_combos`, a tap takes all the specials that are joined to it.
template <any_bitboard Grid>
CELLFALL_NOINLINE void fire_tapped(const turn_context<Grid>& context, strike<Grid>& hit, point tapped) {
    const compiled_book& book = context.level.book;
    const Grid here = context.level.alone(tapped);
    const Grid joined = book.touch_combos ? links<Grid>::among(tappable_specials(context)).around(here) : here;
    hit.blast |= joined;
    if (joined == here) return fire_special(context, hit, tapped);

    // Only the first two of each kind can be the pair.
    fixed_vector<point, 2 * max_kinds> cells{tapped};
    fixed_array<int, max_kinds> seen{};
    ++seen[kind_at(context.position, tapped)];
    (joined ^ here).for_each([&](point cell) {
        if (seen[kind_at(context.position, cell)]++ < 2) cells.push_back(cell);
    });
    int best = size_of(book.combos);
    move pair;
    for (const point own : cells) {
        for (const point partner : cells) {
            const int listed = book.combo_of[kind_at(context.position, own)][kind_at(context.position, partner)];
            if (own != partner && listed < best) pair = {own, partner};
            if (own != partner) best = std::min(best, listed);
        }
    }
    if (best == size_of(book.combos)) return fire_special(context, hit, tapped);
    const Grid others = joined & ~(context.level.alone(pair.from) | context.level.alone(pair.to));
    hit.fired |= others;
    hit.uncounted |= others;
    fire_combo(context, hit, entry(book.combos, best), pair.from, pair.to, tapped);
}

/// What waits to fire: first triggered first, ties in reading order, and in one cell the item before the blockers.
template <int Capacity>
class firing_queue {
public:
    static constexpr int item = -1;

    void begin_tie() noexcept { tie_ = end_; }

    CELLFALL_NOINLINE void add(point cell, int blocker) noexcept {
        const auto key = static_cast<std::uint16_t>(reading_place(cell) * per_cell + blocker + 1);
        int slot = end_++;
        for (; slot > tie_ && key < keys_[slot - 1]; --slot) keys_[slot] = keys_[slot - 1];
        keys_[slot] = key;
    }

    [[nodiscard]] bool empty() const noexcept { return next_ == end_; }
    [[nodiscard]] int next_blocker() const noexcept { return keys_[next_] % per_cell - 1; }
    point take() noexcept { return cell_read_at(keys_[next_++] / per_cell); }

private:
    static constexpr int per_cell = 32;

    fixed_array<std::uint16_t, Capacity> keys_; // not initialised: it is large, and mostly unused
    int next_ = 0;
    int tie_ = 0;
    int end_ = 0;
};

template <any_bitboard Grid>
CELLFALL_NOINLINE void fire_armed(const turn_context<Grid>& context, strike<Grid>& hit) {
    position<Grid>& position = context.position;
    const Grid due = position.armed.nonzero();
    hit.blast |= due;
    hit.fired |= due;
    hit.uncounted |= due;
    firing_queue<Grid::width * Grid::height> waiting;
    due.for_each([&](point cell) { waiting.add(cell, waiting.item); });
    while (!waiting.empty()) {
        const point cell = waiting.take();
        const compiled_effect& effect = entry(context.level.book.agains, position.armed.at(cell) - 1);
        fire(context, hit, effect, {cell, color_at(position, cell)}, cell, context.level.alone(cell));
    }
}

/// One cell for each blocker of a kind that is to lose its last layer.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid dying(const turn_context<Grid>& context, const strike<Grid>& hit, int blocker) noexcept {
    return one_cell_each(context, blocker,
                         blockers_hit(context, hit, blocker, cleared_by(context, hit)) &
                             with_last_layer(context.level, context.position, blocker));
}

/// Fires each special that is to be cleared and each blocker that is to go, and those that their blasts reach in turn.
template <any_bitboard Grid>
CELLFALL_KERNEL void fire_chain(const turn_context<Grid>& context, strike<Grid>& hit) {
    const unsigned explosive = context.position.present & context.level.blockers_that.with_effect;
    firing_queue<Grid::width * Grid::height * (1 + max_blockers)> waiting;
    scratch_list<fixed_array<Grid, max_blockers>, 1> room;
    fixed_array<Grid, max_blockers>* const lit_blockers = explosive != 0 ? &room.add({}) : nullptr;
    const auto light = [&](const Grid& cells, Grid& lit, int blocker) {
        (cells & ~lit).for_each([&](point cell) { waiting.add(cell, blocker); });
        lit |= cells;
    };
    for (Grid lit = hit.fired;;) {
        waiting.begin_tie();
        light(cleared_by(context, hit) & active_specials(context), lit, waiting.item);
        for_each_in(explosive, [&](int i) { light(dying(context, hit, i), (*lit_blockers)[i], i); });
        if (waiting.empty()) return;
        const int blocker = waiting.next_blocker();
        const point cell = waiting.take();
        if (blocker == waiting.item) {
            if (!has(context.level.book.without_effect, kind_at(context.position, cell)))
                fire_special(context, hit, cell);
        } else if (dying(context, hit, blocker).test(cell)) {
            const compiled_blocker& own = context.level.blockers[blocker];
            fire(context, hit, own.effect, {cell, own.color}, cell, Grid());
        }
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
