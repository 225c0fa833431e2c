// Plays seeded games and searches, and prints what must be the same on every compiler, platform and back end.
#include <cellfall/match3.hpp>
#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/json.hpp>
#include <cellfall/match3/solver.hpp>
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/evaluation.hpp>
#include <cellfall/tetris/exhaustive.hpp>
#include <cellfall/tetris/fumen.hpp>
#include <cellfall/tetris/perfect_clear.hpp>
#include <cellfall/tetris/perft.hpp>
#include <cellfall/tetris/recording_text.hpp>

#include <iostream>

void print_tetris() {
    using namespace cellfall::tetris;
    game played(1);
    while (played.pieces() < 16 && played.play(*suggest(played, {1000})))
        played.receive_garbage(played.pieces() % 4 / 3);
    std::cout << "bot " << played.score() << ' ' << *to_fumen(*fumen_pages(played.painted_field(), {})) << '\n';
    const std::vector<piece> queue = *parse_queue(guideline, "TIS");
    std::cout << "perft " << perft(played.field(), queue) << ' ' << perft(played.field(), queue, {.batched = false})
              << '\n';

    exhaustive_solver<classic> all({}, deal(classic, 12345, 3));
    drop_solver<classic> beam({}, deal(classic, 12345, 30), objective::score, {.width = 20});
    evaluator<benchmark_rules<10>> games(dt10, {.games = 1});
    all.advance({});
    beam.advance({});
    games.advance({.nodes = 500});
    std::cout << "classic " << all.nodes() << ' ' << to_text(beam.best().script) << "\ncontroller "
              << games.so_far().lines << '\n';
    const auto opener = parse_field<guideline>("XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X");
    std::cout << "clears " << find_perfect_clears(opener->field(), *parse_pattern(guideline, "*p4"))->solved() << '\n';
}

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
