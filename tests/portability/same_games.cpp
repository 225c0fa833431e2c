// Plays seeded games and searches, and prints what must be the same on every compiler, platform and back end.
#ifdef _WIN32
#include <windows.h>
#endif

#include <cellfall/match3.hpp>
#include <cellfall/match3/json.hpp>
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
    while (played.pieces() < 60 && played.play(*suggest(played, {3000})))
        played.receive_garbage(played.pieces() % 4 / 3);
    std::cout << "bot " << played.score() << ' ' << *to_fumen(fumen_pages(played.painted_field(), {})) << '\n';
    const std::vector<piece> queue = *parse_queue(guideline, "TISL");
    std::cout << "perft " << perft(played.field(), queue) << ' ' << perft(played.field(), queue, {.batched = false})
              << '\n';

    exhaustive_solver<classic> all({}, deal(classic, 12345, 4));
    drop_solver<classic> beam({}, deal(classic, 12345, 40), objective::score, {.width = 50});
    evaluation<benchmark_rules<10>> games(dt10, {.games = 3});
    all.advance({});
    beam.advance({});
    games.advance({});
    std::cout << "classic " << all.nodes() << ' ' << to_text(beam.script()) << "\ncontroller " << games.result().lines
              << '\n';
    const auto opener = painted_field::parse("XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X");
    std::cout << "clears " << find_perfect_clears(opener->field(), *parse_pattern(guideline, "*p4"))->solved() << '\n';
}

void print_match3() {
    using namespace cellfall::match3;
    for (const char* fill : {"replace", "fall", "fall-through", "slide", "flow", "collapse"}) {
        for (const std::size_t side : {9U, 14U, 20U}) {
            level source{.fill = fill, .specials = true, .grid = grid(side, std::string(side, '.'))};
            source.grid[3].replace(2, 3, "#IS");
            game played = *game::start(source, 1);
            while (played.moves_made() < 40 && !played.over()) played.play(*played.hint());
            std::cout << fill << ' ' << side << ' ' << load_game(save(played))->score() << '\n';
        }
    }
}

int main() {
    print_tetris();
    print_match3();
}
