// Our bot in a game loop, an evaluation and a search of one's own, and a match between them.
#include <cellfall/search/beam.hpp>
#include <cellfall/tetris/movegen.hpp>
#include <cellfall/tetris/solvers.hpp>

#include <array>
#include <functional>
#include <iostream>

using namespace cellfall;
using namespace cellfall::tetris;

void show(const placement& move, std::int64_t /*value*/, const std::vector<placement>& line) {
    std::cout << (line[0] == move ? "a move and its plan\n" : "?\n");
}

void think(const game& played) {
    bot_search<guideline> bot({.limit = {.time = search::seconds(0.01)}, .ranked_moves = 3});
    bot.think_about(situation_of(played));
    while (!bot.finished()) bot.advance({.time = search::seconds(0.002)}); // once a frame, say
    for (const ranked_move& each : bot.moves()) show(each.move, each.value, each.line);
}

/// One tick of a match against the bot, which plays two pieces a second.
void tick_opponent(game& opponent, game& human) {
    opponent.tick();
    if (opponent.ticks() % 30 != 0 || opponent.phase() != game_phase::falling) return;
    const std::optional<placement> move = suggest(opponent, {.nodes = 1000});
    if (!move) return;
    if (const result<outcome> locked = opponent.play(*move)) {
        for (const int rows : locked->attacks_sent()) human.receive_garbage(rows);
    }
}

/// Two of the built-in features, and one of your own: the cells in the right-hand column.
void judge(const child_batch<10, 40>& children, std::span<std::int64_t> worth) {
    constexpr stack_weights weights{{stack_feature::holes, -900}, {stack_feature::steps, -150}};
    const auto sums = measure_stacks<weights.features()>(children.cells()).weighed(weights);
    lanes<std::uint16_t> blocked{};
    for (int y = 0; y < children.cells().used_height(); ++y) blocked += children.cells().row(y) >> 9;
    const auto counts = blocked.to_array();
    for (int lane = 0; std::int64_t& each : worth) {
        each = sums[lane] - 200 * counts[lane];
        ++lane;
    }
}

struct stacking {
    using state = field;
    using move = placement;

    std::vector<piece> queue;
    child_maker<guideline> maker{};

    static state apply(state now, const move& made, int /*depth*/) {
        now.lock(made.location);
        return now;
    }

    static std::int64_t value(const state& /*now*/, int depth) { return depth; } // of equals, the best ranked

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth == std::ssize(queue)) return;
        for (std::size_t i = 0; i < states.size(); ++i) maker.add_parent(states[i], i);
        maker.expand(queue[static_cast<std::size_t>(depth)], {}, [&](const child_batch<10, 40>& children) {
            std::array<std::int64_t, child_batch<10, 40>::capacity> worth{};
            judge(children, worth);
            for (int lane = 0; lane < children.size(); ++lane) {
                const std::int64_t rank = worth[static_cast<std::size_t>(lane)] + 800LL * children.lines(lane);
                if (out.wants(rank))
                    out.add(children.parent(lane), children.placement(lane), rank, children.cells().get(lane).hash());
            }
        });
    }
};

std::vector<placement> stacker(const situation& seen) {
    search::beam_search beam(stacking{seen.queue}, seen.field, {.width = 4});
    beam.advance({});
    std::vector<placement> line = beam.best_moves();
    line.resize(std::min<std::size_t>(line.size(), 1));
    return line;
}

using player = std::function<versus_moves(const situation&)>;

versus_tally play_pair(const player& first, const player& second) {
    versus_tally tally;
    for (std::uint64_t number = 0; number < 2; ++number) {
        versus_game<guideline> match(/*seed=*/1, number);
        while (!match.over() && match.rounds() < 40)
            match.play_round(first(situation_of(match.game(0))), second(situation_of(match.game(1))));
        tally.add(match.winner());
    }
    return tally;
}

int main() {
    think(game(1));
    game human(1);
    game opponent(1, {.gravity = {}});
    for (int i = 0; i < 300; ++i) tick_opponent(opponent, human);
    std::cout << opponent.pieces() << " pieces in five seconds\n";
    bot_search<guideline> own({.limit = {300}}, judge);
    const auto judging = [&](const situation& seen) { return std::vector{own.suggest(seen).value_or(placement{})}; };
    const versus_tally tally = play_pair(judging, stacker);
    std::cout << tally.wins + tally.losses + tally.draws << " games, " << tally.losses << " lost\n";
}

// Prints:
// a move and its plan
// a move and its plan
// a move and its plan
// 10 pieces in five seconds
// 2 games, 0 lost
