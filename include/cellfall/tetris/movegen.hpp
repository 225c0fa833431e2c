// For writing a bot: every placement of a piece, on one field or many, the keys that reach one, and perft.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/built_in.hpp>
#include <cellfall/tetris/key_path.hpp>
#include <cellfall/tetris/perft.hpp>
#include <cellfall/tetris/placements.hpp>
#include <cellfall/tetris/situation.hpp>
