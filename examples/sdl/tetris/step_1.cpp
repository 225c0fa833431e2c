// Plays three pieces, and prints the field.
#include <cellfall/tetris/play.hpp>

#include <iostream>

namespace tetris = cellfall::tetris;

int main(int /*argc*/, char** /*argv*/) {
    tetris::game game(/*seed=*/1);
    game.tap(tetris::key::hard_drop);
    for (int i = 0; i < 3; ++i) game.tap(tetris::key::left);
    game.tap(tetris::key::hard_drop);
    game.tap(tetris::key::clockwise);
    game.tap(tetris::key::hard_drop);
    std::cout << to_text(game.painted_field(), '\n') << '\n' << game.score() << " points\n";
    return 0;
}
// Prints:
// ____L_____
// ____L_____
// ____LL____
// J___SS____
// JJJSS_____
// 108 points
