// A part of cellfall::compiled: the perfect-clear solver, and cover.
#include <cellfall/tetris/definitions.hpp>
#include <cellfall/tetris/detail/perfect_clear/engine.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct clear_engine<>;
template struct perfect_clear<guideline, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
