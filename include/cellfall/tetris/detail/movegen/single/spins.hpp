// The one-field kernel's spins: where there can be one, and which placements have one.
#pragma once

#include <cellfall/tetris/detail/movegen/single/start.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <any_interleaved_bitboard Board>
struct field_spins {
    by_orientation<spin_spots<Board>> spots;
    bool any; // whether a resting position is among them
};

template <spin_check Spins, int FieldHeight, any_interleaved_bitboard Board>
CELLFALL_KERNEL field_spins<Board> test_spins(const field_start<Board>& start) noexcept {
    Board resting_spots;
    const auto spots_of = [&]<int Facing>(constant<Facing>) {
        const Board fits = start.fits[Facing];
        spin_spots<Board> spots;
        if constexpr (Spins.test.corners) {
            spots = by_corners(for_each_orientation([&](auto i) {
                constexpr point back = -Spins.t_corners[Facing][i];
                const Board in_field = Board::template rectangle<back, Board::width, FieldHeight>();
                return start.filled.template shifted<back>() | ~in_field;
            }));
        }
        if constexpr (Spins.test.stuck) spots.spinning |= ~(beside(fits) | fits.template shifted<down>());
        resting_spots |= spots.spinning & resting(fits);
        return spots;
    };
    return {for_each_orientation(spots_of), resting_spots.any()};
}

/// What a search has found, when it can go no further.
template <any_interleaved_bitboard Board>
struct field_flood {
    by_orientation<Board> reached;
    by_orientation<Board> fallen; // those, and where the last drop takes them
    by_orientation<arrivals<Board>> turned;
};

/// The positions where the piece locks with no spin, a mini spin and a full one, for one orientation.
template <int Facing, any_interleaved_bitboard Board>
CELLFALL_INLINE fixed_array<Board, 3> sort_spins(const field_start<Board>& start, const field_spins<Board>& spins,
                                                 const field_flood<Board>& found) noexcept {
    const Board stepped = beside(found.reached[Facing]) | found.fallen[Facing].template shifted<down>() |
                          (Facing == 0 ? start.spawn : Board());
    return by_spin(found.fallen[Facing] & resting(start.fits[Facing]), stepped, found.turned[Facing],
                   spins.spots[Facing]);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
