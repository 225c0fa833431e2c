// Compiles the engine once. Include this in one source file, and define CELLFALL_MATCH3_EXTERN for all the others.
#pragma once

#include <cellfall/match3/game.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template struct engine<default_backend>;

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
