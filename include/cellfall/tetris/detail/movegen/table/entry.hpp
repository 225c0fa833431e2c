// The way into the placement kernel that reads its kicks at run time. kernel.hpp defines it.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/single/entry.hpp>
#include <cellfall/tetris/move_options.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

struct table_request {
    const table_plan& plan;
    movement allowed;
    bool higher_spawn;
};

/// One instance serves all rules with a field of its size.
template <int Width, int Height, backend Backend>
struct table_movegen {
    using batch = bitboard_batch<Width, Height, Backend>;
    using rows = batch_rows<typename batch::row_lanes, Height>;
    using found = placement_boards<interleaved_bitboard<Width, Height, Backend>>;

    static void find(const batch& fields, int size, const table_request& request, rows& out) noexcept;
    static void find(const typename batch::board& cells, const table_request& request, found& out) noexcept;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
