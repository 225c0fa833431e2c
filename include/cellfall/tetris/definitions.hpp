// With cellfall::compiled, include this in each file that searches under rules of your own, or on another back end.
// It brings the generator's, the bot's and the solvers' definitions. Header-only, it is never needed.
#pragma once

#include <cellfall/tetris/detail/beam/solvers.hpp>
#include <cellfall/tetris/detail/exhaustive/solver.hpp>
#include <cellfall/tetris/detail/movegen/batch/kernel.hpp>
#include <cellfall/tetris/detail/movegen/single/kernel.hpp>
#include <cellfall/tetris/detail/movegen/table/kernel.hpp>
#include <cellfall/tetris/detail/perfect_clear/solver.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules>
struct definitions_for {};

// What the library holds is not compiled again.
#ifdef CELLFALL_COMPILED
extern template struct single_movegen<guideline, default_backend>;
extern template struct single_movegen<without_spins<guideline>, default_backend>;
extern template struct batch_movegen<guideline, default_backend>;
extern template struct placement_beam<guideline, default_backend>;
extern template struct perfect_clear<guideline, default_backend>;
extern template struct table_movegen<10, 40, default_backend>;
extern template struct table_movegen<10, 22, default_backend>;
extern template struct table_movegen<10, 20, default_backend>;
extern template struct placement_beam<league, default_backend>;
extern template struct placement_beam<nes, default_backend>;
extern template struct placement_beam<tgm, default_backend>;
extern template struct single_movegen<classic, default_backend>;
extern template struct batch_movegen<classic, default_backend>;
extern template struct placement_beam<classic, default_backend>;
extern template struct drop_beam<classic, default_backend>;
extern template struct exhaustive<classic, default_backend>;
#endif

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
