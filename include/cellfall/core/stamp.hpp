// A small pattern that can be put anywhere on a bitboard in two instructions a register.
#pragma once

#include <cellfall/core/bitboard.hpp>

#include <cstdint>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI {

/// It holds the pattern once for each row of a limb, with empty limbs on both sides. Moving it up is then loading
/// from further down, and moving it sideways is one shift.
template <int Width, int Height>
class stamp {
    using packing = detail::packing<Width, Height>;

public:
    constexpr stamp() noexcept = default;

    /// From the pattern's rows, bottom first, in which bit x is column x.
    constexpr explicit stamp(std::span<const std::uint64_t> rows) noexcept {
        for (int first = 0; first < packing::rows_per_limb; ++first) {
            for (int y = first; const std::uint64_t row : rows) {
                if (y < Height)
                    windows_[first][packing::limb_count + packing::limb_of(y)] |= row << packing::shift_of(y);
                ++y;
            }
        }
    }

    /// The pattern with its bottom-left at `corner`. All of it must lie on the board.
    template <backend Backend = default_backend>
    [[nodiscard]] constexpr bitboard<Width, Height, Backend> at(point corner) const noexcept {
        using board = bitboard<Width, Height, Backend>;
        const int limb = packing::limb_of(corner.y);
        const std::uint64_t* const window =
            &windows_[corner.y - limb * packing::rows_per_limb][packing::limb_count - limb];
        return board::from_word(board::word_type::load(window).each_limb_shifted_up(corner.x));
    }

private:
    fixed_array<fixed_array<std::uint64_t, 2 * packing::limb_count>, packing::rows_per_limb> windows_{};
};

}} // namespace cellfall::CELLFALL_ABI
