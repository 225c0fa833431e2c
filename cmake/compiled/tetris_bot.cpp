// A part of cellfall::compiled: the bot and the placement solver for the modern rules.
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct placement_beam<guideline, default_backend>;
template struct placement_beam<league, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
