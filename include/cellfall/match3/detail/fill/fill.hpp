// The second half of a wave: the fill strategies.
#pragma once

#include <cellfall/match3/detail/state/position.hpp>
#include <cellfall/match3/detail/turn/goals.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
CELLFALL_COLD void report_moves(const context& with, const Grid& from, const Grid& to) {
    auto target = to.begin();
    from.for_each([&](point source) {
        if (source != *target)
            with.watcher->on_move(with.level.view.to_level(source), with.level.view.to_level(*target));
        ++target;
    });
}

template <any_bitboard Grid>
CELLFALL_COLD void report_spawns(const position<Grid>& at, const context& with, const Grid& cells) {
    const frame view = with.level.view;
    const fill_id fill = with.tally.fill;
    cells.for_each([&](point cell) {
        if (fill == fill_id::fall || fill == fill_id::fall_through) {
            with.watcher->on_spawn_above(view.to_level(cell), at.item_at(cell, view), view.step(below),
                                         fill == fill_id::fall_through);
        } else {
            with.watcher->on_spawn(view.to_level(cell), at.item_at(cell, view),
                                   fill == fill_id::slide ? view.step(below) : point{});
        }
    });
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void spawn_undecided(position<Grid>& at, const context& with, const Grid& cells) noexcept {
    cells.for_each([&](point cell) {
        const int color = with.next_color();
        at.colors.fill(Grid::cell(cell), color == no_color ? 1 : color);
        at.kinds.planes[2].set(cell, color == no_color);
    });
}

/// Colours are drawn for the columns from the left, each from the bottom.
template <any_bitboard Grid>
CELLFALL_INLINE void draw_colors(bit_planes<Grid, 3>& colors, const context& with, const Grid& cells) {
    outlined<Grid>([&] { colors.generate(cells, [&] { return with.next_color(); }); });
}

/// Takes the cells of a plane that are at `from` along their columns to `to`.
template <any_bitboard Grid>
CELLFALL_INLINE Grid carried(const Grid& plane, const Grid& from, const Grid& to) noexcept {
    return outlined<Grid>([&] { return carry_along_rows(plane, from, to); });
}

template <any_bitboard Grid>
CELLFALL_KERNEL void spawn(position<Grid>& at, const context& with, const Grid& cells) {
    at.items |= cells;
    if (with.undecided) {
        spawn_undecided(at, with, cells);
    } else {
        draw_colors(at.colors, with, cells);
    }
    if (with.watcher != nullptr) report_spawns(at, with, cells);
}

/// The things that have an empty open cell under them, or that rest on such a thing.
template <any_bitboard Grid>
Grid falling(const Grid& things, const Grid& open) noexcept {
    return outlined<Grid>([&] { return sweep<above>((open & ~things).template shifted<above>() & things, things); });
}

/// Whether the open cells of each column are one stretch that starts on the floor.
template <any_bitboard Grid>
bool unobstructed(const Grid& open) noexcept {
    return !open.template shifted<below>().intersects(~open);
}

/// Where things come to rest.
template <any_bitboard Grid>
Grid settled(const Grid& start, const Grid& open) noexcept {
    if (unobstructed(open)) return packed_left(start);
    Grid things = start;
    for (Grid moving = falling(things, open); moving.any(); moving = falling(things, open)) {
        things = (things ^ moving) | moving.template shifted<below>();
    }
    return things;
}

/// The same with the holes squeezed out of each column, and then put back.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid settled_past_holes(const position<Grid>& at) noexcept {
    const Grid squeezed = settled(at.cells, Grid::all());
    const Grid things = carried(at.movable(), at.cells, squeezed);
    return carried(settled(things, carried(at.open(), at.cells, squeezed)), squeezed, at.cells);
}

template <any_bitboard Grid>
CELLFALL_KERNEL void fall(position<Grid>& at, const context& with) {
    const Grid from = at.movable();
    const Grid to = with.tally.fill == fill_id::fall_through ? settled_past_holes(at) : settled(from, at.open());
    at.rearrange(with.level, [&](const Grid& plane) { return carried(plane, from, to) | (plane & at.pinned); });
    if (with.watcher != nullptr) report_moves(with, from, to);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void close_empty_columns(position<Grid>& at, const context& with) {
    const frame view = with.level.view;
    if (at.present != 0 || std::ssize(with.level.order) != view.width * view.height) return;
    const Grid before = at.items;
    for (int column = before.used_height() - 2; column >= 0; --column) {
        if (!before.test({0, column}))
            at.rearrange(with.level, [&](const Grid& plane) { return plane.without_row(column); });
    }
    if (with.watcher != nullptr) report_moves(with, before, at.items);
}

/// Moves some things one step, and returns where they arrive.
template <point Step, any_bitboard Grid>
CELLFALL_KERNEL Grid shift(position<Grid>& at, const context& with, const Grid& things) {
    at.rearrange(with.level,
                 [&](const Grid& plane) { return (plane & ~things) | (plane & things).template shifted<Step>(); });
    if (with.watcher != nullptr) report_moves(with, things, things.template shifted<Step>());
    return things.template shifted<Step>();
}

/// The open cells that have one of `sources` in the unbroken open run above them.
template <any_bitboard Grid>
CELLFALL_KERNEL Grid under(const Grid& sources, const Grid& open) noexcept {
    return sweep<below>((sources & open).template shifted<below>() & open, open);
}

/// The blockers that are collected at an exit, and lie on one.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid at_exits(const position<Grid>& at, const compiled_level& level) noexcept {
    Grid cells;
    at.for_each_blocker([&](int i) {
        cells |= at.layers[i].nonzero().only_if(level.blockers[static_cast<std::size_t>(i)].hit_by.exit);
    });
    return cells & at.exits;
}

/// Lets the `unmoved` things slide into sheltered cells: row by row from the bottom, first left and then right.
/// `unfed` are the open cells that no generator is over. Returns whether any did.
template <any_bitboard Grid>
CELLFALL_KERNEL bool slide_diagonally(position<Grid>& at, const context& with, const Grid& unmoved, const Grid& unfed) {
    Grid waiting = unmoved;
    if (at.cargo.any()) waiting &= ~(at_exits(at, with.level) & at.cargo);
    for (bool slid = false;; slid = true) {
        const Grid empty = at.open() & ~at.movable();
        const Grid sheltered = empty & unfed & ~under(at.movable(), at.open());
        const Grid stuck = waiting & ~empty.template shifted<above>();
        const Grid can_go_left = stuck & sheltered.template shifted<above + rightward>();
        const Grid can_go_right = stuck & sheltered.template shifted<above + leftward>();
        if ((can_go_left | can_go_right).none()) return slid;

        int lowest = max_side;
        (can_go_left | can_go_right).for_each([&](point cell) { lowest = std::min(lowest, cell.x); });
        const Grid done = Grid::rectangle({}, lowest + 1, Grid::height);
        const Grid going_left = can_go_left & done;
        const Grid taken = going_left.any() ? shift<below + leftward>(at, with, going_left) : Grid();
        const Grid going_right = can_go_right & done & ~going_left & ~taken.template shifted<above + leftward>();
        if (going_right.any()) shift<below + rightward>(at, with, going_right);
        waiting &= ~done;
    }
}

template <any_bitboard Grid>
CELLFALL_KERNEL void slide(position<Grid>& at, const context& with) {
    const Grid open = at.open();
    const Grid unfed = open & ~under(at.generators, open);
    for (bool moved = true; moved;) {
        const Grid dropping = falling(at.movable(), open);
        const Grid waiting = at.movable() & ~dropping;
        moved = dropping.any();
        if (moved) shift<below>(at, with, dropping);
        const Grid gaps = unfed & ~at.movable();
        const Grid beside_gaps = gaps.template shifted<above + leftward>() | gaps.template shifted<above + rightward>();
        if (waiting.intersects(beside_gaps) && slide_diagonally(at, with, waiting, unfed)) moved = true;
        if (const Grid hungry = at.generators & open & ~at.movable(); hungry.any()) {
            spawn(at, with, hungry);
            moved = true;
        }
    }
}

/// `flow` and users' strategies work on the plain board.
CELLFALL_NOINLINE inline board fill_plain(board plain, const context& with) {
    constexpr int max_ticks = 4096;
    const fill_strategy* const own = with.level.own_fill(with.tally.fill);
    extension_context tools = with.for_extension(with.level.memory_of(with.tally.fill));
    for (int ticks = 0; own == nullptr || ticks < max_ticks; ++ticks) {
        fill_tick tick = with.tick_on(plain);
        if (own != nullptr) {
            own->tick(tick, tools);
        } else {
            with.level.flow.tick(tick, with.level.view);
        }
        if (!tick.changed()) break;
    }
    return plain;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void fill_by_ticks(position<Grid>& at, const context& with) {
    at.load(with.level, fill_plain(at.to_board(with.level), with));
}

template <any_bitboard Grid>
void run_strategy(position<Grid>& at, const context& with) {
    switch (with.tally.fill) {
    case fill_id::fall:
    case fill_id::fall_through: fall(at, with); [[fallthrough]];
    case fill_id::replace: return spawn(at, with, at.open() & ~at.movable());
    case fill_id::collapse: fall(at, with); return close_empty_columns(at, with);
    case fill_id::slide: return slide(at, with);
    default: return fill_by_ticks(at, with);
    }
}

/// Removes what rests on an exit. Returns whether there was any.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool collect(position<Grid>& at, const context& with) {
    if (at_exits(at, with.level).none()) return false;
    at.for_each_blocker([&](int i) {
        if (!with.level.blockers[static_cast<std::size_t>(i)].hit_by.exit) return;
        const int before = at.layers[i].sum();
        if (with.watcher != nullptr)
            with.watcher->on_hit(with.level.view.to_level(at.layers[i].nonzero() & at.exits),
                                 static_cast<blocker_id>(i), max_layers);
        at.layers[i].fill(at.exits, 0);
        const int lost = before - at.layers[i].sum();
        with.tally.hits[i] += lost;
        add_points(with, 0, lost);
        if (static_cast<blocker_id>(i) == blocker_id::collectible) count_collected(with, lost);
    });
    at.refresh_blockers(with.level);
    count_standing(at, with);
    return true;
}

/// Runs the strategy, and again after each collection.
template <any_bitboard Grid>
void fill(position<Grid>& at, const context& with) {
    do {
        run_strategy(at, with);
    } while (at.present != 0 && collect(at, with));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
