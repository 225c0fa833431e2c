// The board as bitboards, in the engine's frame.
#pragma once

#include <cellfall/core/bit_planes.hpp>
#include <cellfall/core/detail/outline.hpp>
#include <cellfall/core/regions.hpp>
#include <cellfall/match3/detail/state/counters.hpp>

#include <bit>
#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A kind's bits in `position::kinds`. A bomb has the first two.
inline constexpr int clears_column = 1; // along gravity
inline constexpr int clears_row = 2;
inline constexpr int explodes = clears_column | clears_row;
inline constexpr int colorless = 4; // a colour bomb; or, with colour 1, an item that is still undecided

constexpr int kind_bits(item_kind kind, frame view) noexcept {
    if (kind == item_kind::row || kind == item_kind::column)
        return (kind == item_kind::row) == view.sideways() ? clears_column : clears_row;
    if (kind == item_kind::bomb) return explodes;
    return kind == item_kind::color_bomb ? colorless : 0;
}

constexpr item item_from_bits(int color, int kind, frame view) noexcept {
    if (kind == colorless && color == 0) return {no_color, item_kind::color_bomb};
    item made{(kind & colorless) != 0 ? no_color : color};
    for (const item_kind each : {item_kind::row, item_kind::column, item_kind::bomb}) {
        if (kind_bits(each, view) == (kind & explodes)) made.kind = each;
    }
    return made;
}

template <any_bitboard Grid>
struct position {
    Grid cells; // all but the holes
    Grid generators;
    Grid exits;

    Grid items;
    bit_planes<Grid, 3> colors; // these two are 0 where there is no item
    bit_planes<Grid, 3> kinds;
    Grid spent; // pinned items that have matched, and stayed

    fixed_array<bit_planes<Grid, 4>, max_blockers> layers;
    unsigned present = 0; // a bit for each blocker that is on the board
    Grid pinned;          // these three follow from the layers
    Grid solid;
    Grid cargo; // the blockers that fall

    Grid swaps_above; // the cells that can swap with the one above; in tap mode, one cell for each move
    Grid swaps_rightward;

    [[nodiscard]] Grid colored() const noexcept { return items & ~kinds.planes[2]; }
    [[nodiscard]] Grid open() const noexcept { return cells & ~(pinned | solid); }
    [[nodiscard]] Grid free_items() const noexcept { return items & ~pinned; }
    [[nodiscard]] Grid movable() const noexcept { return (items | cargo) & ~pinned; }
    [[nodiscard]] Grid with_color(int color) const noexcept { return colors.equal_to(color) & colored(); }
    [[nodiscard]] CELLFALL_NOINLINE item item_at(point at, frame view) const noexcept {
        return item_from_bits(colors.at(at), kinds.at(at), view);
    }

    [[nodiscard]] int move_count() const noexcept {
        return outlined<Grid>([&] { return swaps_above.count() + swaps_rightward.count(); });
    }

    /// One of the two lists, chosen without a branch.
    [[nodiscard]] Grid swaps(bool vertical) const noexcept {
        return swaps_rightward ^ (swaps_above ^ swaps_rightward).only_if(vertical);
    }

    /// The cells whose item has the colour of the one a Step away.
    template <point Step>
    [[nodiscard]] Grid same_as() const noexcept {
        return outlined<Grid>(
            [&] { return colored() & colored().template shifted<-Step>() & ~colors.template differs_from<Step>(); });
    }

    template <std::invocable<int> Visit>
    void for_each_blocker(Visit visit) const {
        for (unsigned rest = present; rest != 0; rest &= rest - 1) visit(std::countr_zero(rest));
    }

    /// Applies one rearrangement to every plane that travels with an item or a falling blocker.
    template <std::invocable<Grid> Change>
    void rearrange(const compiled_level& level, Change change_plane) {
        const auto change = [&](const Grid& plane) { return outlined<Grid>([&] { return change_plane(plane); }); };
        items = change(items);
        colors.transform(change);
        if (kinds.nonzero().any()) kinds.transform(change);
        if (cargo.none()) return;
        cargo = change(cargo);
        for_each_blocker([&](int i) {
            if (level.blockers[static_cast<std::size_t>(i)].falls) layers[i].transform(change);
        });
    }

    void remove_items(const Grid& gone) noexcept {
        items &= ~gone;
        colors.fill(gone, 0);
        kinds.fill(gone, 0);
    }

    /// After any change to the layers.
    CELLFALL_NOINLINE void refresh_blockers(const compiled_level& level) noexcept {
        pinned = solid = cargo = {};
        for_each_blocker([&](int i) {
            const blocker& each = level.blockers[static_cast<std::size_t>(i)];
            const Grid where = layers[i].nonzero();
            if (where.none()) present &= ~(1U << i);
            if (each.place == blocker_place::over) pinned |= where;
            if (each.place == blocker_place::in_place) (each.falls ? cargo : solid) |= where;
        });
        spent &= pinned & items;
    }

    /// Takes everything from a plain board but `spent`, which it does not hold.
    CELLFALL_NOINLINE void load(const compiled_level& level, const board& plain) noexcept {
        items = {};
        colors = kinds = {};
        layers = {};
        present = 0;
        const auto write = [](auto& numbers, point at, int value) {
            for (int bit = 0; value != 0; ++bit, value >>= 1) numbers.planes[bit].set(at, (value & 1) != 0);
        };
        for (const point place : level.order) {
            const point at = level.view.to_frame(place);
            const cell& here = plain[place];
            for (int i = 0; i < std::ssize(level.blockers); ++i) {
                write(layers[i], at, here.layers[i]);
                present |= (here.layers[i] != 0 ? 1U : 0U) << i;
            }
            if (!here.item) continue;
            items.set(at);
            write(colors, at, is_undecided(here) ? 1 : std::max(here.item->color, 0));
            write(kinds, at, kind_bits(here.item->kind, level.view) | (is_undecided(here) ? colorless : 0));
        }
        refresh_blockers(level);
    }

    [[nodiscard]] CELLFALL_NOINLINE cell cell_at(point at, frame view) const noexcept {
        cell here{.hole = !cells.test(at)};
        if (items.test(at)) here.item = item_at(at, view);
        for_each_blocker([&](int i) { here.set_layers(static_cast<blocker_id>(i), layers[i].at(at)); });
        return here;
    }

    [[nodiscard]] CELLFALL_NOINLINE board to_board(const compiled_level& level) const {
        board plain = level.layout;
        for (const point place : level.order) plain[place] = cell_at(level.view.to_frame(place), level.view);
        return plain;
    }

    friend bool operator==(const position&, const position&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
