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

void draw(const tetris::basic_game<wide>& game) {
    auto picture = game.painted_field();
    if (!game.over()) picture.fill(game.ghost());
    std::cout << to_text(picture, '\n') << "\nnext:";
    for (const tetris::piece next : game.previews()) {
        std::cout << ' ' << wide.pieces[next].letter << " of " << wide.pieces[next].shapes[0].cells().size()
                  << " cells\n";
    }
}

int main() {
    tetris::basic_game<wide> game(/*seed=*/1);
    for (const tetris::key side : {tetris::key::left, tetris::key::right}) {
        while (game.tap(side).moved) {
        }
        game.tap(tetris::key::hard_drop);
    }
    draw(game);
}

// Prints:
// U_U_PPP__U_U
// UUU_PP___UUU
// next: T of 4 cells
