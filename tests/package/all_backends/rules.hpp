// Its functions take cellfall's types, so each copy of the game needs its own copy of the library.
#pragma once

#include <cellfall/core/bitboard.hpp>

using board = cellfall::bitboard<10, 40>;

/// Throws std::invalid_argument if the board is empty.
int count_cells(const board& cells);
int sum_below(int limit);
