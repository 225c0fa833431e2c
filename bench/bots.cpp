// Children a second: our bot, the bot with another evaluation, and a search that is written on the public parts.
#include <cellfall/search/beam.hpp>
#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/movegen.hpp>

#include <benchmark/benchmark.h>

namespace bench::bots {

using namespace cellfall;
using namespace cellfall::tetris;
using children = child_batch<10, 40>;

/// The middle of a game, with garbage to dig through.
std::vector<situation> positions() {
    std::vector<situation> found;
    for (game played(7); played.pieces() < 60 && played.play(suggest(played, {5000}).value_or(placement{}));) {
        if (played.pieces() % 6 == 0) found.push_back(situation_of(played));
        if (played.pieces() % 6 == 0) played.receive_garbage(4);
    }
    return found;
}

/// Nine built-in features, and one that is counted here: pairs of filled cells side by side.
void evaluate(const children& batch, std::span<std::int64_t> worth) {
    using enum stack_feature;
    constexpr stack_weights weights{{row_transitions, -300}, {column_transitions, -200},
                                    {holes, -400},           {hole_depth, -30},
                                    {height, -100},          {steps, -70},
                                    {t_slot_rows, 1200},     {first_cover, -200},
                                    {ready_rows, 100}};
    const auto sums = measure_stacks<weights.features()>(batch.cells()).weighed(weights);
    lanes<std::uint16_t> pairs{};
    for (int y = 0; y < batch.cells().used_height(); ++y)
        pairs += (batch.cells().row(y) & batch.cells().row(y) >> 1).bit_counts();
    const auto counts = pairs.to_array();
    for (int lane = 0; lane < batch.size(); ++lane)
        worth[static_cast<std::size_t>(lane)] = sums[lane] + 5 * counts[lane];
}

struct own_problem {
    using state = field;
    using move = placement;

    std::vector<piece> queue;
    child_maker<guideline> maker{};

    static state apply(state now, const move& made, int /*depth*/) { return now.lock(made.location), now; }
    static std::int64_t value(const state& /*now*/, int depth) { return depth; }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth == std::ssize(queue)) return;
        for (std::size_t i = 0; i < states.size(); ++i) maker.add_parent(states[i], i);
        maker.expand(queue[static_cast<std::size_t>(depth)], {}, [&](const children& batch) {
            fixed_array<std::int64_t, children::capacity> worth{};
            evaluate(batch, worth.items);
            for (int lane = 0; lane < batch.size(); ++lane) {
                if (out.wants(worth[lane]))
                    out.add(batch.parent(lane), batch.placement(lane), worth[lane], batch.cells().get(lane).hash());
            }
        });
    }
};

template <std::invocable<const situation&> Think>
void count_children(benchmark::State& state, Think think) {
    const std::vector<situation> all = positions();
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] auto round : state) {
        for (const situation& seen : all) nodes += think(seen);
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}

void time_bot(benchmark::State& state, const bot_search<guideline>::evaluation& own) {
    count_children(state, [&](const situation& seen) {
        bot_search<guideline> bot({}, own);
        benchmark::DoNotOptimize(bot.suggest(seen));
        return bot.nodes();
    });
}

void time_own_search(benchmark::State& state) {
    count_children(state, [](const situation& seen) {
        search::beam_search beam(own_problem{seen.queue}, seen.field, {.width = 3000});
        beam.advance({});
        return beam.nodes();
    });
}

const bool registered = (benchmark::RegisterBenchmark("bot/ours", time_bot, nullptr),
                         benchmark::RegisterBenchmark("bot/own-evaluation", time_bot, evaluate),
                         benchmark::RegisterBenchmark("bot/own-search", time_own_search), true);

} // namespace bench::bots
