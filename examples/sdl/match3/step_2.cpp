// The game plays itself in a window.
#include "film.hpp"

int main(int /*argc*/, char** /*argv*/) {
    match3::game game = *match3::game::start(courtyard(), /*seed=*/1);
    match3::recorder camera;
    game.pour(&camera);
    match3::timeline film = camera.take();

    gui::window window({.top_left = {0, game.height() - 1}, .columns = game.width(), .rows = game.height()});
    for (int tick = 0; window.next_frame(); tick += window.ticks()) {
        if (tick > film.length() && !game.over() && game.play(*game.hint(), &camera)) {
            film = camera.take();
            tick = 0;
        }
        draw_film(window.paint(), film, tick);
        window.set_status(std::to_string(game.score()) + " points");
    }
    return 0;
}
