// A part of cellfall::compiled: the bot and the solvers for the classic rules.
#include <cellfall/tetris/classic.hpp>
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct placement_beam<classic, default_backend>;
template struct drop_beam<classic, default_backend>;
template struct exhaustive<classic, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
