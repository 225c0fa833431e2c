// Plays seeded games and searches, and prints what must be the same on every compiler, platform and back end.
#include <cellfall/match3.hpp>
#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/json.hpp>
#include <cellfall/match3/solver.hpp>

#include <iostream>

void print_tetris();

void print_match3() {
    using namespace cellfall::match3;
    for (const std::string_view fill : fill_names) {
        std::cout << fill;
        for (const std::size_t side : {9U, 14U, 20U}) {
            level source{.colors = 6, .fill = std::string(fill), .specials = true};
            source.grid.assign(side, std::string(side, '.'));
            source.grid[3].replace(2, 3, "#IS");
            game played = *game::start(source, 1);
            recorder camera;
            while (!played.over() && played.play(*played.hint(), &camera) && played.moves_made() < 8) {
            }
            std::cout << ' ' << parse_game(to_json(played))->score() << '/' << camera.take().length();
        }
        std::cout << '\n';
    }
    const level reds{.moves = 10, .grid = grid(8, "........"), .goals = {{.type = "color", .count = 20}}};
    const level same{.mode = mode::tap, .fill = "collapse", .scoring = scoring::samegame, .grid = grid(8, "........")};
    std::cout << "estimate " << estimate(reds, {.games = 20})->score << '\n';
    for (const level& each : {reds, same})
        std::cout << "solve " << to_text(solve(*game::start(each, 1), {.width = 5}).script) << '\n';
}

int main() {
    std::cout << "back end " << cellfall::default_backend::name << '\n';
    print_tetris();
    print_match3();
}
