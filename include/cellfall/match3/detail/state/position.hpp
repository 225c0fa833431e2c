// The board as bitboards, in the engine's frame.
#pragma once

#include <cellfall/core/bit_planes.hpp>
#include <cellfall/match3/board.hpp>
#include <cellfall/match3/detail/level/limits.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The planes that travel with an item. All are 0 where there is none.
template <any_bitboard Grid>
struct item_planes {
    Grid items;
    bit_planes<Grid, 3> colors;
    Grid inert;     // it joins no match
    Grid colorless; // it is inert, too
    bit_planes<Grid, kind_bits> kinds;
    bit_planes<Grid, again_bits> armed; // the `again` that it is to do
    bit_planes<Grid, timer_bits> timers;
    Grid timed; // its timer is running
    Grid fresh; // its timer has come in this turn

    Grid undecided;                      // at the start: it has yet to get its colour
    bit_planes<Grid, table_bits> tables; // in a fill with luck: 1 more than the table that it has just been drawn from

    [[nodiscard]] Grid colored() const noexcept { return items ^ colorless; }
    [[nodiscard]] Grid matchable() const noexcept { return items ^ inert; }
    [[nodiscard]] Grid specials() const noexcept { return kinds.nonzero(); }
    [[nodiscard]] Grid matching(int color) const noexcept { return colors.equal_to(color) & matchable(); }

    friend bool operator==(const item_planes&, const item_planes&) = default;
};

template <any_bitboard Grid>
struct position : item_planes<Grid> {
    fixed_array<bit_planes<Grid, 4>, max_blockers> layers;
    unsigned present = 0; // a bit for each blocker that is on the board
    Grid pinned;          // these three follow from the layers
    Grid solid;
    Grid cargo;   // the blockers that fall
    Grid corners; // of the blockers that have a size
    Grid spent;   // pinned items that have matched, and stayed

    [[nodiscard]] Grid free_items() const noexcept { return this->items & ~pinned; }
    [[nodiscard]] Grid movable() const noexcept { return (this->items | cargo) & ~pinned; }

    friend bool operator==(const position&, const position&) = default;
};

/// Each move is marked by one cell. They count in the order of these members, and then of the cells.
template <any_bitboard Grid>
struct legal_moves {
    Grid upward;         // the cells that can swap with the one above
    Grid across;         // with the one on the right
    Grid taps;           // one cell of each group, and the specials that a tap fires
    Grid upward_shaping; // the swaps that may make a shape that is a match by itself
    Grid across_shaping;
    int upward_count = 0;
    int swap_count = 0;
    int shuffles = 0; // how often there has been none
};

template <any_bitboard Grid>
struct playfield {
    detail::position<Grid> position;
    legal_moves<Grid> moves;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
