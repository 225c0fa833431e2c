// The eight ways in which a swap makes three in a row, for every cell and colour at once.
#pragma once

#include <cellfall/match3/detail/level/runs.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// An item that moves makes a triple with the two beyond it, with two on either side, or with one on each side.
template <any_bitboard Grid>
struct triples_of_item {
    Grid beyond;
    Grid one_side;
    Grid other_side;
    Grid between;

    [[nodiscard]] Grid any() const noexcept { return beyond | one_side | other_side | between; }

    [[nodiscard]] Grid several() const noexcept {
        return (beyond & one_side) | (other_side & between) | ((beyond | one_side) & (other_side | between));
    }

    [[nodiscard]] Grid also_in(const triples_of_item& other) const noexcept {
        return (beyond & other.beyond) | (one_side & other.one_side) | (other_side & other.other_side) |
               (between & other.between);
    }
};

/// Of the swaps of a cell with the next one along Step, each marked by that cell. Side is at right angles to Step.
template <point Step, point Side, any_bitboard Grid>
struct swap_triples {
    triples_of_item<Grid> going;
    triples_of_item<Grid> coming;

    /// Each argument marks the cells whose colour is that of the cell so far away.
    CELLFALL_INLINE swap_triples(const Grid& step, const Grid& two_steps, const Grid& side, const Grid& step_and_side,
                                 const Grid& step_less_side) noexcept
        : going{two_steps & step.template shifted<-2 * Step>(), step_and_side & side.template shifted<-(Step + Side)>(),
                step_less_side & side.template shifted<2 * Side - Step>(), step_and_side & step_less_side} {
        const Grid on_one_side = step_less_side.template shifted<-Side>();
        const Grid on_the_other = step_and_side.template shifted<Side>();
        coming = {(two_steps & step.template shifted<Step>()).template shifted<Step>(),
                  on_one_side & side.template shifted<-Side>(), on_the_other & side.template shifted<2 * Side>(),
                  on_one_side & on_the_other};
    }

    [[nodiscard]] Grid any() const noexcept { return going.any() | coming.any(); }

    /// The swaps that make more than one triple: a longer run, runs that cross, or two matches.
    [[nodiscard]] Grid several() const noexcept {
        return going.several() | coming.several() | (going.any() & coming.any());
    }

    /// The swaps that move any of some items.
    [[nodiscard]] static Grid moving(const Grid& items) noexcept { return items | items.template shifted<-Step>(); }

    /// The swaps that move two of them, or one into a triple.
    [[nodiscard]] Grid firing(const Grid& items) const noexcept {
        const Grid next = items.template shifted<-Step>();
        return (items & (next | going.any())) | (next & coming.any());
    }

    /// The swaps that make a triple which has any of some cells, or else two of them.
    [[nodiscard]] Grid touching(const Grid& cells, bool twice = false) const noexcept {
        const auto middles = [&](const Grid& before, const Grid& after) {
            return twice ? (before & after) | (cells & (before | after)) : before | cells | after;
        };
        const Grid along = middles(cells.template shifted<Step>(), cells.template shifted<-Step>());
        const Grid here = middles(cells.template shifted<Side>(), cells.template shifted<-Side>());
        const Grid there = here.template shifted<-Step>();
        return going.also_in({along.template shifted<-2 * Step>(), there.template shifted<-Side>(),
                              there.template shifted<Side>(), there}) |
               coming.also_in({along.template shifted<Step>(), here.template shifted<-Side>(),
                               here.template shifted<Side>(), here});
    }
};

/// Which cells have the colour of their neighbours, straight and diagonal.
template <any_bitboard Grid>
struct likenesses {
    color_map<Grid> map;
    links<Grid> same = map.same_color();
    Grid rising = map.template same_as<above + rightward>();
    Grid leaning = map.template same_as<above + leftward>();

    [[nodiscard]] CELLFALL_INLINE swap_triples<above, rightward, Grid> upward() const noexcept {
        return {same.vertical, map.template same_as<2 * above>(), same.horizontal, rising, leaning};
    }

    [[nodiscard]] CELLFALL_INLINE swap_triples<rightward, above, Grid> across() const noexcept {
        return {same.horizontal, map.template same_as<2 * rightward>(), same.vertical, rising,
                leaning.template shifted<above + leftward>()};
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
