// A move from two clicks, what a game shows beside its board, and a saved game.
#include <cellfall/match3.hpp>
#include <cellfall/match3/json.hpp>

#include <iostream>

using namespace cellfall;
using namespace cellfall::match3;

int main() {
    const level small{
        .moves = 5, .grid = {"312", "231", "123", "001", "120"}, .goals = {{.type = "color", .count = 9}}};
    game current = *game::start(small);
    const point first_click{2, 0};
    const point second_click{2, 1};

    const auto turn = current.play({.from = first_click, .to = second_click}); // a tap has only `from`
    if (!turn) std::cout << turn.error().message() << '\n';
    std::cout << current.score() << " points, " << *current.moves_left() << " moves left, " << current.remaining(0)
              << " to go\n";
    const result<game> loaded = parse_game(to_json(current));

    std::cout << (*loaded == current ? "the same game\n" : "another game\n");
}

// Prints:
// 30 points, 4 moves left, 6 to go
// the same game
