// A part of cellfall::compiled: the placement generator for the classic rules.
#include <cellfall/tetris/classic.hpp>
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct single_movegen<classic, default_backend>;
template struct batch_movegen<classic, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
