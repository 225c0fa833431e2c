// A game that can be played.
#include "film.hpp"
#include "mouse.hpp"
#include "table.hpp"

int main(int /*argc*/, char** /*argv*/) {
    table current(*match3::game::start(courtyard(), /*seed=*/1));
    gui::window window({.top_left = {0, 7}, .columns = 8, .rows = 8});
    mouse pointer;
    while (window.next_frame()) {
        for (const SDL_Event& input : window.inputs()) {
            if (const auto move = pointer.handle(input, window, current.game)) current.play(*move);
        }
        current.tick += window.ticks();
        draw_film(window.paint(), current.film, current.tick);
        window.set_status(current.status());
    }
    return 0;
}
