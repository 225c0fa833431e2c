// The Tetris half of same_games.cpp, in a file of its own to bound the compiler's memory.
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
