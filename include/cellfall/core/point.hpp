// A cell's coordinates, or a step between cells.
#pragma once

#include <cellfall/core/config.hpp>

#include <compare>

namespace cellfall { inline namespace CELLFALL_ABI {

/// x counts from the left and y from the bottom, both from 0.
struct point {
    int x = 0;
    int y = 0;

    friend constexpr point operator+(point a, point b) noexcept { return {a.x + b.x, a.y + b.y}; }
    friend constexpr point operator-(point a, point b) noexcept { return {a.x - b.x, a.y - b.y}; }
    friend constexpr point operator-(point a) noexcept { return {-a.x, -a.y}; }
    friend constexpr point operator*(int times, point a) noexcept { return {times * a.x, times * a.y}; }
    friend constexpr auto operator<=>(point, point) = default; ///< By x, and then by y.
};

inline constexpr point left{-1, 0};
inline constexpr point right{1, 0};
inline constexpr point down{0, -1};
inline constexpr point up{0, 1};

/// One of the four steps to a neighbour.
template <point Step>
concept direction = Step == left || Step == right || Step == down || Step == up;

}} // namespace cellfall::CELLFALL_ABI
