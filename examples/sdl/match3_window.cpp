// Match-3 in an SDL2 window. The engine knows no renderer: all that moves here is read from a timeline.
// Drag an item onto its neighbour, or click to tap. H plays the hint, R deals again, and Q quits.
#include "pieces.hpp"

#include <cellfall/core/text_tools.hpp>
#include <cellfall/match3/json.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace match3_window {

level courtyard() {
    return {.fill = "slide",
            .moves = 25,
            .specials = true,
            .grid = {"#......#", "........", "..I..I..", "........", "........", "..I..I..", "........", "SS.SS.SS"},
            .goals = {{.type = "stone"}, {.type = "ice"}}};
}

/// It stops one byte past the most that the parser takes.
result<std::string> read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text((1 << 20) + 1, '\0');
    file.read(text.data(), std::ssize(text));
    if (!file.is_open() || file.bad()) return error{"", "cannot read " + text_tools::quote(path.string())};
    return text.substr(0, static_cast<std::size_t>(file.gcount()));
}

/// The library opens no file, so it asks for the text of a book that the level names by a path.
result<level> read_level(const std::filesystem::path& path) {
    const result<std::string> text = read_file(path);
    if (!text) return text.error();
    return parse_level(*text, [&](const std::string& book) { return read_file(path.parent_path() / book); });
}

/// The game changes at once, and the film of its last turn then catches up with it.
class table {
public:
    table(game started, std::uint64_t seed) : seed_(seed), game_(std::move(started)) {
        game_.pour(&camera_);
        film_ = camera_.take();
    }

    void handle(const SDL_Event& input) {
        const SDL_Keycode key = input.type == SDL_KEYDOWN ? input.key.keysym.sym : SDLK_UNKNOWN;
        if (key == SDLK_r) {
            if (const result<game> dealt = game_.restarted(++seed_)) *this = table(*dealt, seed_);
        }
        if (key == SDLK_h && !game_.over()) play(*game_.hint());
        if (input.type == SDL_MOUSEBUTTONDOWN) held_ = cell_at(input.button.x, input.button.y);
        if (input.type == SDL_MOUSEBUTTONUP && held_ && game_.is_legal({*held_})) play({*held_});
        if (input.type == SDL_MOUSEBUTTONUP) held_.reset();
        if (input.type != SDL_MOUSEMOTION || !held_ || game_.level().mode == mode::tap) return;
        const point way = cell_at(input.motion.x, input.motion.y) - *held_;
        if (way == point{}) return;
        const bool across = std::abs(way.x) >= std::abs(way.y);
        play({*held_, *held_ + (across ? point{std::clamp(way.x, -1, 1), 0} : point{0, std::clamp(way.y, -1, 1)})});
    }

    void advance(double seconds) { tick_ += seconds * ticks_per_second; }

    void draw(SDL_Renderer* renderer) const {
        const painter paint{renderer, game_.height()};
        draw_board(paint, game_, film_, tick_);
        draw_panel(paint, game_);
        if (held_ && film_.before().in_bounds(*held_)) paint.box(held_->x, held_->y, 0.96, 0.96, {255, 255, 255, 60});
        if (!game_.over() || tick_ < film_.length()) return;
        const double x = (game_.width() - 1) / 2.0;
        const double y = (game_.height() - 1) / 2.0;
        paint.box(x, y, game_.width(), game_.height(), {0, 0, 0, 190});
        paint.centered(x, y, ending(), game_.state() == game_state::won ? gold : white, std::min(game_.width(), 8));
    }

    [[nodiscard]] std::string title() const {
        std::string state = std::to_string(game_.moves_left().value_or(game_.moves_made())) +
                            (game_.moves_left() ? " moves left" : " moves made");
        if (game_.over()) state = std::string(ending()) + ". R deals again";
        return "cellfall: " + std::to_string(game_.score()) + " points, " + state;
    }

private:
    [[nodiscard]] std::string_view ending() const {
        constexpr std::array words{"you win", "out of moves", "no move is left", "a timer ran out", "stopped"};
        return words.at(static_cast<std::size_t>(*game_.ending()));
    }

    [[nodiscard]] point cell_at(int x, int y) const {
        return {static_cast<int>(std::floor(1.0 * x / pitch)),
                game_.height() - 1 - static_cast<int>(std::floor(1.0 * y / pitch))};
    }

    /// A swap that is refused has a film too, in which the two items go and come back.
    void play(move played) {
        held_.reset();
        static_cast<void>(game_.play(played, &camera_));
        film_ = camera_.take();
        tick_ = 0;
    }

    std::uint64_t seed_;
    game game_;
    recorder camera_;
    timeline film_;
    double tick_ = 0;
    std::optional<point> held_;
};

/// Returns false if there can be no window.
bool run(const game& started, std::uint64_t seed) {
    const int width = (started.width() + 4) * pitch; // the panel is at the right, and the columns' numbers below
    const int height = (std::max(started.height(), 8) + 1) * pitch;
    const int shrink = (std::max(started.width(), started.height()) + 11) / 12;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(width / shrink, height / shrink, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        return false;
    SDL_RenderSetLogicalSize(renderer, width, height);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    table current(started, seed);
    for (std::uint64_t last = SDL_GetTicks64();; SDL_Delay(8)) {
        for (SDL_Event input; SDL_PollEvent(&input) != 0; current.handle(input)) {
            if (input.type == SDL_QUIT || (input.type == SDL_KEYDOWN && input.key.keysym.sym == SDLK_q)) return true;
        }
        const std::uint64_t now = SDL_GetTicks64();
        current.advance(static_cast<double>(now - last) / 1000);
        last = now;
        SDL_SetRenderDrawColor(renderer, night.r, night.g, night.b, night.a);
        SDL_RenderClear(renderer);
        current.draw(renderer);
        SDL_RenderPresent(renderer);
        SDL_SetWindowTitle(window, current.title().c_str());
    }
}

int fail(const std::string& message, int status) {
    static_cast<void>(std::fprintf(stderr, "%s\n", message.c_str()));
    return status;
}

} // namespace match3_window

int main(int argc, char** argv) {
    using namespace match3_window;
    // A level's file is told from a seed by the dot or the slash in its path.
    const bool has_file = argc > 1 && std::string_view(argv[1]).find_first_of("./") != std::string_view::npos;
    const int seed_at = has_file ? 2 : 1;
    const auto seed = text_tools::parse_number<std::uint64_t>(argc > seed_at ? argv[seed_at] : "1");
    if (!seed || argc > seed_at + 1)
        return fail("usage: cellfall-sdl [LEVEL.json] [SEED]    (a whole number from 0)", 2);
    const result<level> chosen = has_file ? read_level(argv[1]) : courtyard();
    const result<game> started = chosen ? game::start(*chosen, *seed) : chosen.error();
    if (!started) return fail("cellfall-sdl: " + started.error().message(), 2);
    const int status =
        run(*started, *seed) ? 0 : fail(std::string("cellfall-sdl: cannot open a window: ") + SDL_GetError(), 1);
    SDL_Quit();
    return status;
}
