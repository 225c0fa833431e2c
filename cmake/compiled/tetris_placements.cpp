// A part of cellfall::compiled: the placement generator for the guideline rules, and for the same without spins, as
// perfect clears use it.
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct single_movegen<guideline, default_backend>;
template struct single_movegen<without_spins<guideline>, default_backend>;
template struct batch_movegen<guideline, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
