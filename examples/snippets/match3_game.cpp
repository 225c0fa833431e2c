// A Match-3 game, and the timeline that a renderer draws a turn from.
#include <cellfall/match3.hpp>

#include <iostream>

using namespace cellfall::match3;

int main() {
    const level garden{.fill = "slide",
                       .moves = 20,
                       .grid = {".#...", "..I..", ".....", "SS..."},
                       .goals = {{.type = "stone"}, {.type = "color", .count = 10, .color = 2}}};
    auto started = game::start(garden, 7);
    if (!started) {
        std::cerr << started.error().message() << '\n';
        return 1;
    }
    game& current = *started;

    recorder camera;
    const outcome turn = *current.play(*current.hint(), &camera);
    const timeline film = camera.take();
    for (int tick = 0; tick < film.length(); ++tick) { // one a frame
        for (const sprite& each : film.sprites_at(tick)) {
            if (tick == 2 && each.x + each.y != static_cast<int>(each.x + each.y))
                std::cout << "item " << each.id << " is at " << each.x << ", " << each.y << '\n';
        }
    }
    std::cout << turn.points << " points in " << film.length() << " ticks\n" << to_text(current.board()) << '\n';
}

// Prints:
// item 2 is at 3, 0.25
// item 7 is at 3, 0.75
// 260 points in 76 ticks
// 4#012
// 03434
// 10432
// S2004
