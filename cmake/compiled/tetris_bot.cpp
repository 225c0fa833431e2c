// A part of cellfall::compiled: the bot and the placement solver for the guideline rules.
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct placement_beam<guideline, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
