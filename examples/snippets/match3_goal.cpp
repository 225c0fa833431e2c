// A goal of your own: set off chains of three waves.
#include <cellfall/match3.hpp>

#include <iostream>

using namespace cellfall::match3;

int count_chain(const wave_view& wave, const goal& /*unused*/, extension_context& /*unused*/) {
    return wave.number == 3 ? 1 : 0;
}

int main() {
    const level dominoes{.grid = grid(8, "........"), .goals = {{.type = "chain", .count = 2}}};
    game current = *game::start(dominoes, 1, {.goals = {{"chain", count_chain}}});
    while (const auto next = current.hint()) {
        if (!current.play(*next)) return 1;
    }
    std::cout << "won in " << current.moves_made() << " moves\n";
}

// Prints:
// won in 9 moves
