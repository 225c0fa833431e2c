// The shortest Tetris program: the bot plays a hundred pieces.
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/bot.hpp>

#include <iostream>

int main() {
    cellfall::tetris::game game(/*seed=*/1);
    while (const auto move = cellfall::tetris::suggest(game, {.nodes = 2000})) {
        if (!game.play(*move) || game.pieces() == 100) break;
    }
    std::cout << game.pieces() << " pieces, " << (game.over() ? "lost" : "still going") << '\n';
}

// Prints:
// 100 pieces, still going
