// Tetris in an SDL2 window. The arrows, Z, X, C and Space play, R starts again, and Q quits.
#include "clear.hpp"
#include "keys.hpp"
#include "panels.hpp"

int main(int /*argc*/, char** /*argv*/) {
    const tetris::settings settings{.clear_delay = {clear_ticks}};
    gui::window window(well_layout);
    std::uint64_t seed = 1;
    tetris::game game(seed, settings);
    while (window.next_frame()) {
        for (const SDL_Event& input : window.inputs()) {
            if (gui::key_down(input) == SDLK_r) game = tetris::game(++seed, settings);
            pass_key(input, game);
        }
        for (int i = 0; i < window.ticks(); ++i) game.tick();
        draw_well(window.paint(), game);
        draw_clear(window.paint(), game);
        draw_panels(window.paint(), game);
        window.set_status(game.over() ? "game over" : std::to_string(game.lines()) + " rows");
    }
    return 0;
}
