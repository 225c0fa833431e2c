// A game whose clears take time, and are animated.
#include "clear.hpp"
#include "keys.hpp"

int main(int /*argc*/, char** /*argv*/) {
    gui::window window(well_layout);
    tetris::game game(/*seed=*/1, {.clear_delay = {clear_ticks}});
    while (window.next_frame()) {
        for (const SDL_Event& input : window.inputs()) pass_key(input, game);
        for (int i = 0; i < window.ticks(); ++i) game.tick();
        draw_well(window.paint(), game);
        draw_clear(window.paint(), game);
        window.set_status(std::to_string(game.lines()) + " rows");
    }
    return 0;
}
