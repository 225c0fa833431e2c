// A user's program that links cellfall::compiled, or a half of it. It prints the games that it could play.
#ifdef CELLFALL_COMPILED
#include <cellfall/tetris/movegen.hpp>
#include <cellfall/tetris/solvers.hpp>
#endif
#ifdef WITH_DEFINITIONS
#include <cellfall/tetris/definitions.hpp>
#endif
#ifdef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3.hpp>
#endif

#include <iostream>

#ifdef CELLFALL_COMPILED
namespace tetris = cellfall::tetris;

/// It calls every part of the library, under each rule set that the part has.
bool plays_tetris() {
    const std::vector queue{tetris::piece::t};
    const auto stack = tetris::parse_field<tetris::guideline>("XXXXXX____");
    const auto clears = find_perfect_clears(stack->field(), *parse_pattern(tetris::guideline, "*"), {.lines = 1});
    tetris::drop_solver<tetris::classic> beam({}, queue);
    tetris::exhaustive_solver<tetris::classic> exhaustive({}, queue);
    beam.advance({});
    exhaustive.advance({});
    return perft(tetris::field(), queue) == 34 && placements(tetris::classic_field(), queue[0]).size() == 34 &&
           suggest(tetris::game(), {100}) && suggest(tetris::classic_game(), {100}) && clears->solved() == 1 &&
           suggest(tetris::league_game(), {100}) && suggest(tetris::nes_game(), {100}) &&
           suggest(tetris::tgm_game(), {100}) && beam.finished() && exhaustive.finished();
}
#endif

#ifdef OWN_RULES
inline constexpr tetris::rules dots{.width = 6, .pieces = {tetris::piece_definition::drawn('D', {"#"})}};
#endif

int main() {
#ifdef CELLFALL_COMPILED
    if (plays_tetris()) std::cout << "tetris,";
#endif
#ifdef OWN_RULES
    if (placements(tetris::basic_field<dots>(), tetris::piece{}).size() == 6) std::cout << "own rules,";
#endif
#ifdef CELLFALL_MATCH3_EXTERN
    if (cellfall::match3::game::start({.grid = cellfall::match3::grid(5, ".....")})) std::cout << "match3,";
#endif
}
