// A slice of time ends within a wave or two, however long a turn is, and slicing changes no answer.
#include "drawn.hpp"

#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/solver.hpp>

#include <atomic>
#include <thread>

namespace slices_test {
using namespace drawn;

/// With so few colours, most turns go on for dozens of waves.
level lively(int side, int moves) {
    return {.colors = 3,
            .fill = "slide",
            .moves = moves,
            .grid = grid(static_cast<std::size_t>(side), std::string(static_cast<std::size_t>(side), '.')),
            .goals = {{"own", 1'000'000}}};
}

/// Its goal counts the waves, and makes each last at least so long.
extensions counting(std::atomic<int>& waves, std::chrono::milliseconds pause = {}) {
    return {.goals = {{"own", [&waves, pause](const auto& /*wave*/, const auto& /*goal*/, auto& /*context*/) {
                           ++waves;
                           std::this_thread::sleep_for(pause);
                           return 1;
                       }}}};
}

template <search::resumable Search>
void finish_in_slices(Search& sliced) {
    while (!sliced.finished()) sliced.advance({.time = search::seconds(0.0002)});
}

TEST_CASE("the solver and its hints pause in the middle of a turn") {
    std::atomic<int> waves = 0;
    solver searcher(must(game::start(lively(32, 50), 1, counting(waves, std::chrono::milliseconds(2)))));
    waves = 0;
    searcher.advance({.time = search::seconds(0.004)});
    CHECK(waves <= 3);
    CHECK(searcher.best({.time = search::seconds(0.004)}).script.empty());
}

TEST_CASE("an estimate pauses while the lookahead player thinks") {
    std::atomic<int> waves = 0;
    auto running =
        must(estimator<lookahead_player>::start(lively(32, 50), {}, {}, counting(waves, std::chrono::milliseconds(0))));
    running.advance({.time = search::seconds(0.001)});
    CHECK(running.nodes() == 0);
    CHECK(waves > 0);
}

TEST_CASE("a search in slices that end within turns gives the answer of a whole one") {
    std::atomic<int> waves = 0;
    level few_moves = lively(18, 2);
    for (std::size_t row = 5; row < few_moves.grid.size(); ++row) few_moves.grid[row] = std::string(18, '#');
    const game start = must(game::start(few_moves, 1, counting(waves)));
    solver sliced(start, {.width = 4, .threads = 3});
    finish_in_slices(sliced);
    const solution whole = solve(start, {.width = 4});
    CHECK(sliced.best().script == whole.script);
    game replayed = start;
    must(play(replayed, whole.script));
    CHECK(replayed == sliced.best().end);
}

TEST_CASE("so does an estimate, which tells of its games in order") {
    std::atomic<int> waves = 0;
    std::vector<std::uint64_t> told;
    const skilled_player player(0.8);
    const auto tell = [&](const game_summary& played) { told.push_back(played.number); };
    auto sliced = must(estimator<skilled_player>::start(lively(24, 1), {.games = 5, .threads = 3, .on_game = tell},
                                                        player, counting(waves)));
    finish_in_slices(sliced);
    CHECK(sliced.so_far() == must(estimate(lively(24, 1), {.games = 5}, player, counting(waves))));
    CHECK(told == std::vector<std::uint64_t>{0, 1, 2, 3, 4});
}

} // namespace slices_test
