// The exhaustive solver, a slice at a time.
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/exhaustive.hpp>

#include <iostream>

using namespace cellfall::tetris;

int main() {
    exhaustive_solver<classic> solver(classic_field(), deal(classic, 12345, 4));
    solver.on_record(
        [](const exhaustive_record& record) { std::cout << record.score << ": " << to_text(record.script) << '\n'; });
    while (!solver.finished()) solver.advance({.nodes = 100'000}); // once a frame, say
    std::cout << solver.nodes() << " moves\n";
}

// Prints:
// 1: 0:0 0:0 0:3 0:-3
// 344217 moves
