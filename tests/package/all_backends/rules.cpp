// Optimised, so that the standard library's functions get wide instructions.
#include "rules.hpp"

#include <numeric>
#include <stdexcept>
#include <vector>

int count_cells(const board& cells) {
    if (cells.none()) throw std::invalid_argument("an empty board");
    return cells.count();
}

int sum_below(int limit) {
    std::vector<int> numbers(static_cast<std::size_t>(limit));
    std::iota(numbers.begin(), numbers.end(), 0);
    return std::accumulate(numbers.begin(), numbers.end(), 0);
}
