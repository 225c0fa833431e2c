// A fill strategy of your own: items ride a belt to the left, and new ones come in on the right.
#include <cellfall/match3.hpp>

#include <iostream>

using namespace cellfall;
using namespace cellfall::match3;

void run_belt(fill_tick& tick, extension_context& /*unused*/) {
    for (const point at : tick.board().area()) {
        tick.move(at, at + left); // does nothing unless the way is free
        if (at.x == tick.board().width() - 1) tick.spawn(at, left);
    }
}

int main() {
    const level factory{.mode = mode::tap, .fill = "belt", .grid = {"12341", "00123"}, .spawns = {4, 4}};
    game current = *game::start(factory, 0, {.fills = {{"belt", run_belt}}});
    if (!current.play({{0, 0}})) return 1;
    std::cout << to_text(current.board()) << '\n';
}

// Prints:
// 12341
// 12344
