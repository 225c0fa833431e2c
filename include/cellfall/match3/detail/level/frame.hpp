// The engine's own coordinates, in which gravity always pulls the same way.
#pragma once

#include <cellfall/match3/level.hpp>
#include <cellfall/match3/move.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

// A column of the game is a row of the bitboard, so that gravity never crosses a limb and is one bit extract.
// A frame point's x is its height above the floor, and its y is its column. These name the steps by their meaning.
inline constexpr point below = left;
inline constexpr point above = right;
inline constexpr point leftward = down;
inline constexpr point rightward = up;
inline constexpr fixed_array<point, 4> ways{{below, above, leftward, rightward}};

/// The cells from one corner to the other, as steps from a centre.
struct box {
    point least;
    point most;
};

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

    [[nodiscard]] constexpr move to_frame(move played) const noexcept {
        return {to_frame(played.from), to_frame(played.to)};
    }
    [[nodiscard]] constexpr move to_level(move played) const noexcept {
        return {to_level(played.from), to_level(played.to)};
    }

    [[nodiscard]] constexpr point step_to_level(point way) const noexcept { return to_level(way) - to_level(point{}); }
    [[nodiscard]] constexpr point step_to_frame(point way) const noexcept { return to_frame(way) - to_frame(point{}); }

    /// From two opposite corners, as steps on the screen.
    [[nodiscard]] constexpr box box_to_frame(point one, point other) const noexcept {
        const point a = step_to_frame(one);
        const point b = step_to_frame(other);
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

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

/// For frame points: a number that rises in reading order, which is top row first, each from the left.
constexpr int reading_place(point cell) noexcept { return (max_side - 1 - cell.x) * max_side + cell.y; }
constexpr point cell_read_at(int place) noexcept { return {max_side - 1 - place / max_side, place % max_side}; }

template <std::semiregular T>
struct per_cell {
    fixed_array<T, max_side * max_side> values{};

    T& operator[](point cell) noexcept { return values[reading_place(cell)]; }
    const T& operator[](point cell) const noexcept { return values[reading_place(cell)]; }
};

/// The same cells on a board of another size, which must have room for them.
template <any_bitboard To, any_bitboard From>
CELLFALL_NOINLINE To copy_of(const From& cells) noexcept {
    To copy;
    for (int y = 0; y < std::min(To::height, From::height); ++y) copy.set_row_bits(y, cells.row_bits(y));
    return copy;
}

/// The size of the box around some cells.
template <any_bitboard Grid>
CELLFALL_NOINLINE point extent_of(const Grid& cells) noexcept {
    std::uint64_t heights = 0;
    const int first = cells.first().y;
    const int end = cells.used_height();
    for (int y = first; y < end; ++y) heights |= cells.row_bits(y);
    return {64 - std::countl_zero(heights) - std::countr_zero(heights), end - first};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
