// The way into the placement kernel for one field, and the form of its answer. kernel.hpp defines it.
#pragma once

#include <cellfall/core/interleaved_bitboard.hpp>
#include <cellfall/tetris/detail/movegen/slots.hpp>
#include <cellfall/tetris/detail/rules/need_definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The positions at which a piece can lock. Slot 4s + o holds those of spin s and orientation o.
template <any_interleaved_bitboard Whole>
struct placement_boards {
    fixed_array<typename Whole::limb_array, 12> stored; // not initialised past `slot_count`
    int slot_count = 0;
    int count = 0;

    [[nodiscard]] CELLFALL_KERNEL typename Whole::board positions(int slot) const noexcept {
        return Whole::load(stored[slot]).to_bitboard();
    }
};

template <const rules& Rules, backend Backend>
struct single_movegen {
    using board = bitboard<Rules.width, Rules.height, Backend>;
    using found = placement_boards<interleaved_bitboard<Rules.width, Rules.height, Backend>>;

    static void find(const board& cells, piece which, bool soft_drop, found& out) noexcept;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
