// Short names for the types of the built-in rule sets.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/classic.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/guideline.hpp>
#include <cellfall/tetris/league.hpp>
#include <cellfall/tetris/nes.hpp>
#include <cellfall/tetris/tgm.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

using field = basic_field<guideline>;
using painted_field = basic_painted_field<guideline>;
using game = basic_game<guideline>;
using field_batch = basic_field_batch<guideline>;

using classic_field = basic_field<classic>;
using classic_painted_field = basic_painted_field<classic>;
using classic_game = basic_game<classic>;

using league_game = basic_game<league>;
using nes_game = basic_game<nes>;
using tgm_game = basic_game<tgm>;

}}} // namespace cellfall::CELLFALL_ABI::tetris
