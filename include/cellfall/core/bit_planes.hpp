// A small number in every cell, kept as one bitboard for each of its bits.
#pragma once

#include <cellfall/core/regions.hpp>

#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI {

/// Numbers from 0 to 2^Bits - 1. A question about every cell then takes a few operations on each plane.
template <any_bitboard Board, int Bits>
struct bit_planes {
    fixed_array<Board, Bits> planes{};

    [[nodiscard]] constexpr int at(point cell) const noexcept {
        if (!Board::in_bounds(cell)) return 0;
        std::uint64_t value = 0;
        CELLFALL_UNROLL
        for (int bit = Bits - 1; bit >= 0; --bit) value += value + (planes[bit].row_bits(cell.y) >> cell.x & 1);
        return static_cast<int>(value);
    }

    /// Gives all these cells one value.
    constexpr void fill(const Board& cells, int value) noexcept {
        CELLFALL_UNROLL
        for (int bit = 0; bit < Bits; ++bit)
            planes[bit] = (planes[bit] & ~cells) | cells.only_if((value >> bit & 1) != 0);
    }

    /// Gives each of these cells, which must hold 0, the next value from next(), in the cells' order.
    template <std::invocable Next>
    constexpr void generate(const Board& cells, Next next) {
        generate(cells, cells.count(), next);
    }

    /// The same, and quicker if their `count` is known before the cells are: the values need not wait for them.
    template <std::invocable Next>
    constexpr void generate(const Board& cells, int count, Next next) {
        CELLFALL_ASSERT(count == cells.count(), "the count is not that of the cells");
        for (Board rest = cells; count > 0;) {
            const Board batch = count <= 64 ? rest : rest & Board::row(rest.first().y);
            const int size = count <= 64 ? count : batch.count();
            count -= size;
            // The values are gathered first, so that the only loop of unknown length is over their number.
            fixed_array<std::uint64_t, Bits> gathered{};
            for (int i = 0; i < size; ++i) {
                const auto value = static_cast<std::uint64_t>(next());
                CELLFALL_UNROLL
                for (int bit = 0; bit < Bits; ++bit) gathered[bit] |= (value >> bit & 1) << i;
            }
            CELLFALL_UNROLL
            for (int bit = 0; bit < Bits; ++bit) planes[bit] |= chosen_by(gathered[bit], batch);
            rest ^= batch;
        }
    }

    [[nodiscard]] constexpr Board nonzero() const noexcept {
        Board cells;
        CELLFALL_UNROLL
        for (int bit = 0; bit < Bits; ++bit) cells |= planes[bit];
        return cells;
    }

    [[nodiscard]] constexpr Board equal_to(int value) const noexcept {
        Board cells = Board::all();
        CELLFALL_UNROLL
        for (int bit = 0; bit < Bits; ++bit) cells &= planes[bit] ^ Board::all().only_if((value >> bit & 1) == 0);
        return cells;
    }

    /// The cells whose value differs from that of the cell one Step away, taking 0 for a cell off the board.
    template <point Step>
    [[nodiscard]] constexpr Board differs_from() const noexcept {
        Board cells;
        CELLFALL_UNROLL
        for (int bit = 0; bit < Bits; ++bit) cells |= planes[bit] ^ planes[bit].template shifted<-Step>();
        return cells;
    }

    [[nodiscard]] constexpr int sum() const noexcept {
        int total = 0;
        for (int bit = 0; bit < Bits; ++bit) total += planes[bit].count() << bit;
        return total;
    }

    /// Takes 1 from each of these cells. A borrow goes on to the next plane wherever a 0 became a 1.
    constexpr void decrement(const Board& cells) noexcept {
        Board borrow = cells;
        for (Board& plane : planes) {
            plane ^= borrow;
            borrow &= plane;
        }
    }

    /// Replaces each plane by change(plane): to move the values around, say.
    template <std::invocable<Board> Change>
    constexpr void transform(Change change) {
        CELLFALL_UNROLL
        for (int bit = 0; bit < Bits; ++bit) planes[bit] = change(planes[bit]);
    }

    friend constexpr bool operator==(const bit_planes&, const bit_planes&) = default;
};

}} // namespace cellfall::CELLFALL_ABI
