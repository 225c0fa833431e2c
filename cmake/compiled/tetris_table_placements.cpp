// A part of cellfall::compiled: the placement generator that reads its kicks at run time, for each built-in field.
#include <cellfall/tetris/definitions.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template struct table_movegen<10, 40, default_backend>;
template struct table_movegen<10, 22, default_backend>;
template struct table_movegen<10, 20, default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
