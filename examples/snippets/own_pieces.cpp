// A falling-block game with pieces of its own, in a 12-wide well.
#include <cellfall/tetris.hpp>

#include <iostream>

namespace tetris = cellfall::tetris;

inline constexpr tetris::rules wide{
    .name = "wide",
    .width = 12,
    .height = 24,
    .pieces = {tetris::piece_definition::drawn('U', {"#.#/###", "##./#../##.", "###/#.#", ".##/..#/.##"}),
               tetris::piece_definition::rotating('P', "#@#/##."), tetris::packed_piece('T', {0x4E00, 0x4640})},
    .settings = tetris::classic_settings,
};

inline constexpr tetris::turn_kicks nudge{.clockwise = {{0, 0}, {-1, 0}, {1, 0}},
                                          .counterclockwise = {{0, 0}, {1, 0}, {-1, 0}}};
inline constexpr tetris::rotation_system nudging(tetris::kick_table{nudge, nudge, nudge, nudge});

constexpr tetris::settings own_settings() {
    tetris::settings own = tetris::classic_settings;
    own.clear_delay = {20};
    own.goal.rows = 30;
    own.scoring.points.plain = {0, 10, 30, 60, 100, 200};
    own.scoring.attack.plain = {0, 0, 1, 2, 4, 6};
    return own;
}

inline constexpr tetris::rules lively = wide.with_rotation(nudging).with_settings(own_settings()).with_name("lively");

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

    tetris::basic_game<lively> other(tetris::randomizer({*lively.pieces.find('P')}));
    while (other.tap(tetris::key::left).moved) {
    }
    other.tap(tetris::key::soft_drop);
    std::cout << other.tap(tetris::key::clockwise).moved << ' ' << other.settings().goal.rows << ' '
              << to_text(other.state()) << '\n';
}

// Prints:
// U_U_PPP__U_U
// UUU_PP___UUU
// next: T of 4 cells
// 1 30 playing
