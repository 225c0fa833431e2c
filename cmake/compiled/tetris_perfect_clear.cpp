// A part of cellfall::compiled: the perfect-clear solver.
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct perfect_clear<guideline, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
