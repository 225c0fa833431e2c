// The rules of falling-block games. Solvers and fumen are separate includes.
#pragma once

#include <cellfall/core.hpp>
#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/check.hpp>
#include <cellfall/tetris/classic.hpp>
#include <cellfall/tetris/drop_script.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/guideline.hpp>
#include <cellfall/tetris/key_path.hpp>
#include <cellfall/tetris/packed.hpp>
#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/placement_script.hpp>
#include <cellfall/tetris/placements.hpp>
#include <cellfall/tetris/queue.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

using field = basic_field<guideline>;
using painted_field = basic_painted_field<guideline>;
using game = basic_game<guideline>;
using field_batch = basic_field_batch<guideline>;

using classic_field = basic_field<classic>;
using classic_painted_field = basic_painted_field<classic>;
using classic_game = basic_game<classic>;

}}} // namespace cellfall::CELLFALL_ABI::tetris
