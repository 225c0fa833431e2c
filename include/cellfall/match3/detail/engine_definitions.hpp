// All of the engine. A file sees this unless the engine is compiled once, elsewhere.
#pragma once

#include <cellfall/match3/detail/turn/hint.hpp>
#include <cellfall/match3/detail/turn/opening.hpp>
#include <cellfall/match3/detail/turn/saving.hpp>
#include <cellfall/match3/detail/turn/turn.hpp>
