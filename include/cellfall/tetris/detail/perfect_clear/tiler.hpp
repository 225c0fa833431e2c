// Whether some pieces could cover a field's empty cells at all, in any order and by any route.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/rules.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// How many there are of each piece, in five bits each.
using piece_counts = std::uint64_t;

constexpr piece_counts one_of(piece which) noexcept { return piece_counts{1} << 5 * static_cast<int>(which); }

/// A "no" is certain, and cuts off nearly all of a perfect-clear search. Its boards lie on their side: row x holds
/// column x, so the cells that one piece can cover are 32 neighbouring bits.
class tiler {
public:
    using columns = bitboard<max_clear_rows, 10, scalar>;

    /// A piece's rows may be any of the field's, in order, since those between them may have been cleared first.
    tiler(const piece_set& pieces, int rows) : pieces_(pieces.size()) {
        for (int i = 0; i < pieces_; ++i) {
            for (const shape& form : pieces[static_cast<piece>(i)].shapes) {
                for (std::uint64_t chosen = 1; chosen <= low_bits(rows); ++chosen) {
                    if (count_bits(chosen) == form.height) add(i, form, chosen);
                }
            }
        }
    }

    /// After too many steps it gives up, and says that they might.
    [[nodiscard]] bool might_cover(const columns& empty, piece_counts available) noexcept {
        steps_left_ = 3000;
        return cover(empty.band_bits<0, 8>(), empty.band_bits<8, 2>(), available);
    }

    /// A quicker test. No piece crosses between two columns that have no row empty in both.
    [[nodiscard]] static bool walls_divide_evenly(const columns& empty) noexcept {
        int cells = 0;
        bool even = true;
        CELLFALL_UNROLL
        for (int x = 0; x + 1 < columns::height; ++x) {
            cells += count_bits(empty.row_bits(x));
            even &= (empty.row_bits(x) & empty.row_bits(x + 1)) != 0 || cells % 4 == 0;
        }
        return even;
    }

private:
    void add(int which, const shape& form, std::uint64_t rows) {
        std::uint32_t mask = 0;
        for (const point cell : form.cells(-form.corner))
            mask |= 1U << (max_clear_rows * cell.x + nth_set_bit(rows, cell.y));
        std::vector<std::uint32_t>& list = masks_[std::countr_zero(mask)][which];
        if (std::ranges::find(list, mask) == list.end()) list.push_back(mask);
    }

    /// Covers the first empty cell in each possible way. `low` and `high` are the columns from that cell's on.
    bool cover(std::uint64_t low, std::uint64_t high, piece_counts available) noexcept {
        if ((low | high) == 0 || --steps_left_ < 0) return true;
        for (; (low & low_bits(max_clear_rows)) == 0; high >>= max_clear_rows)
            low = low >> max_clear_rows | high << (64 - max_clear_rows);
        const auto& candidates = masks_[std::countr_zero(low)];
        for (int i = 0; i < pieces_; ++i) {
            if ((available >> 5 * i & 31) == 0) continue;
            for (const std::uint32_t mask : candidates[i]) {
                if ((low & mask) == mask && cover(low ^ mask, high, available - one_of(static_cast<piece>(i))))
                    return true;
            }
        }
        return false;
    }

    int pieces_;
    fixed_array<fixed_array<std::vector<std::uint32_t>, 7>, max_clear_rows> masks_{}; // by first cell, and by piece
    int steps_left_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
