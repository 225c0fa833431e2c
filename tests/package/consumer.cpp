// A user's program. Its exit status says whether the library worked.
#include <cellfall/core.hpp>

int main() { return cellfall::neighbors(cellfall::bitboard<32, 32>::cell({5, 5})).count() == 4 ? 0 : 1; }
