// The rules of falling-block games. tetris/play.hpp, movegen.hpp, solvers.hpp and formats.hpp are the ways in
// for one purpose each.
#pragma once

#include <cellfall/core.hpp>
#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/built_in.hpp>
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
