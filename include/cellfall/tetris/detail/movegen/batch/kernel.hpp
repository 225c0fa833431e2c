// The placement kernel for a batch of fields, under kicks that are known at compile time.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/routines.hpp>
#include <cellfall/tetris/detail/movegen/batch/search.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
void batch_movegen<Rules, Backend>::find(const batch& fields, int size, piece which, rows& out) noexcept {
    using row = typename batch::row_lanes;
    batch_search<Rules.width, Rules.height, Backend, batch_routines<row, Rules.height>>::run(
        batch_routines_of<Rules, row>[static_cast<int>(which)], fields, size, out);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
