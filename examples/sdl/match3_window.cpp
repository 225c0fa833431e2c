// Match-3 in an SDL2 window. The engine knows no renderer: all that moves here is read from a timeline.
// Drag an item onto its neighbour. H plays the hint, R deals again, and Q quits. The one argument is a seed.
#include <cellfall/match3.hpp>

#include <SDL.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace match3_window {

using namespace cellfall;
using namespace cellfall::match3;

constexpr int side = 8;   // of the board, in cells
constexpr int pitch = 72; // of the cells, in pixels
constexpr int move_limit = 25;
constexpr int width = side * pitch;
constexpr int height = width + pitch; // the bars have a row of their own, under the board

constexpr SDL_Color night{22, 20, 38, 255};
constexpr SDL_Color slate{46, 44, 72, 255};
constexpr SDL_Color white{245, 245, 255, 255};
constexpr SDL_Color frost{150, 215, 255, 140};
constexpr SDL_Color granite{135, 135, 145, 255};
constexpr std::array<SDL_Color, 5> palette{
    {{235, 70, 80, 255}, {80, 200, 100, 255}, {250, 205, 60, 255}, {70, 140, 250, 255}, {190, 100, 240, 255}}};
constexpr std::array<int, 5> corners{24, 3, 4, 6, 5}; // so that each colour has its own shape too

level courtyard() {
    return {.fill = "slide",
            .moves = move_limit,
            .specials = true,
            .grid = {"#......#", "........", "..I..I..", "........", "........", "..I..I..", "........", "SS.SS.SS"},
            .goals = {{.type = "stone"}, {.type = "ice"}}};
}

/// Draws in cells, as the engine counts them: from the centre of the bottom left one, with y upward.
struct painter {
    SDL_Renderer* renderer;

    static SDL_FPoint pixel(double x, double y) {
        return {static_cast<float>((x + 0.5) * pitch), static_cast<float>((side - y - 0.5) * pitch)};
    }

    void box(double x, double y, double across, double upright, SDL_Color ink) const {
        const SDL_FPoint corner = pixel(x - across / 2, y + upright / 2);
        const SDL_FRect area{corner.x, corner.y, static_cast<float>(across * pitch),
                             static_cast<float>(upright * pitch)};
        SDL_SetRenderDrawColor(renderer, ink.r, ink.g, ink.b, ink.a);
        SDL_RenderFillRectF(renderer, &area);
    }

    void polygon(double x, double y, double radius, int sides, SDL_Color ink) const {
        std::vector<SDL_Vertex> triangles;
        for (int i = 0; i < sides; ++i) {
            triangles.push_back({pixel(x, y), ink, {}});
            for (const int corner : {i, i + 1}) {
                const double angle = 2 * std::numbers::pi * corner / sides;
                triangles.push_back({pixel(x + radius * std::sin(angle), y + radius * std::cos(angle)), ink, {}});
            }
        }
        SDL_RenderGeometry(renderer, nullptr, triangles.data(), 3 * sides, nullptr, 0);
    }

    /// The level has no blocker that falls, so every sprite is an item.
    void draw(const sprite& each) const {
        const auto [color, kind] = *each.token.item;
        const double size = 0.42 * each.scale;
        if (kind == item_kind::color_bomb) {
            for (double radius = size; const SDL_Color ink : palette) {
                polygon(each.x, each.y, radius, 24, ink);
                radius -= size / 5;
            }
            return;
        }
        const auto index = static_cast<std::size_t>(color);
        polygon(each.x, each.y, size, corners.at(index), palette.at(index));
        if (kind == item_kind::row) box(each.x, each.y, 2 * size, size / 4, white);
        if (kind == item_kind::column) box(each.x, each.y, size / 4, 2 * size, white);
        if (kind == item_kind::bomb) polygon(each.x, each.y, size / 2.5, 24, white);
    }

    void draw(const timeline& film, double tick) const {
        const board cells = film.board_at(tick);
        for (const point at : cells.where([](const cell& each) { return !each.hole; }))
            box(at.x, at.y, 0.96, 0.96, slate);
        for (const point at : cells.with_blocker(blocker_id::stone)) box(at.x, at.y, 0.86, 0.86, granite);
        for (const sprite& each : film.sprites_at(tick)) draw(each);
        for (const point at : cells.with_blocker(blocker_id::ice)) box(at.x, at.y, 0.96, 0.96, frost);
        for (const event& each : film.events()) {
            const auto* fired = each.as<events::special_fired>();
            if (fired == nullptr || tick < each.start || tick >= each.start + each.length) continue;
            for (const point at : fired->blast) box(at.x, at.y, 1, 1, {255, 255, 255, 110});
        }
        // Under the board: a pip for each stone and each sheet of ice that is left.
        const int stones = cells.with_blocker(blocker_id::stone).count();
        for (int i = 0; i < stones + cells.with_blocker(blocker_id::ice).count(); ++i)
            box(0.4 * i - 0.25, -0.8, 0.3, 0.3, i < stones ? granite : frost);
    }
};

/// The game changes at once, and the film of its last turn then catches up with it.
class table {
public:
    explicit table(std::uint64_t seed) : seed_(seed), game_(*game::start(courtyard(), seed)) {
        game_.pour(&camera_);
        film_ = camera_.take();
    }

    void handle(const SDL_Event& input) {
        const SDL_Keycode key = input.type == SDL_KEYDOWN ? input.key.keysym.sym : SDLK_UNKNOWN;
        if (key == SDLK_r) *this = table(seed_ + 1);
        if (key == SDLK_h && !game_.over()) play(*game_.hint());
        if (input.type == SDL_MOUSEBUTTONDOWN) held_ = cell_at(input.button.x, input.button.y);
        if (input.type == SDL_MOUSEBUTTONUP) held_.reset();
        if (input.type != SDL_MOUSEMOTION || !held_) return;
        const point way = cell_at(input.motion.x, input.motion.y) - *held_;
        if (way == point{}) return;
        const bool across = std::abs(way.x) >= std::abs(way.y);
        play({*held_, *held_ + (across ? point{std::clamp(way.x, -1, 1), 0} : point{0, std::clamp(way.y, -1, 1)})});
    }

    void advance(double seconds) { tick_ += seconds * ticks_per_second; }

    void draw(const painter& paint) const {
        paint.draw(film_, tick_);
        if (held_) paint.box(held_->x, held_->y, 0.96, 0.96, {255, 255, 255, 60});
        for (int i = 0; i < move_limit; ++i)
            paint.polygon(0.31 * i - 0.25, -1.22, 0.11, 24, i < game_.moves_left() ? white : slate);
        if (!game_.over() || tick_ < film_.length()) return;
        const SDL_Color veil = game_.state() == game_state::won ? SDL_Color{40, 220, 90, 110} : SDL_Color{0, 0, 0, 170};
        paint.box((side - 1) / 2.0, (side - 1) / 2.0, side, side, veil);
    }

    [[nodiscard]] std::string title() const {
        std::string state = std::to_string(*game_.moves_left()) + " moves to clear the stone and the ice";
        if (game_.over()) state = game_.state() == game_state::won ? "you win! R deals again" : "lost. R deals again";
        return "cellfall: " + std::to_string(game_.score()) + " points, " + state;
    }

private:
    static point cell_at(int x, int y) {
        return {static_cast<int>(std::floor(1.0 * x / pitch)),
                side - 1 - static_cast<int>(std::floor(1.0 * y / pitch))};
    }

    /// A swap that is refused has a film too, in which the two items go and come back.
    void play(move swap) {
        held_.reset();
        static_cast<void>(game_.play(swap, &camera_));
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

void run(SDL_Window* window, SDL_Renderer* renderer, std::uint64_t seed) {
    SDL_RenderSetLogicalSize(renderer, width, height);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    table current(seed);
    for (std::uint64_t last = SDL_GetTicks64();; SDL_Delay(8)) {
        for (SDL_Event input; SDL_PollEvent(&input) != 0; current.handle(input)) {
            if (input.type == SDL_QUIT || (input.type == SDL_KEYDOWN && input.key.keysym.sym == SDLK_q)) return;
        }
        const std::uint64_t now = SDL_GetTicks64();
        current.advance(static_cast<double>(now - last) / 1000);
        last = now;
        SDL_SetRenderDrawColor(renderer, night.r, night.g, night.b, night.a);
        SDL_RenderClear(renderer);
        current.draw({renderer});
        SDL_RenderPresent(renderer);
        SDL_SetWindowTitle(window, current.title().c_str());
    }
}

} // namespace match3_window

int main(int argc, char** argv) {
    using namespace match3_window;
    const std::string_view given = argc > 1 ? argv[1] : "1";
    std::uint64_t seed = 0;
    const auto [end, failure] = std::from_chars(given.data(), given.data() + given.size(), seed);
    if (argc > 2 || failure != std::errc{} || end != given.data() + given.size()) {
        static_cast<void>(std::fputs("usage: cellfall-sdl [SEED]    (a whole number from 0)\n", stderr));
        return 2;
    }
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    const bool opened = SDL_Init(SDL_INIT_VIDEO) == 0 &&
                        SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE, &window, &renderer) == 0;
    if (opened) {
        run(window, renderer, seed);
    } else {
        static_cast<void>(std::fprintf(stderr, "cellfall-sdl: cannot open a window: %s\n", SDL_GetError()));
    }
    SDL_Quit();
    return opened ? 0 : 1;
}
