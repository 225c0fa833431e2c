// Finds a short win, and plays it back.
#include <cellfall/match3.hpp>
#include <cellfall/match3/solver.hpp>

#include <iostream>

using namespace cellfall;
using namespace cellfall::match3;

int main() {
    const level reds{.moves = 10, .grid = grid(8, "........"), .goals = {{.type = "color", .count = 20}}};
    game current = *game::start(reds, 7);
    const solution found = solve(current, {.width = 100, .threads = 2});
    if (found.end.state() == game_state::won) std::cout << "won by " << to_text(found.script) << '\n';

    if (!play(current, found.script)) return 1;
    std::cout << current.score() << " points\n";
}

// Prints:
// won by 6,5:7,5 4,2:5,2 4,0:4,1 5,1:5,2 0,1:1,1 2,4:3,4
// 3990 points
