// Plays one move, and prints the board.
#include "courtyard.hpp"

#include <iostream>

int main(int /*argc*/, char** /*argv*/) {
    auto started = match3::game::start(courtyard(), /*seed=*/1);
    if (!started) {
        std::cerr << started.error().message() << '\n';
        return 1;
    }
    match3::game& game = *started;
    const auto refused = game.play({.from = {0, 0}, .to = {1, 0}});
    std::cout << refused.error().message() << '\n';
    const auto turn = game.play({.from = {1, 2}, .to = {1, 1}});
    std::cout << to_text(game.board()) << '\n' << turn->points << " points\n";
    return 0;
}
// Prints:
// 0,0 holds no item
// #204114#
// 40432340
// 32321401
// 43402314
// 22312441
// 23004340
// 41200331
// 342SS2SS
// 70 points
