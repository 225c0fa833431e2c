// Where an interleaved bitboard keeps each cell, and the tables that follow from that.
#pragma once

#include <cellfall/core/detail/packing.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

/// A value for each limb of a block.
using limb_block = fixed_array<std::uint64_t, 4>;

/// A block of four limbs holds the same rows as in a bitboard, but they go to its limbs in turn.
template <int Width>
struct interleaving {
    static constexpr int rows_per_limb = packing<Width, 1>::rows_per_limb;
    static constexpr int rows_per_block = 4 * rows_per_limb;

    /// The limbs of a rectangle, as far as it lies below `height`.
    template <int Blocks>
    static constexpr fixed_array<std::uint64_t, 4 * Blocks> rectangle(point corner, point end, int height) noexcept {
        const std::uint64_t row = low_bits(std::min(end.x, Width)) & ~low_bits(corner.x);
        fixed_array<std::uint64_t, 4 * Blocks> limbs{};
        for (int y = std::max(corner.y, 0); y < std::min(end.y, height); ++y)
            limbs[y / rows_per_block * 4 + y % 4] |= row << y % rows_per_block / 4 * Width;
        return limbs;
    }

    /// When rows go up by `Rows`, which is less than a block, the limbs rotate. Each is then raised by a row for
    /// each time that it has gone round. What that raises out of the block is lowered into the next.
    template <int Rows>
    static constexpr fixed_array<limb_block, 2> raise_and_lower = [] {
        fixed_array<limb_block, 2> counts{};
        for (int i = 0; i < 4; ++i) {
            counts[0][i] = static_cast<std::uint64_t>((Rows + 3 - i) / 4) * Width;
            counts[1][i] = std::uint64_t{rows_per_limb} * Width - counts[0][i];
        }
        return counts;
    }();

    /// Takes at most one row from a limb to each limb of the other packing, by a shift down and a shift up.
    struct transfer {
        limb_block from{{64, 64, 64, 64}};
        limb_block to{};
    };

    static constexpr int transfers_per_limb = (rows_per_limb + 3) / 4;

    /// For each limb, those that interleave its rows, or else gather them back.
    template <bool Interleaves>
    static constexpr auto transfers = [] {
        fixed_array<transfer, 4 * transfers_per_limb> all{};
        for (int y = 0; y < rows_per_block; ++y) {
            const point in_order{y % rows_per_limb, y / rows_per_limb}; // the row within a limb, and the limb
            const point in_turn{y / 4, y % 4};
            const point from = Interleaves ? in_order : in_turn;
            const point to = Interleaves ? in_turn : in_order;
            transfer& each = all[from.y * transfers_per_limb + in_order.x / 4];
            each.from[to.y] = static_cast<std::uint64_t>(from.x) * Width;
            each.to[to.y] = static_cast<std::uint64_t>(to.x) * Width;
        }
        return all;
    }();
};

}}} // namespace cellfall::CELLFALL_ABI::detail
