// For writing a bot: every placement of a piece, on one field or many, the keys that reach one, and perft;
// children and their stacks' features, in batches.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/built_in.hpp>
#include <cellfall/tetris/child_maker.hpp>
#include <cellfall/tetris/key_path.hpp>
#include <cellfall/tetris/perft.hpp>
#include <cellfall/tetris/placements.hpp>
#include <cellfall/tetris/situation.hpp>
#include <cellfall/tetris/stack_measures.hpp>
