// Where a bitboard keeps each cell, and the masks that follow from that.
#pragma once

#include <cellfall/core/point.hpp>
#include <cellfall/core/wide_word.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

/// Each 64-bit limb holds as many whole rows as fit, bottom row lowest, left cell lowest. No row straddles two
/// limbs, so a sideways move or a sum along rows never needs to cross SIMD lanes.
template <int Width, int Height>
struct packing {
    static constexpr int rows_per_limb = 64 / Width;
    static constexpr int used_limbs = (Height + rows_per_limb - 1) / rows_per_limb;
    static constexpr int limb_count = limbs_for(64 * used_limbs);
    static constexpr std::uint64_t whole_row = low_bits(Width);
    using limb_array = fixed_array<std::uint64_t, limb_count>;

    static constexpr int limb_of(int y) noexcept {
        return static_cast<int>(static_cast<unsigned>(y) / unsigned{rows_per_limb});
    }
    static constexpr int shift_of(int y) noexcept { return (y - limb_of(y) * rows_per_limb) * Width; }
    static constexpr int bit_of(point cell) noexcept { return limb_of(cell.y) * 64 + shift_of(cell.y) + cell.x; }

    static constexpr point cell_of(int bit) noexcept {
        const auto index = static_cast<unsigned>(bit);
        const auto row = static_cast<int>(index % 64 / unsigned{Width});
        return {static_cast<int>(index % 64) - row * Width, static_cast<int>(index / 64) * rows_per_limb + row};
    }

    /// Bit 0 of each of a limb's rows. Multiplying a row by this copies it into them all.
    static constexpr std::uint64_t row_starts = low_bits(rows_per_limb * Width) / whole_row;

    /// A limb's cells of column x, side by side.
    static constexpr std::uint64_t gather_column(std::uint64_t limb, int x) noexcept {
        if constexpr (CELLFALL_DETAIL_BMI2 || Width <= rows_per_limb) {
            return extract_bits(limb, row_starts << x);
        } else {
            // Multiplying adds copies that are Width - 1 apart. That lines the cells up, and no two copies collide.
            constexpr int last = (rows_per_limb - 1) * (Width - 1);
            constexpr std::uint64_t copies = low_bits(last + Width - 1) / low_bits(Width - 1);
            return (limb >> x & row_starts) * copies >> last & low_bits(rows_per_limb);
        }
    }

    /// The same row in rows `bottom` up to, but not including, `top`.
    static constexpr limb_array repeat(std::uint64_t row, int bottom = 0, int top = Height) noexcept {
        limb_array limbs{};
        for (int i = 0; i < used_limbs; ++i) {
            const int base = i * rows_per_limb;
            limbs[i] = row * row_starts & low_bits((top - base) * Width) & ~low_bits((bottom - base) * Width);
        }
        return limbs;
    }

    /// The columns that a move by dx can fill.
    static constexpr std::uint64_t columns_after(int dx) noexcept {
        return low_bits(Width + dx) & ~low_bits(dx) & whole_row;
    }

    template <std::uint64_t Row>
    static constexpr limb_array every_row = repeat(Row);

    /// The limbs of all rows below y. Building them limb by limb would stall the load that follows, so they are a
    /// window onto a constant ramp: whole limbs, then a part of one, then none.
    static constexpr const std::uint64_t* rows_below(int y) noexcept {
        return &ramps[y - limb_of(y) * rows_per_limb][limb_count - limb_of(y)];
    }

    static constexpr auto ramps = [] {
        fixed_array<fixed_array<std::uint64_t, 2 * limb_count>, rows_per_limb> made{};
        for (int rows = 0; rows < rows_per_limb; ++rows) {
            for (int i = 0; i <= limb_count; ++i)
                made[rows][i] = low_bits((i < limb_count ? rows_per_limb : rows) * Width);
        }
        return made;
    }();

    /// Walks over a copy of the limbs, so the board may change or go away meanwhile.
    class iterator {
    public:
        using value_type = point;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() noexcept = default;
        constexpr explicit iterator(const limb_array& limbs) noexcept : limbs_(limbs) { skip_empty_limbs(); }

        constexpr point operator*() const noexcept { return cell_of(limb_ * 64 + std::countr_zero(limbs_[limb_])); }

        constexpr iterator& operator++() noexcept {
            limbs_[limb_] &= limbs_[limb_] - 1;
            skip_empty_limbs();
            return *this;
        }

        constexpr iterator operator++(int) noexcept {
            const iterator before = *this;
            ++*this;
            return before;
        }

        constexpr bool operator==(const iterator&) const = default;
        constexpr bool operator==(std::default_sentinel_t /*end*/) const noexcept { return limb_ == used_limbs; }

    private:
        constexpr void skip_empty_limbs() noexcept {
            while (limb_ < used_limbs && limbs_[limb_] == 0) ++limb_;
        }

        limb_array limbs_{};
        int limb_ = 0;
    };
};

}}} // namespace cellfall::CELLFALL_ABI::detail
