// Random play of Match-3, on each back end and on a plain array, and a level's estimate.
#include "array_match3.hpp"
#include "backends.hpp"

#include <cellfall/match3.hpp>
#include <cellfall/match3/estimate.hpp>

namespace bench::match3_play {

using namespace cellfall;
using namespace cellfall::match3;
using benchmark::Counter;
using benchmark::State;

level square(std::size_t side, int colors, mode played = mode::swap) {
    return {.mode = played, .colors = colors, .grid = grid(side, std::string(side, '.'))};
}

level timed_level() {
    return {.colors = 5,
            .fill = "slide",
            .moves = 25,
            .specials = true,
            .grid = {".#.....#.", ".........", ".........", "..I...I..", "....#....", "..I...I..", ".........",
                     "SS.....SS", "SSS...SSS"},
            .goals = {{"stone"}, {"ice"}, {.type = "color", .count = 60, .color = 0}}};
}

/// An iteration is a move.
void report(State& state, std::int64_t waves) {
    state.counters["moves"] = {1, Counter::kIsIterationInvariantRate};
    state.counters["waves"] = {static_cast<double>(waves), Counter::kAvgIterations};
}

/// A game that ends is started again, and that is timed too.
template <backend Backend>
void play_randomly(State& state, const level& source) {
    basic_game<Backend> current = *basic_game<Backend>::start(source, 1);
    random_generator random(2);
    std::int64_t waves = 0;
    for ([[maybe_unused]] auto round : state) {
        if (current.over()) current = *current.restarted(random.next());
        waves += current.play(current.move_at(random.below(current.move_count())))->waves;
    }
    report(state, waves);
}

void play_baseline(State& state) {
    plain_array::game current(1);
    std::int64_t waves = 0;
    for ([[maybe_unused]] auto round : state) waves += current.play_random();
    benchmark::DoNotOptimize(current.score());
    report(state, waves);
}

void estimate_timed_level(State& state) {
    for ([[maybe_unused]] auto round : state) {
        const difficulty found =
            *estimate(timed_level(), {.games = 10'000, .threads = static_cast<int>(state.range())});
        state.counters["moves"] = {static_cast<double>(found.moves_played), Counter::kIsIterationInvariantRate};
        state.counters["win_rate"] = found.win_rate();
    }
}

void add_cases() {
    benchmark::RegisterBenchmark("match3/9x9/array", play_baseline);
    for (const auto& each :
         {std::pair("9x9", square(9, 6)), std::pair("16x16", square(16, 6)), std::pair("32x32", square(32, 6)),
          std::pair("slide", timed_level()), std::pair("tap", square(9, 5, mode::tap))}) {
        add_for_each_backend(std::string("match3/") + each.first, [each]<backend Backend>(Backend, State& state) {
            play_randomly<Backend>(state, each.second);
        });
    }
    benchmark::RegisterBenchmark("match3/estimate", estimate_timed_level)
        ->ArgName("threads")
        ->DenseRange(1, 2)
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
}

const bool registered = (add_cases(), true);

} // namespace bench::match3_play
