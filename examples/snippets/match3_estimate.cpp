// How hard a level is, for the greedy player and for one of your own.
#include <cellfall/match3.hpp>
#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/tuning.hpp>

#include <cmath>
#include <iostream>

using namespace cellfall;
using namespace cellfall::match3;

move play_lowest(const player_view& seen, random_generator& /*unused*/) {
    move lowest = seen.move_at(0);
    for (const move each : seen.legal_moves()) lowest = each.from.y < lowest.from.y ? each : lowest;
    return lowest;
}

int main() {
    const level reds{.moves = 10, .grid = grid(8, "........"), .goals = {{.type = "color", .count = 20}}};
    const difficulty found = *estimate(reds, {.games = 1000, .threads = 2});
    std::cout << found.wins << " wins in " << found.games << " games\n";
    if (const auto moves = found.suggested_moves(0.8)) std::cout << *moves << " moves would win 80%\n";

    std::cout << "95% interval: " << std::lround(100 * found.interval().low) << "% to "
              << std::lround(100 * found.interval().high) << "%\n";
    std::cout << estimate(reds, {.games = 1000}, play_lowest)->wins << " wins by the lowest move\n";

    const std::vector<observation> seen{{.source = reds, .attempts = 900, .wins = 300}};
    const calibration fit = *calibrate(seen);
    const tuned_level tuned = *tune(reds, 0.6, fit.skill);
    if (tuned.moves) std::cout << "skill " << fit.skill << " needs " << *tuned.moves << " moves to win 60%\n";
}

// Prints:
// 395 wins in 1000 games
// 15 moves would win 80%
// 95% interval: 37% to 43%
// 200 wins by the lowest move
// skill 0.339844 needs 13 moves to win 60%
