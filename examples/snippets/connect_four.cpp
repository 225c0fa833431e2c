// A third game on the core alone: Connect Four between two random players.
#include <cellfall/core.hpp>

#include <iostream>
#include <utility>

using namespace cellfall;
using board = bitboard<7, 6>;

template <point Step>
bool four_along(const board& discs) {
    const board pairs = discs & discs.shifted<Step>();
    return pairs.intersects(pairs.shifted<2 * Step>());
}

bool has_won(const board& discs) {
    return four_along<right>(discs) || four_along<up>(discs) || four_along<up + right>(discs) ||
           four_along<up + left>(discs);
}

board playable_cells(const board& taken) { return (taken.shifted<up>() | board::row(0)) & ~taken; }

int main() {
    random_generator random(7);
    board mover;
    board waiter;
    while (!has_won(waiter) && (mover | waiter) != board::all()) {
        const board moves = playable_cells(mover | waiter);
        mover.set(moves.nth(random.below(moves.count())));
        std::swap(mover, waiter);
    }
    std::cout << (has_won(waiter) ? "The winner's discs:\n" : "A draw:\n") << to_text(waiter) << '\n';
}

// Prints:
// The winner's discs:
// .......
// .....#.
// ...#...
// #...##.
// ##..##.
// #..#..#
