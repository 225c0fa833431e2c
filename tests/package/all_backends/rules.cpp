// Optimised, so that the standard library's functions get wide instructions.
#include "rules.hpp"

#include <numeric>
#include <stdexcept>
#include <vector>

bool constants_keep_their_zeros(std::uint64_t (*last_of)(limbs)) {
    const std::uint64_t x = 0x0123456789ABCDEF;
    const limbs constant = {x, x, 0, 0};
    return last_of(constant) == 0;
}

int count_cells(const board& cells) {
    if (cells.none()) throw std::invalid_argument("an empty board");
    return cells.count();
}

int sum_below(int limit) {
    std::vector<int> numbers(static_cast<std::size_t>(limit));
    std::iota(numbers.begin(), numbers.end(), 0);
    return std::accumulate(numbers.begin(), numbers.end(), 0);
}
