// Its functions take cellfall's types, so each copy of the game needs its own copy of the library.
#pragma once

#include <cellfall/core/bitboard.hpp>

using board = cellfall::bitboard<10, 40>;

/// Throws std::invalid_argument if the board is empty.
int count_cells(const board& cells);
int sum_below(int limit);

struct limbs {
    std::uint64_t a, b, c, d;
};

/// True, unless the flags of a copy bring out GCC's bug 108599.
bool constants_keep_their_zeros(std::uint64_t (*last_of)(limbs));
