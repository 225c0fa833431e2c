// The placement kernel that reads its kicks at run time, for a batch of fields or for one.
#pragma once

#include <cellfall/tetris/detail/movegen/table/limited_search.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <int Width, int Height, backend Backend>
void find_by_table(const bitboard_batch<Width, Height, Backend>& fields, int size, const table_request& request,
                   typename table_movegen<Width, Height, Backend>::rows& out) noexcept {
    using routines = table_routines<Width, typename bitboard_batch<Width, Height, Backend>::row_lanes, Height>;
    if (request.allowed == movement::any && !request.higher_spawn) {
        batch_search<Width, Height, Backend, routines>::run(routines(request.plan), fields, size, out);
    } else {
        limited_search<Width, Height, Backend>::run(request, fields, size, out);
    }
}

template <int Width, int Height, backend Backend>
void table_movegen<Width, Height, Backend>::find(const batch& fields, int size, const table_request& request,
                                                 rows& out) noexcept {
    find_by_table(fields, size, request, out);
}

/// One field is a batch on the scalar back end, whose rows are plain integers.
template <int Width, int Height, backend Backend>
void table_movegen<Width, Height, Backend>::find(const typename batch::board& cells, const table_request& request,
                                                 found& out) noexcept {
    bitboard_batch<Width, Height, scalar> alone;
    alone.set(0, bitboard<Width, Height, scalar>(cells));
    typename table_movegen<Width, Height, scalar>::rows answer;
    find_by_table(alone, 1, request, answer);
    out.slot_count = answer.slot_count();
    out.count = answer.count();
    for (int slot = 0; slot < out.slot_count; ++slot) {
        typename batch::board positions;
        for (int y = 0; answer.has_slot(slot / 4, slot % 4) && y <= answer.top; ++y)
            positions.set_row_bits(y, answer.positions(slot / 4, slot % 4, y).to_array()[0]);
        interleaved_bitboard<Width, Height, Backend>(positions).store(out.stored[slot].begin());
    }
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
