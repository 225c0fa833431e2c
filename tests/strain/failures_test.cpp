// Every search, on three threads, with each allocation and each thread start failing in turn.
#include "strain/faults.hpp"
#include "support/testing.hpp"

#include <cellfall/match3/solver.hpp>
#include <cellfall/match3/tuning.hpp>
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/bot_tuner.hpp>
#include <cellfall/tetris/perft.hpp>
#include <cellfall/tetris/solvers.hpp>

#include <functional>
#include <stdexcept>
#include <thread>

namespace failures_test {
using namespace cellfall;

constexpr int threads = 3;

/// The job gives its usual answer, or else the failure. Either way it leaves no thread and no memory behind.
void fail_each_in_turn(const std::function<std::int64_t()>& job) {
    const std::int64_t usual = job();
    for (faults::fuse* const resource : {&faults::thread_start, &faults::allocation}) {
        std::int64_t successes = 0;
        for (bool blown = true; blown; ++successes) {
            const std::int64_t held = faults::blocks_held;
            std::optional<std::int64_t> answer;
            resource->arm(successes);
            try {
                answer = job();
            } catch (const std::bad_alloc&) {
                answer.reset();
            }
            blown = resource->disarm();
            const std::int64_t leaked = faults::blocks_held - held;
            REQUIRE(leaked == 0);
            REQUIRE(faults::threads_running == 0);
            if (answer || !blown || resource == &faults::thread_start) REQUIRE(answer == usual);
        }
        CHECK(successes >= threads);
    }
}

template <search::resumable Search>
Search finished(Search search) {
    search.advance({});
    return search;
}

TEST_CASE("the Tetris beams and the bot") {
    using namespace tetris;
    fail_each_in_turn([] {
        return finished(
                   drop_solver<classic>({}, deal(classic, 1, 4), objective::score, {.width = 200, .threads = threads}))
            .nodes();
    });
    fail_each_in_turn([] {
        return finished(placement_solver<guideline>({.queue = deal(guideline, 1, 4)}, objective::score,
                                                    {.width = 150, .threads = threads}))
            .nodes();
    });
    fail_each_in_turn([] {
        bot_search<guideline> bot({.limit = {12'000}, .ranked_moves = 2, .threads = threads});
        bot.think_about({.queue = deal(guideline, 1, 2)});
        return finished(std::move(bot)).moves()[1].value;
    });
}

TEST_CASE("the exhaustive search, perft, the evaluator and the tuner") {
    using namespace tetris;
    fail_each_in_turn(
        [] { return finished(exhaustive_solver<classic>({}, deal(classic, 12345, 3), threads)).nodes(); });
    fail_each_in_turn([] { return perft(field(), *parse_queue(guideline, "OOOOO"), {.threads = threads}); });
    fail_each_in_turn([] {
        return finished(evaluator<benchmark_rules<6>>(dellacherie, {.games = 4, .threads = threads})).so_far().lines;
    });
    fail_each_in_turn([] {
        return finished(bot_tuner<guideline>({.games = 1, .nodes = 1, .pieces = 1, .threads = threads},
                                             {.settings = {.previews = 0}}))
            .nodes();
    });
}

TEST_CASE("perfect clears") {
    using namespace tetris;
    const field start = parse_field<guideline>("XXXXXXX___/XXXXXXX___/XXXXXXX___/XXXXXXX___")->field();
    for (const clear_goal goal : {clear_goal::count, clear_goal::tilings}) {
        fail_each_in_turn([&] {
            const auto queues = *queue_pattern::parse(guideline, "[TIJL]p4");
            const auto solver =
                finished(*clear_solver<guideline>::create(start, queues, {.goal = goal, .threads = threads}));
            return solver.solved() + (goal == clear_goal::tilings ? finished(solver.minimal()).best().size() : 0);
        });
    }
}

const match3::level ice{.moves = 3, .specials = true, .grid = match3::grid(5, "..I.."), .goals = {{"ice"}}};

TEST_CASE("Match-3 estimates and the solver") {
    using namespace match3;
    fail_each_in_turn([] {
        const estimate_options options{.games = 6, .threads = threads, .on_game = [](const game_summary&) {}};
        return estimate(ice, options, skilled_player(0.7))->score;
    });
    fail_each_in_turn([] { return solve(*game::start(ice), {.width = 8, .threads = threads}).end.score(); });
}

/// Throws on one of the threads that the search started, while the others are busy.
class saboteur {
public:
    void operator()() {
        if (std::this_thread::get_id() != caller_ && !thrown_.exchange(true)) throw std::range_error("sabotage");
        ++busy_;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        --busy_;
    }

    void check(const std::function<void()>& job) {
        CHECK_THROWS_WITH_AS(job(), "sabotage", std::range_error);
        CHECK(busy_ == 0);
    }

private:
    std::thread::id caller_ = std::this_thread::get_id();
    std::atomic<bool> thrown_ = false;
    std::atomic<int> busy_ = 0;
};

TEST_CASE("what a player throws reaches the caller, once every thread has stopped") {
    saboteur own;
    const auto player = [&](const match3::player_view& seen, random_generator& /*random*/) {
        own();
        return seen.move_at(0);
    };
    auto running = *match3::estimator<decltype(player)>::start(ice, {.games = 1'000'000, .threads = threads}, player);
    own.check([&] { running.advance({}); });
}

TEST_CASE("so does what an extension throws") {
    saboteur own;
    const auto count = [&](const auto& /*wave*/, const auto& /*goal*/, auto& /*context*/) {
        own();
        return 0;
    };
    const auto start = *match3::game::start({.grid = match3::grid(6, "......"), .goals = {{"own", 5}}}, 0,
                                            {.goals = {{"own", count}}});
    match3::solver searcher(start, {.width = 100, .threads = threads});
    own.check([&] { searcher.advance({}); });
}

TEST_CASE("and what a bot's evaluation throws") {
    saboteur own;
    tetris::bot_search<tetris::guideline> bot({.limit = {10'000'000}, .threads = threads},
                                              [&](const auto& /*children*/, auto /*worth*/) { own(); });
    own.check([&] { static_cast<void>(bot.suggest(situation_of(tetris::game(1)))); });
}

TEST_CASE("no threads at all is an error") {
    CHECK(testing::message_of(match3::estimate(ice, {.threads = 0})) == "threads: is 0, and must be from 1 to 1024");
}

} // namespace failures_test
