// A beam search of your own: get near 100 without passing it, in six steps that each add 3 or double.
// 100.
#include <cellfall/core.hpp>
#include <cellfall/search/beam.hpp>

#include <iostream>

using namespace cellfall;

struct countdown {
    using state = int;
    using move = char; // any ordered type

    static state apply(state now, move step, int /*depth*/) { return step == '+' ? now + 3 : 2 * now; }
    static std::int64_t value(state now, int /*depth*/) { return now; }

    static void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        for (std::size_t parent = 0; depth < 6 && parent < states.size(); ++parent) {
            for (const move step : {'+', '*'}) {
                const state child = apply(states[parent], step, depth);
                if (child <= 100 && out.wants(/*rank=*/child))
                    out.add(parent, step, child, /*key=*/mix_bits(static_cast<std::uint64_t>(child)));
            }
        }
    }
};

int main() {
    search::beam_search beam(countdown{}, 1, {.width = 8});
    beam.advance({});
    for (const char step : beam.best_moves()) std::cout << step;
    std::cout << " makes " << beam.best_state() << '\n';
}

// Prints:
// +*+*** makes 88
