// Match-3: estimates of the built-in levels, and random play on each back end and on a plain array.
#include "array_match3.hpp"
#include "backends.hpp"

#include <cellfall/match3.hpp>
#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/json.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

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

/// An iteration is 1,000 games, with the dealing of their starts.
template <player Player>
void estimate_level(State& state, const level& source) {
    for ([[maybe_unused]] auto round : state) {
        const difficulty found = *estimate(source, {.games = 1000}, Player{});
        const auto time_for = Counter::kIsIterationInvariantRate | Counter::kInvert;
        state.counters["a_move"] = {static_cast<double>(found.moves_played), time_for};
        state.counters["a_wave"] = {static_cast<double>(found.waves), time_for};
        state.counters["win_rate"] = found.win_rate();
    }
}

void add_level(const std::string& name, const level& source) {
    benchmark::RegisterBenchmark(("match3/greedy/" + name).c_str(), estimate_level<greedy_player>, source)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("match3/random/" + name).c_str(), estimate_level<random_player>, source)
        ->Unit(benchmark::kMillisecond);
}

/// Their files have names such as 07-quarry.json.
void add_built_in_levels() {
    const std::filesystem::directory_iterator folder(CELLFALL_LEVELS_DIR);
    for (const std::filesystem::path& path : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        std::ifstream file(path);
        level source = *parse_level(std::string(std::istreambuf_iterator<char>(file), {}));
        const std::string name = path.stem().string().substr(3);
        add_level(name, source);
        if (name != "quarry") continue;
        source.rules = {.extends = "standard",
                        .specials = {{.name = "fish", .made_by = {{"XX", "XX"}}, .effect = {{.seek = 1}}}}};
        add_level("quarry-with-fish", source);
    }
}

void add_cases() {
    add_built_in_levels();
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
