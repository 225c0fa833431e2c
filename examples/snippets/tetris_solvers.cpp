// The beam solver, the perfect-clear solver and cover.
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/cover.hpp>
#include <cellfall/tetris/fumen.hpp>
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
    const auto clears = find_perfect_clears(stack->field(), *queue_pattern::parse(guideline, "*p4"));
    std::cout << clears->solved() << " of " << clears->total() << '\n';
}

void study_perfect_clears() {
    const auto stack = parse_field<guideline>("XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X");
    const auto queues = queue_pattern::parse(guideline, "*p4");
    const auto clears = find_perfect_clears(stack->field(), *queues, {.goal = clear_goal::tilings, .saves = true});
    minimal_solver fewest = clears->minimal();
    fewest.advance({.time = search::seconds(10)});
    std::cout << fewest.best().size() << " of " << clears->solution_count() << " tilings are enough\n";
    std::cout << clears->saving(piece::t).count() << " queues save the T\n";
    clears->failing().for_each([](std::span<const piece> queue) {
        std::cout << to_text(guideline, queue) << " fails\n";
        return false; // true would go on to the next
    });
}

void cover_a_setup() {
    const std::vector<std::vector<fumen_page>> setups{*parse_fumen("v115@vhF2OJTtBSxB0qBJmBlpB")};
    const auto found = find_cover(setups, *queue_pattern::parse(guideline, "*p7"), {.mirror = true});
    std::cout << (found->front().queues | found->back().queues).count() << " queues build it or its mirror image\n";
}

int main() {
    solve_for_score();
    count_perfect_clears();
    study_perfect_clears();
    cover_a_setup();
}

// Prints:
// 20 moves
// 514 of 840
// 16 of 18 tilings are enough
// 64 queues save the T
// IJLO fails
// 3696 queues build it or its mirror image
