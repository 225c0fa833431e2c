// The players, and what an estimate makes of their games.
#include "drawn.hpp"

#include <cellfall/match3/estimate.hpp>

#include <numeric>

namespace estimate_test {
using namespace drawn;

const grid open_cells(7, ".......");
const level reds{.moves = 10, .specials = true, .grid = open_cells, .goals = {{"color", 20, 0}, {"score", 10}}};

std::vector<level> varied_levels() {
    const grid middle = rows("......./......./..121../..2.2../..121../......./.......");
    return {{.moves = 16, .specials = true, .grid = open_cells, .goals = {{"ice"}}, .ice = middle},
            {.fill = "slide", .moves = 8, .specials = true, .grid = open_cells, .goals = {{"stone"}}, .stone = middle},
            {.moves = 10, .grid = open_cells, .goals = {{"jelly"}}, .jelly = middle},
            {.moves = 10,
             .specials = true,
             .grid = open_cells,
             .goals = {{"collect", 2}},
             .items = rows("..C.C../......./......./......./......./......./.......")},
            {.mode = mode::tap,
             .moves = 18,
             .specials = true,
             .grid = open_cells,
             .goals = {{"color", 18, 0}, {"color", 18, 1}}}};
}

TEST_CASE("greedy beats random, and lookahead does at least as well") {
    for (const level& each : varied_levels()) {
        CAPTURE(each.goals[0].type);
        const estimate_options options{.games = 200, .max_moves = each.moves};
        const std::uint64_t random = must(estimate(each, options, random_player{})).wins;
        const std::uint64_t greedy = must(estimate(each, options, greedy_player{})).wins;
        const std::uint64_t lookahead = must(estimate(each, options, lookahead_player{})).wins;
        CHECK(greedy > random);
        CHECK(lookahead >= greedy);
    }
}

TEST_CASE("greedy beats random on a tap level whose ice can be reached only by stirring the board") {
    const level chequer{
        .mode = mode::tap,
        .colors = 6,
        .fill = "slide",
        .moves = 110,
        .specials = true,
        .grid = rows(".#.....#./........./........./........./....#..../.I.I.I.I./I.I.I.I.I/.I.I.I.I./I.I.I.I.I"),
        .goals = {{"ice"}}};
    const estimate_options options{.games = 1500, .max_moves = chequer.moves};
    const difficulty random = must(estimate(chequer, options, random_player{}));
    CHECK(must(estimate(chequer, options, greedy_player{})).win_rate() > random.interval().high);
}

TEST_CASE("a falling blocker of one's own is brought to an exit as often as a collectible is") {
    const grid top = rows("..C.C../......./......./......./......./......./.......");
    const level built_in{.moves = 10, .specials = true, .grid = open_cells, .goals = {{"collect", 2}}, .items = top};
    level own{.moves = 10,
              .specials = true,
              .grid = open_cells,
              .goals = {{"nut"}},
              .blockers = {{"nut", rows("..1.1../......./......./......./......./......./.......")}}};
    const difficulty expected = must(estimate(built_in, {.games = 300}));
    CHECK(expected.wins > 2 * must(estimate(built_in, {.games = 300}, random_player{})).wins);
    const extensions in_code{.blockers = {{.name = "nut", .falls = true, .hit_by = {.exit = true}}}};
    CHECK(must(estimate(own, {.games = 300}, greedy_player{}, in_code)) == expected);
    own.rules = {.extends = "standard", .blockers = {{.name = "nut", .falls = true, .hit_by = {.exit = true}}}};
    CHECK(must(estimate(own, {.games = 300})) == expected);
}

TEST_CASE("the hint stops a timer that is running out, before it serves the goal") {
    level timed{.colors = 5, .grid = rows("0010/2343/3424/1121"), .goals = {{.type = "color", .count = 6, .color = 0}}};
    CHECK(must(game::start(timed)).hint() == move{{2, 3}, {3, 3}});
    timed.rules = {.specials = {{.name = "fuse", .letter = 'T', .timer = 2}}};
    timed.items = rows("..../..../..../T...");
    CHECK(must(game::start(timed)).hint() == move{{2, 0}, {3, 0}});
}

TEST_CASE("what a player imagines owes nothing to the real generator or the listed spawns") {
    const auto imagined = [](std::uint64_t real_seed, int spawn, std::uint64_t seed) {
        const game real =
            must(game::start({.grid = rows("312/231/123/001/120"), .spawns = std::vector(9, spawn)}, real_seed));
        sandbox trial = player_view(real).imagine(seed);
        must(trial.play({{2, 0}, {2, 1}}));
        return to_text(trial.view().board());
    };
    CHECK(imagined(1, 3, 5) == imagined(2, 4, 5));
    CHECK(imagined(1, 3, 5) != imagined(1, 3, 6));
}

TEST_CASE("threads, slices and split ranges give the same answer") {
    const difficulty whole = must(estimate(reds, {.games = 300, .seed = 4}, random_player{}));
    CHECK(must(estimate(reds, {.games = 300, .seed = 4, .threads = 3}, random_player{})) == whole);
    CHECK(must(estimate(reds, {.games = 300, .seed = 5}, random_player{})) != whole);

    auto sliced =
        must(estimator<random_player>::start(reds, {.games = 200, .first_game = 100, .seed = 4, .threads = 2}));
    sliced.advance({.nodes = 7});
    CHECK(sliced.nodes() == 7);
    while (!sliced.finished()) sliced.advance({.nodes = 50});
    difficulty parts = must(estimate(reds, {.games = 100, .seed = 4}, random_player{}));
    parts += sliced.so_far();
    CHECK(parts == whole);
}

TEST_CASE("an estimate's game can be played again from its seed") {
    game current = must(game::start(reds, seed_of_game(9, 42)));
    while (!current.over()) must(current.play(*current.hint()));
    CHECK(must(estimate(reds, {.games = 1, .first_game = 42, .seed = 9})).score == current.score());
}

TEST_CASE("the suggested limit is the least that gives the target") {
    const difficulty found = must(estimate(reds, {.games = 400}));
    CHECK(std::accumulate(found.moves_needed.begin(), found.moves_needed.begin() + 11, std::uint64_t{0}) == found.wins);
    CHECK(found.goal_failures[0] == found.games - found.wins);
    CHECK(found.goal_failures[1] == 0);
    level changed = reds;
    changed.moves = found.suggested_moves(0.95);
    REQUIRE(changed.moves > reds.moves);
    CHECK(must(estimate(changed, {.games = 400})).win_rate() >= 0.95);
    --*changed.moves;
    CHECK(must(estimate(changed, {.games = 400})).win_rate() < 0.95);
    CHECK(!must(estimate(reds, {.games = 400, .max_moves = 10})).suggested_moves(0.95));
}

TEST_CASE("the interval is Wilson's") {
    const rate_interval some = difficulty{.games = 263, .wins = 81}.interval();
    CHECK(std::abs(some.low - 0.2553) < 0.0001);
    CHECK(std::abs(some.high - 0.3662) < 0.0001);
    CHECK(difficulty{.games = 20}.interval().low == 0);
    CHECK(std::abs(difficulty{.games = 20}.interval().high - 0.1611) < 0.0001);
}

TEST_CASE("levels with no move limit, or no goals, still end") {
    const difficulty endless = must(estimate({.grid = open_cells}, {.games = 3}));
    CHECK(endless.cut_short == 3);
    CHECK(endless.moves_played == 3 * 200);
    CHECK(endless.wins == 3);
    const difficulty hopeless =
        must(estimate({.grid = open_cells, .goals = {{"collect", 1}}}, {.games = 3, .max_moves = 30}));
    CHECK(hopeless.moves_played == 3 * 30);
    CHECK(hopeless.goal_failures[0] == 3);
    CHECK(hopeless.wins == 0);
}

TEST_CASE("each game has a fresh copy of the user's player, and the caller can stop") {
    auto counting = [turn = 0](const player_view& seen, random_generator& /*unused*/) mutable {
        return seen.move_at(turn++ % seen.move_count());
    };
    CHECK(must(estimate(reds, {.games = 50, .threads = 2}, counting)) == must(estimate(reds, {.games = 50}, counting)));
    const auto stop = [](const difficulty& so_far) { return so_far.games == 0; };
    CHECK(must(estimate(reds, {.games = 1'000'000'000}, greedy_player{}, {}, stop)).games < 1'000'000'000);
}

TEST_CASE("a bad level or option is an error") {
    const level seldom{.mode = mode::tap, .colors = 8, .min_group = 4, .grid = {"...."}};
    const std::uint64_t failed = must(estimate(seldom, {.games = 100, .max_moves = 1})).failed_starts;
    CHECK_MESSAGE((failed > 0 && failed < 100), "but a level that starts from only some seeds is played");
    CHECK(message_of(estimate({})) == "grid: is missing or empty: a level needs one");
    CHECK(message_of(estimate(reds, {.threads = 0})) == "threads: is 0, and must be from 1 to 1024");
}

} // namespace estimate_test
