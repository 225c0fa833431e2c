// Pieces fall in a window.
#include "well.hpp"

int main(int /*argc*/, char** /*argv*/) {
    gui::window window(well_layout);
    tetris::game game(/*seed=*/1, {.level = 10});
    while (window.next_frame()) {
        for (int i = 0; i < window.ticks(); ++i) game.tick();
        draw_well(window.paint(), game);
        window.set_status(std::to_string(game.pieces()) + " pieces");
    }
    return 0;
}
