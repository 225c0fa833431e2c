// A user's program. It prints its back end, and its exit status says whether the library worked.
#include <cellfall/core.hpp>

#include <iostream>

int main() {
    std::cout << cellfall::default_backend::name;
    return cellfall::neighbors(cellfall::bitboard<32, 32>::cell({5, 5})).count() == 4 ? 0 : 1;
}
