// A falling-block game with pieces of its own, in a 12-wide well.
#include <cellfall/tetris.hpp>

#include <iostream>

namespace tetris = cellfall::tetris;

inline constexpr tetris::rules wide{
    .width = 12,
    .height = 24,
    .pieces = {tetris::piece_definition::drawn('U', {"#.#/###", "##./#../##.", "###/#.#", ".##/..#/.##"}),
               tetris::piece_definition::rotating('P', "#@#/##."), tetris::packed_piece('T', {0x4E00, 0x4640})},
    .settings = tetris::classic_settings,
};

int main() {
    tetris::basic_game<wide> game(/*seed=*/1);
    for (const tetris::key side : {tetris::key::left, tetris::key::right}) {
        while (game.tap(side).moved) {
        }
        game.tap(tetris::key::hard_drop);
    }
    std::cout << game.painted_field().to_text('\n') << '\n';
}

// Prints:
// U_U______U_U
// UUU______UUU
