// The placement kernel for one field: picks the code for a piece and a height, and keeps what it finds.
#pragma once

#include <cellfall/tetris/detail/movegen/single/entry.hpp>
#include <cellfall/tetris/detail/movegen/single/flood.hpp>

#include <algorithm>
#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// An orientation that has an earlier one's cells gives its positions to that.
template <any_interleaved_bitboard Board>
CELLFALL_KERNEL by_orientation<Board> merge_twins(const move_plan& plan, by_orientation<Board> found) noexcept {
    return for_each_orientation([&]<int Facing>(constant<Facing>) {
        Board merged;
        unroll<4 - Facing>([&](auto i) {
            if (plan.first_alike[Facing + i] == Facing) merged |= found[Facing + i];
        });
        return merged;
    });
}

/// Writes the answer, from the positions of each spin in turn.
template <any_interleaved_bitboard Whole, any_interleaved_bitboard Board, std::same_as<Board>... Spun>
CELLFALL_INLINE void keep(placement_boards<Whole>& out, const move_plan& plan, const by_orientation<Board>& plain,
                          const by_orientation<Spun>&... spun) noexcept {
    constexpr int kinds = 1 + sizeof...(Spun);
    const auto merged = [&](const auto& found) { return plan.has_twins ? merge_twins(plan, found) : found; };
    const fixed_array<by_orientation<Board>, kinds> by_kind{{{merged(plain), merged(spun)...}}};
    fixed_array<Board, 4 * kinds> by_slot;
    unroll<4 * kinds>([&](int slot) {
        by_slot[slot] = by_kind[slot / 4][slot % 4];
        by_slot[slot].store_extended(out.stored[slot]);
    });
    out.slot_count = 4 * kinds;
    out.count = outlined<Board>([&] { return Board::count_of(by_slot); });
}

template <any_interleaved_bitboard Board, any_interleaved_bitboard Whole>
CELLFALL_KERNEL void keep_resting(const field_start<Board>& start, const move_plan& plan,
                                  placement_boards<Whole>& out) noexcept {
    keep(out, plan,
         for_each_orientation([&](int facing) { return start.reached[facing] & resting(start.fits[facing]); }));
}

template <any_interleaved_bitboard Board, any_interleaved_bitboard Whole>
CELLFALL_KERNEL void keep_by_spin(const field_start<Board>& start, const field_spins<Board>& spins,
                                  const field_flood<Board>& found, const move_plan& plan,
                                  placement_boards<Whole>& out) noexcept {
    const auto sorted = for_each_orientation([&](auto facing) { return sort_spins<facing>(start, spins, found); });
    const auto of_kind = [&](int kind) {
        return for_each_orientation([&](int facing) { return sorted[facing][kind]; });
    };
    keep(out, plan, of_kind(0), of_kind(1), of_kind(2));
}

/// Returns false if a short board was not enough. `spins` is null unless there can be one.
template <turn_list Turns, search_kind Kind, any_interleaved_bitboard Board, any_interleaved_bitboard Whole>
CELLFALL_KERNEL bool search_from(const field_start<Board>& start, const field_spins<Board>* spins,
                                 const move_plan& plan, bool soft_drop, placement_boards<Whole>& out) noexcept {
    const bool may_spin = Kind != search_kind::plain && spins != nullptr;
    field_search<Turns, Kind, Board> search(start, soft_drop);
    search.flood(may_spin);
    if (Board::height < Whole::height && search.too_high()) return false;
    const auto fallen =
        soft_drop || Kind != search_kind::general ? search.reached() : dropped(search.reached(), start.fits);
    if (may_spin) {
        keep_by_spin(start, *spins, {search.reached(), fallen, search.turned()}, plan, out);
    } else {
        keep(out, plan,
             for_each_orientation([&](int facing) { return fallen[facing] & search.resting_positions()[facing]; }));
    }
    return true;
}

/// The rows in which nearly every search stays: a few more than the spawn needs, in whole blocks.
template <const rules& Rules>
inline constexpr int working_rows = [] {
    int rows = 0;
    for (const move_plan* plan : plans_of<Rules>) {
        for (const point entry : plan->entries) rows = std::max(rows, entry.y + 4);
    }
    const int per_block = interleaved_bitboard<Rules.width, Rules.height, scalar>::rows_per_block;
    return std::min(Rules.height, (rows + per_block - 1) / per_block * per_block);
}();

template <any_bitboard Cells, int Rows>
using working_board = interleaved_bitboard<Cells::width, Rows, typename Cells::backend_type>;

/// The one run-time branch into a piece's code. Returns work(piece, start), on a board of so many rows.
template <const rules& Rules, int Rows, any_bitboard Cells,
          std::predicate<constant<0>, field_start<working_board<Cells, Rows>>> Work>
CELLFALL_INLINE bool for_piece(const Cells& cells, piece which, bool soft_drop, const Work& work) noexcept {
    const working_board<Cells, Rows> filled(cells);
    const auto covered = shadow<down>(filled);
    bool outcome = false;
    dispatch<Rules.pieces.size()>(static_cast<int>(which), [&](auto i) {
        outcome = work(i, start_on<shapes_of(plan_of<Rules, i>), Rules.height>(filled, covered, soft_drop));
    });
    return outcome;
}

/// The whole field is rarely needed, so there one search serves for everything.
template <const rules& Rules, int Rows, any_interleaved_bitboard Whole>
CELLFALL_KERNEL bool search_rows(const typename Whole::board& cells, piece which, bool soft_drop,
                                 placement_boards<Whole>& out) noexcept {
    return for_piece<Rules, Rows>(cells, which, soft_drop, [&]<class Board>(auto i, const field_start<Board>& start) {
        constexpr const move_plan& plan = plan_of<Rules, i>;
        if constexpr (!plan.spins.any()) {
            constexpr auto kind = Rows == Rules.height ? search_kind::general : search_kind::plain;
            return search_from<turns_of(plan), kind, Board>(start, nullptr, plan, soft_drop, out);
        } else {
            constexpr auto kind = Rows == Rules.height ? search_kind::general : search_kind::spins;
            const field_spins<Board> spins = test_spins<spins_of(plan), Rules.height>(start);
            return search_from<turns_of(plan), kind>(start, spins.any ? &spins : nullptr, plan, soft_drop, out);
        }
    });
}

/// Over a low stack, hard drops reach just what has open sky above it, which is where a search with soft drops
/// starts. Returns false if the stack is not that low.
template <const rules& Rules, any_interleaved_bitboard Whole>
CELLFALL_KERNEL bool drop_from_sky(const typename Whole::board& cells, piece which,
                                   placement_boards<Whole>& out) noexcept {
    const move_plan& plan = *plans_of<Rules>[static_cast<int>(which)];
    if (!plan.stays_aloft || cells.used_height() > plan.open_sky) return false;
    return for_piece<Rules, working_rows<Rules>>(cells, which, /*soft_drop=*/true,
                                                 [&](int /*piece*/, const auto& start) {
                                                     keep_resting(start, plan, out);
                                                     return true;
                                                 });
}

/// The kernel. It tries the working rows first, and the whole field only if the stack or the piece is too high.
template <const rules& Rules, backend Backend>
void single_movegen<Rules, Backend>::find(const board& cells, piece which, bool soft_drop, found& out) noexcept {
    constexpr int rows = working_rows<Rules>;
    if (!soft_drop && drop_from_sky<Rules>(cells, which, out)) return;
    if constexpr (rows < Rules.height) {
        constexpr auto high = bitboard<Rules.width, Rules.height, scalar>::rectangle({0, rows - 1}, Rules.width, 64);
        const bool is_low = !cells.intersects(board(high));
        if (soft_drop && is_low && search_rows<Rules, rows>(cells, which, true, out)) return;
    }
    search_rows<Rules, Rules.height>(cells, which, soft_drop, out);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
