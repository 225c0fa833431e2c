// The beam solver and the perfect-clear solver.
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/perfect_clear.hpp>

#include <iostream>

namespace search = cellfall::search;
using namespace cellfall::tetris;

void solve_for_score() {
    drop_solver<classic> solver(classic_field(), deal(classic, 12345, 20), objective::score, {.width = 50});
    search::run(solver, {}, [](search::progress so_far) { return so_far.elapsed < search::seconds(60); });
    std::cout << solver.best().script.size() << " moves\n";
}

void count_perfect_clears() {
    const auto stack = parse_field<guideline>("XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X");
    const auto clears = find_perfect_clears(stack->field(), *parse_pattern(guideline, "*p4"));
    std::cout << clears->solved() << " of " << clears->total() << '\n';
}

int main() {
    solve_for_score();
    count_perfect_clears();
}

// Prints:
// 20 moves
// 514 of 840
