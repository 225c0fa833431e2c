// A part of cellfall::compiled: the bot and the placement solver for the NES and arcade rules.
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct placement_beam<nes, default_backend>;
template struct placement_beam<tgm, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
