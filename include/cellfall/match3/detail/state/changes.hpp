// The ways in which a position changes: items come, go and move, and blockers gain and lose layers.
#pragma once

#include <cellfall/match3/detail/state/context.hpp>
#include <cellfall/match3/detail/state/scratch_list.hpp>

#include <concepts>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
CELLFALL_NOINLINE item item_at(const item_planes<Grid>& position, point cell) noexcept {
    const bool colored = !(position.colorless | position.undecided).test(cell);
    item found{colored ? position.colors.at(cell) : no_color};
    if (!position.specials().test(cell)) return found;
    found.kind = static_cast<item_kind>(position.kinds.at(cell));
    found.timer = static_cast<std::uint8_t>(position.timers.at(cell));
    found.armed = position.armed.at(cell) != 0;
    return found;
}

/// Writes a number into the cells of some planes.
template <any_bitboard Grid>
CELLFALL_NOINLINE void write(Grid* first, Grid* last, const Grid& cells, int value) noexcept {
    for (; first != last; ++first, value >>= 1) *first = (*first & ~cells) | cells.only_if((value & 1) != 0);
}

template <any_bitboard Grid, int Bits>
void write(bit_planes<Grid, Bits>& numbers, const Grid& cells, int value) noexcept {
    write(numbers.planes.begin(), numbers.planes.end(), cells, value);
}

/// Makes some items into a kind, with a fresh timer. They keep their colours, even if the kind has none.
template <any_bitboard Grid>
CELLFALL_KERNEL void set_kind(const turn_context<Grid>& context, const Grid& cells, int kind, int timer) noexcept {
    item_planes<Grid>& position = context.position;
    const compiled_special& special = entry(context.level.book.specials, kind);
    write(position.kinds, cells, kind);
    position.inert = (position.inert & ~cells) | cells.only_if(!special.matches);
    position.colorless = (position.colorless & ~cells) | cells.only_if(!special.colored);
    if (timer != 0 || position.timed.intersects(cells)) {
        write(position.timers, cells, timer);
        position.timed = (position.timed & ~cells) | cells.only_if(timer != 0);
        position.fresh =
            (position.fresh & ~cells) | cells.only_if(timer != 0 && context.counters.phase != phase::resting);
    }
}

template <any_bitboard Grid>
void set_kind(const turn_context<Grid>& context, const Grid& cells, int kind) noexcept {
    set_kind(context, cells, kind, entry(context.level.book.specials, kind).timer);
}

/// For specials that go, or become plain.
template <any_bitboard Grid>
CELLFALL_NOINLINE void forget_specials(const turn_context<Grid>& context, const Grid& cells) noexcept {
    set_kind(context, cells, 0, 0);
    if (!context.level.book.agains.empty()) write(context.position.armed, cells, 0);
}

template <any_bitboard Grid>
CELLFALL_INLINE void remove_items(const turn_context<Grid>& context, const Grid& cells) noexcept {
    item_planes<Grid>& position = context.position;
    position.items &= ~cells;
    position.colors.transform([&](const Grid& plane) { return plane & ~cells; });
    if (position.specials().intersects(cells)) forget_specials(context, cells);
}

/// The cell must be empty. An item that should have a colour, and has none, is undecided.
template <any_bitboard Grid>
CELLFALL_NOINLINE void put_item(const turn_context<Grid>& context, point cell, const item& added) noexcept {
    item_planes<Grid>& position = context.position;
    const Grid here = Grid::cell(cell);
    position.items |= here;
    position.colors.fill(here, std::max(added.color, 0));
    if (added.kind != item_kind::plain) set_kind(context, here, static_cast<int>(added.kind), added.timer);
    if (added.color == no_color) position.undecided |= here & ~position.colorless;
}

/// After any change to the layers.
template <any_bitboard Grid>
void refresh_blockers(const turn_context<Grid>& context) noexcept {
    position<Grid>& position = context.position;
    Grid pinned;
    Grid solid;
    Grid cargo;
    for_each_in(position.present, [&](int i) {
        const compiled_blocker& each = context.level.blockers[i];
        const Grid where = position.layers[i].nonzero();
        if (where.none()) position.present &= ~(1U << i);
        if (each.place == blocker_place::over) pinned |= where;
        if (each.place == blocker_place::in_place && each.falls) cargo |= where;
        if (each.place == blocker_place::in_place && !each.falls) solid |= where;
    });
    position.pinned = pinned;
    position.solid = solid;
    position.cargo = cargo;
    position.corners &= solid;
    position.spent &= pinned & position.items;
}

/// Gives a blocker its first layer in some cells, which have room for it.
template <any_bitboard Grid>
CELLFALL_NOINLINE void put_blocker(const turn_context<Grid>& context, const Grid& cells, int blocker) noexcept {
    context.position.layers[blocker].planes[0] |= cells;
    context.position.present |= 1U << blocker;
    refresh_blockers(context);
}

/// A plane with the bits of two neighbouring cells exchanged.
template <any_bitboard Grid>
CELLFALL_INLINE Grid with_neighbors_swapped(const Grid& plane, const Grid& both) noexcept {
    return (plane & ~both) | (neighbors(plane & both) & both);
}

/// The planes that go wherever an item or a falling blocker does. Those that hold nothing are left out, so that a move
/// costs only what the board has. `renew` it after anything but a plain item has arrived.
template <any_bitboard Grid>
class travellers {
public:
    CELLFALL_INLINE explicit travellers(const turn_context<Grid>& context) noexcept { renew(context); }

    CELLFALL_INLINE void renew(const turn_context<Grid>& context) noexcept {
        count_ = 4;
        position<Grid>& position = context.position;
        planes_[0] = &position.items;
        for (int bit = 0; bit < 3; ++bit) planes_[bit + 1] = &position.colors.planes[bit];
        if ((position.specials() | position.cargo).any() || context.starting || context.counters.luck != 0)
            add_others(context);
    }

    /// Replaces each plane by change(plane).
    template <std::invocable<const Grid&> Change>
    CELLFALL_INLINE void transform(Change change) const {
        for (int i = 0; i < count_; ++i) *planes_[i] = change(*planes_[i]);
    }

    /// Takes what is in one cell to an empty one.
    CELLFALL_INLINE void carry(const Grid& from, const Grid& to) const noexcept {
        transform([&](const Grid& plane) { return plane ^ (from | to).only_if(plane.intersects(from)); });
    }

    /// Exchanges what is in two cells.
    CELLFALL_INLINE void exchange(const Grid& one, const Grid& other) const noexcept {
        transform([&](const Grid& plane) {
            return plane ^ (one | other).only_if(plane.intersects(one) != plane.intersects(other));
        });
    }

private:
    CELLFALL_NOINLINE void add_others(const turn_context<Grid>& context) noexcept {
        position<Grid>& position = context.position;
        const compiled_book& book = context.level.book;
        add(&position.inert, 1);
        add(&position.colorless, 1);
        add(position.kinds.planes.begin(), width_of(size_of(book.specials) - 1));
        add(position.armed.planes.begin(), width_of(size_of(book.agains)));
        if (position.timed.any()) {
            add(&position.timed, 1);
            add(&position.fresh, 1);
            add(position.timers.planes.begin(), timer_bits);
        }
        if (context.starting) add(&position.undecided, 1);
        if (context.counters.luck != 0) add(position.tables.planes.begin(), width_of(size_of(context.level.tables)));
        if (position.cargo.none()) return;
        add(&position.cargo, 1);
        for_each_in(position.present & context.level.blockers_that.falling,
                    [&](int i) { add(position.layers[i].planes.begin(), 4); });
    }

    static int width_of(int number) noexcept { return 32 - std::countl_zero(static_cast<std::uint32_t>(number)); }

    void add(Grid* first, int count) noexcept {
        for (Grid& plane : std::span(first, static_cast<std::size_t>(count))) {
            planes_[count_] = &plane;
            count_ += plane.any() ? 1 : 0;
        }
    }

    static constexpr int most_planes = 9 + kind_bits + again_bits + timer_bits + table_bits + 1 + 4 * max_blockers;

    fixed_array<Grid*, most_planes> planes_; // not initialised: it is large, and mostly unused
    int count_ = 4;
};

template <any_bitboard Grid>
CELLFALL_KERNEL void exchange_cells(const turn_context<Grid>& context, point one, point other) noexcept {
    travellers(context).exchange(context.level.alone(one), context.level.alone(other));
}

/// The same for a player's swap, in which most often only two colours change places.
template <any_bitboard Grid>
CELLFALL_INLINE void swap_cells(const turn_context<Grid>& context, point one, point other) noexcept {
    position<Grid>& position = context.position;
    const Grid both = context.level.alone(one) | context.level.alone(other);
    if ((position.specials() | position.cargo).intersects(both)) return exchange_cells(context, one, other);
    position.colors.transform([&](const Grid& plane) { return with_neighbors_swapped(plane, both); });
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
