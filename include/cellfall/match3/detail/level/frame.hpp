// The engine's own coordinates, in which gravity always pulls the same way.
#pragma once

#include <cellfall/match3/level.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

// A column of the game is a row of the bitboard, so that gravity never crosses a limb and is one bit extract.
// A frame point's x is its height above the floor, and its y is its column. These name the steps by their meaning.
inline constexpr point below = left;
inline constexpr point above = right;
inline constexpr point leftward = down;
inline constexpr point rightward = up;

/// Turns a level so that its gravity points down, and then lays it on its side.
struct frame {
    int width = 0;
    int height = 0;
    match3::gravity gravity{};

    [[nodiscard]] constexpr bool sideways() const noexcept {
        return gravity == gravity::left || gravity == gravity::right;
    }
    [[nodiscard]] constexpr int depth() const noexcept { return sideways() ? width : height; }
    [[nodiscard]] constexpr int columns() const noexcept { return sideways() ? height : width; }

    [[nodiscard]] constexpr point to_frame(point at) const noexcept {
        if (gravity == gravity::down) return {at.y, at.x};
        if (gravity == gravity::up) return {height - 1 - at.y, width - 1 - at.x};
        return gravity == gravity::left ? point{at.x, height - 1 - at.y} : point{width - 1 - at.x, at.y};
    }

    [[nodiscard]] constexpr point to_level(point at) const noexcept {
        if (gravity == gravity::down) return {at.y, at.x};
        if (gravity == gravity::up) return {width - 1 - at.y, height - 1 - at.x};
        return to_frame(at); // a mirror image is its own inverse
    }

    /// The level's step for one of the frame's.
    [[nodiscard]] constexpr point step(point way) const noexcept { return to_level(way) - to_level({}); }

    template <any_bitboard Grid>
    [[nodiscard]] CELLFALL_NOINLINE cell_set to_level(const Grid& cells) const noexcept {
        cell_set turned;
        cells.for_each([&](point at) { turned.set(to_level(at)); });
        return turned;
    }

    /// Cells outside the level are dropped.
    template <any_bitboard Grid>
    [[nodiscard]] CELLFALL_NOINLINE Grid to_frame(const cell_set& cells) const noexcept {
        Grid turned;
        cells.for_each([&](point at) {
            if (at.x < width && at.y < height) turned.set(to_frame(at));
        });
        return turned;
    }
};

/// For frame points: top row first, each from the left.
constexpr bool reads_before(point a, point b) noexcept { return a.x != b.x ? a.x > b.x : a.y < b.y; }

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
