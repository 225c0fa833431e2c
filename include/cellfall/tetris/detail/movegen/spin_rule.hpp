// The rule for spins, on sets of positions: both placement kernels use it.
#pragma once

#include <cellfall/tetris/detail/movegen/move_plan.hpp>

#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The positions that a turn leads to, by whether the kick that got there upgrades a spin.
template <std::semiregular Positions>
struct arrivals {
    Positions ordinary{};
    Positions upgraded{};
};

/// The positions where a turn would be a spin.
template <std::semiregular Positions>
struct spin_spots {
    Positions spinning{};
    Positions cornered{}; // those that are one by the corner rule
    Positions pointed{};  // those of them where it is full with any kick
};

/// From which of a T's four corners are solid, the two on its pointing side first.
template <std::semiregular Positions>
constexpr spin_spots<Positions> by_corners(const fixed_array<Positions, 4>& solid) noexcept {
    const Positions front = solid[0] & solid[1];
    const Positions pointed = front & (solid[2] | solid[3]);
    const Positions cornered = pointed | (solid[2] & solid[3] & (solid[0] | solid[1]));
    return {cornered, cornered, pointed};
}

/// Sorts the resting positions that were reached by their spin. `stepped` are those that a move without a turn leads
/// to.
template <std::semiregular Positions>
constexpr fixed_array<Positions, 3> by_spin(const Positions& resting, const Positions& stepped,
                                            const arrivals<Positions>& turned,
                                            const spin_spots<Positions>& spots) noexcept {
    const Positions spins = resting & spots.spinning;
    const Positions mini = turned.ordinary.without(spots.pointed) | turned.upgraded.without(spots.cornered);
    const Positions full = (turned.ordinary & spots.pointed) | (turned.upgraded & spots.cornered);
    return {{resting.without(spins.without(stepped)), spins & mini, spins & full}};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
