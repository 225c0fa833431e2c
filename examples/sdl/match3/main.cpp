// Match-3 in an SDL2 window. Drag an item onto its neighbour, or click to tap. H plays the hint, R deals again, and Q
// quits.
#include "level_file.hpp"
#include "mouse.hpp"
#include "pieces.hpp"
#include "table.hpp"

void run(table current, std::uint64_t seed) {
    const int width = current.game.width();
    const int height = current.game.height();
    gui::window window({.top_left = {0, height - 1},
                        .columns = width + 4,            // the panel is at the right,
                        .rows = std::max(height, 8) + 1, // and the columns' numbers are below
                        .cell_pixels = gui::pitch / ((std::max(width, height) + 11) / 12)});
    mouse pointer;
    while (window.next_frame()) {
        for (const SDL_Event& input : window.inputs()) {
            if (const auto move = pointer.handle(input, window, current.game)) current.play(*move);
            if (gui::key_down(input) == SDLK_h && !current.game.over()) current.play(*current.game.hint());
            if (gui::key_down(input) != SDLK_r) continue;
            if (const auto dealt = current.game.restarted(++seed)) current = table(*dealt);
        }
        current.tick += window.ticks();
        pieces::draw_board(window.paint(), current.game, current.film, current.tick);
        pieces::draw_panel(window.paint(), current.game);
        if (pointer.held && current.film.before().in_bounds(*pointer.held))
            window.paint().box(pointer.held->x, pointer.held->y, 0.96, 0.96, gui::faded(gui::white, 60));
        if (current.tick >= current.film.length()) pieces::draw_ending(window.paint(), current.game);
        window.set_status(current.status() + (current.game.over() ? ". R deals again" : ""));
    }
}

int refuse(const std::string& message) {
    static_cast<void>(std::fprintf(stderr, "%s\n", message.c_str()));
    return 2;
}

int main(int argc, char** argv) {
    // A level's file is told from a seed by the dot or the slash in its path.
    const bool has_file = argc > 1 && std::string_view(argv[1]).find_first_of("./") != std::string_view::npos;
    const int seed_at = has_file ? 2 : 1;
    const auto seed = cellfall::text_tools::parse_number<std::uint64_t>(argc > seed_at ? argv[seed_at] : "1");
    if (!seed || argc > seed_at + 1)
        return refuse("usage: cellfall-sdl [LEVEL.json] [SEED]    (a whole number from 0)");
    const auto level = has_file ? read_level(argv[1]) : courtyard();
    const auto started = level ? match3::game::start(*level, *seed) : level.error();
    if (!started) return refuse("cellfall-sdl: " + started.error().message());
    run(table(*started), *seed);
    return 0;
}
