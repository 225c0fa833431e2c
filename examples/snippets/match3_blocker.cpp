// A blocker of your own: chocolate, which eats an item beside it after each turn that does not hit it.
#include <cellfall/match3.hpp>

#include <iostream>

using namespace cellfall;
using namespace cellfall::match3;

void spread(turn_end& turn, extension_context& own) {
    const cell_set items = turn.board.where([](const cell& each) { return each.item.has_value(); });
    const cell_set edible = neighbors(turn.board.with_blocker(turn.self)) & items;
    if (turn.hits > 0 || edible.none()) return;
    cell& eaten = turn.board[edible.nth(own.random.below(edible.count()))];
    eaten.item.reset();
    eaten.set_layers(turn.self, 1);
}

int main() {
    const blocker chocolate{
        .name = "chocolate", .hit_by = {.match_beside = true, .blast = true}, .at_turn_end = spread};
    const level shop{.mode = mode::tap,
                     .grid = {"12300", ".1233"},
                     .goals = {{.type = "chocolate"}},
                     .blockers = {{"chocolate", {".....", "1...."}}}};
    game current = *game::start(shop, 0, {.blockers = {chocolate}});
    if (!current.play({{4, 1}})) return 1;
    std::cout << to_text(current.board()) << '\n' << current.remaining(0) << " to clear\n";
}

// Prints:
// 12342
// BB233
// 2 to clear
