// Many boards at once: one in each SIMD lane, with a register for each row.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/lanes.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI {

namespace detail {

template <int Width>
using row_integer =
    std::conditional_t<Width <= 16, std::uint16_t, std::conditional_t<Width <= 32, std::uint32_t, std::uint64_t>>;

} // namespace detail

/// A vertical move is then an index, and a sideways one is one shift. On `scalar` it is a plain array of rows.
template <int Width, int Height, backend Backend = default_backend>
class bitboard_batch {
public:
    using board = bitboard<Width, Height, Backend>;
    using row_type = detail::row_integer<Width>; ///< Bit x is column x.
    using row_lanes = lanes<row_type, Backend>;
    static constexpr int capacity = row_lanes::size;

    [[nodiscard]] static constexpr row_lanes full_row() noexcept {
        return row_lanes(static_cast<row_type>(low_bits(Width)));
    }

    /// Row y of every board.
    [[nodiscard]] constexpr row_lanes row(int y) const noexcept { return row_lanes::load(rows_[y].begin()); }

    /// No board has a cell in this row or above. It may be higher than it need be until `clear_full_rows`.
    [[nodiscard]] constexpr int used_height() const noexcept { return height_; }

    [[nodiscard]] constexpr board get(int lane) const noexcept {
        using packing = detail::packing<Width, Height>;
        typename packing::limb_array limbs{};
        for (int y = 0; y < height_; ++y)
            limbs[packing::limb_of(y)] |= std::uint64_t{rows_[y][lane]} << packing::shift_of(y);
        return board::from_word(board::word_type::load(limbs));
    }

    constexpr void set(int lane, const board& cells) noexcept {
        height_ = std::max(height_, cells.used_height());
        for (int y = 0; y < height_; ++y) rows_[y][lane] = static_cast<row_type>(cells.row_bits(y));
    }

    /// Not zero for each board that has a cell under a small pattern, whose rows are its bytes, bottom first.
    [[nodiscard]] constexpr row_lanes under(std::uint64_t pattern, point corner) const noexcept {
        row_lanes covered{};
        for (int y = corner.y; pattern != 0; pattern >>= 8, ++y)
            covered |= row(y) & row_lanes(static_cast<row_type>((pattern & 0xFF) << corner.x));
        return covered;
    }

    /// Of one board, and the same on every back end. It is not that of `bitboard`, and is quicker.
    [[nodiscard]] constexpr std::uint64_t hash(int lane) const noexcept {
        std::uint64_t sum = 0;
        for (int y = 0; y < height_; ++y) {
            const std::uint64_t bits = rows_[y][lane];
            sum += (bits ^ bits >> 32) * row_factors[y];
        }
        return mix_bits(sum);
    }

    /// Replaces every board. Row y becomes make(y), which is called for each y below `rows` from the bottom up.
    template <std::invocable<int> Make>
    constexpr void assign(int rows, Make make) noexcept {
        for (int y = 0; y < rows; ++y) make(y).store(rows_[y].begin());
        for (int y = rows; y < height_; ++y) rows_[y] = {};
        height_ = rows;
    }

    /// Copies one board of another batch into every lane from `first` on.
    constexpr void spread(int first, const bitboard_batch& source, int lane) noexcept {
        const row_lanes kept = row_lanes::first(first);
        const int height = std::max(height_, source.height_);
        for (int y = 0; y < height; ++y)
            ((row(y) & kept) | (row_lanes(source.rows_[y][lane]) & ~kept)).store(rows_[y].begin());
        height_ = first == 0 ? source.height_ : height;
    }

    /// Adds a small pattern to one board. Its rows are the bytes of `pattern`, bottom first.
    constexpr void add(int lane, point corner, std::uint64_t pattern) noexcept {
        int y = corner.y;
        for (; pattern != 0; pattern >>= 8) rows_[y++][lane] |= static_cast<row_type>((pattern & 0xFF) << corner.x);
        height_ = std::max(height_, y);
    }

    /// Adds a pattern of up to four rows to each board, from its own bottom row. Those lie from `lowest` to
    /// `used_height`.
    constexpr void add_to_each(row_lanes bottoms, const fixed_array<row_lanes, 4>& pattern, int rows,
                               int lowest) noexcept {
        const int height = std::min(height_ + rows, Height);
        row_lanes second{}, third{}, fourth{}; // what the rows so far have left for the next three
        bottoms = bottoms - row_lanes(static_cast<row_type>(lowest));
        for (int y = lowest; y < height; ++y, bottoms = bottoms - row_lanes(1)) {
            const row_lanes starts = bottoms.equals(row_lanes{});
            (row(y) | second | (pattern[0] & starts)).store(rows_[y].begin());
            second = third | (pattern[1] & starts);
            third = fourth | (pattern[2] & starts);
            fourth = pattern[3] & starts;
        }
        height_ = height;
    }

    /// Removes each board's full rows, moving its others down. Each lane of the result is how many it had.
    constexpr row_lanes clear_full_rows() noexcept { return clear_full_rows_from(0); }

    /// The same, for boards that are known to have none below row `lowest`.
    constexpr row_lanes clear_full_rows_from(int lowest) noexcept {
        row_lanes cleared{};
        int height = height_;
        while (height > 0 && !row(height - 1).any()) --height;
        for (int y = height - 1; y >= lowest; --y) {
            const row_lanes full = row(y).equals(full_row());
            if (!full.any()) continue;
            cleared = cleared - full; // all ones is -1
            row_lanes above{};
            for (int upper = height - 1; upper >= y; --upper) {
                const row_lanes here = row(upper);
                ((above & full) | (here & ~full)).store(rows_[upper].begin());
                above = here;
            }
        }
        while (height > 0 && !row(height - 1).any()) --height;
        height_ = height;
        return cleared;
    }

private:
    static constexpr auto row_factors = [] {
        fixed_array<std::uint64_t, Height> factors{};
        for (int y = 0; y < Height; ++y) factors[y] = mix_bits(static_cast<std::uint64_t>(y) + 1) | 1;
        return factors;
    }();

    alignas(row_lanes) fixed_array<fixed_array<row_type, capacity>, Height> rows_{};
    int height_ = 0;
};

}} // namespace cellfall::CELLFALL_ABI
