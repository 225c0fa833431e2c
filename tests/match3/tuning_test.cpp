// The skill dial, what an estimate says of lost games, and calibrating and tuning.
#include "drawn.hpp"

#include <cellfall/match3/json.hpp>
#include <cellfall/match3/tuning.hpp>

#include <numeric>

namespace tuning_test {
using namespace drawn;

const level frozen{.moves = 12,
                   .specials = true,
                   .grid = rows("....../....../.I..I./....../S....S"),
                   .goals = {{"ice"}, {"color", 15, 0}}};
const level tapped{.mode = mode::tap, .moves = 14, .grid = grid(6, "......"), .goals = {{"color", 14, 1}}};

TEST_CASE("skills 0, 0.5 and 1 are the three players, and those between win more and more") {
    const estimate_options few{.games = 20};
    CHECK(must(estimate(frozen, few, skilled_player(0))) == must(estimate(frozen, few, random_player{})));
    CHECK(must(estimate(frozen, few, skilled_player(0.5))) == must(estimate(frozen, few, greedy_player{})));
    CHECK(must(estimate(frozen, few, skilled_player(1))) == must(estimate(frozen, few, lookahead_player{})));
    for (const level& each : {frozen, tapped}) {
        std::uint64_t weaker = 0;
        for (const double skill : {0.0, 0.2, 0.4, 0.7, 1.0}) {
            const std::uint64_t wins =
                must(estimate(each, {.games = 300, .max_moves = each.moves}, skilled_player(skill))).wins;
            CHECK(wins > std::exchange(weaker, wins));
        }
    }
}

TEST_CASE("a histogram's percentiles are its scores', to four digits") {
    score_histogram scores;
    CHECK(scores.percentile(0.5) == 0);
    for (const std::int64_t score : {30, 10, 20, 123'456}) scores.add(score);
    CHECK(scores.percentile(0) == 10);
    CHECK(scores.percentile(0.5) == 20);
    CHECK(scores.percentile(0.51) == 30);
    CHECK(scores.percentile(1) == 123'400);
}

TEST_CASE("an estimate tells of its games in order, and its findings are those of playing them again") {
    std::vector<game_summary> told;
    const estimate_options options{.games = 120,
                                   .first_game = 7,
                                   .threads = 3,
                                   .on_game = [&](const game_summary& each) { told.push_back(each); }};
    const difficulty found = must(estimate(frozen, options));
    REQUIRE(told.size() == 120);
    difficulty expected;
    expected.blockers_left.resize(30);
    for (std::uint64_t number = 7; const game_summary& each : told) {
        CHECK(each.number == number++);
        game again = must(game::start(frozen, each.seed));
        while (!again.over()) must(again.play(*again.hint()));
        CHECK(each.ending == again.ending());
        CHECK(each.score == again.score());
        ++expected.endings[static_cast<int>(*again.ending())];
        expected.scores.add(again.score());
        if (each.won) expected.winning_scores.add(again.score());
        for (const point at : again.board().with_blocker(blocker_id::ice))
            ++expected.blockers_left.at(static_cast<std::size_t>(at.y * 6 + at.x));
        again.add_moves(2);
        while (!again.over()) must(again.play(*again.hint()));
        expected.near_misses += !each.won && again.state() == game_state::won ? 1U : 0U;
    }
    CHECK(expected.near_misses > 0);
    CHECK(found.near_misses == expected.near_misses);
    CHECK(found.endings == expected.endings);
    CHECK(found.scores == expected.scores);
    CHECK(found.winning_scores == expected.winning_scores);
    CHECK(found.blockers_left == expected.blockers_left);
}

TEST_CASE("an estimate counts the shuffles that a recorder sees") {
    const level cramped{.colors = 6, .moves = 30, .grid = grid(4, "....")};
    std::uint64_t seen = 0;
    for (std::uint64_t number = 0; number < 10; ++number) {
        recorder camera;
        for (game again = must(game::start(cramped, seed_of_game(0, number))); !again.over();)
            must(again.play(*again.hint(), &camera));
        const timeline film = camera.take();
        for (const event& each : film.events()) seen += each.as<events::shuffle>() != nullptr ? 1U : 0U;
    }
    CHECK(seen > 0);
    CHECK(must(estimate(cramped, {.games = 10})).shuffles == seen);
}

TEST_CASE("win rates made at one skill calibrate back to it, and others fit badly") {
    std::vector<observation> seen;
    for (const level& each : {frozen, tapped})
        seen.push_back({each, 2000, must(estimate(each, {.games = 2000, .seed = 9}, skilled_player(0.2))).wins});
    const calibration fit = must(calibrate(seen));
    CHECK(std::abs(fit.skill - 0.2) < 0.05);
    CHECK(fit.error < 2 * fit.chance_error);
    seen[0].wins = 0;
    seen[1].wins = 1400;
    const calibration forced = must(calibrate(seen, {.games = 200}));
    CHECK(forced.error > 3 * forced.chance_error);
}

TEST_CASE("calibrating names a bad observation, and can be stopped") {
    const auto refusal = [](const observation& second, const tuning_options& options = {}) {
        return calibrate(std::vector{observation{tapped, 10, 5}, second}, options).error().message();
    };
    CHECK(refusal({tapped, 10, 11}) == "level 2: has more wins than attempts");
    CHECK(refusal({tapped, 0, 0}) == "level 2: has no attempts");
    CHECK(refusal({{.grid = tapped.grid}, 10, 5}).starts_with("level 2: has no goals"));
    CHECK(refusal({{.goals = tapped.goals}, 10, 5}).starts_with("level 2, grid"));
    CHECK(refusal({tapped, 10, 5}, {.keep_going = [](std::uint64_t /*games*/) { return false; }})
              .ends_with("was stopped"));
    CHECK(!calibrate({}));
}

TEST_CASE("a tuned level meets its target on fresh seeds, and its stars split the wins") {
    for (const double target : {0.3, 0.8}) {
        const tuned_level tuned = must(tune(frozen, target, 0.4));
        level changed = frozen;
        changed.moves = tuned.moves;
        changed.stars = tuned.stars;
        std::vector<double> earning(4);
        const auto count = [&](const game_summary& each) {
            earning.at(static_cast<std::size_t>(each.stars)) += each.won ? 1 : 0;
        };
        const difficulty fresh = must(estimate(changed, {.seed = 5, .on_game = count}, skilled_player(0.4)));
        CHECK(std::abs(fresh.win_rate() - target) < 0.08);
        CHECK(std::abs(fresh.win_rate() - tuned.win_rate) < 0.06);
        CHECK(earning[0] / static_cast<double>(fresh.wins) < 0.02);
        CHECK(std::abs(earning[3] / static_cast<double>(fresh.wins) - 0.17) < 0.08);
    }
}

TEST_CASE(
    "tuning looks far past a level's limit, and keeps its number of stars, which rise even if all wins score alike") {
    const level slow{.moves = 1, .grid = tapped.grid, .goals = {{"color", 150, 0}}, .stars = {1, 2, 3, 4, 5}};
    const tuned_level tuned = must(tune(slow, 0.5, 0, {.games = 100}));
    CHECK(tuned.moves > 100);
    CHECK(tuned.stars.size() == 5);
    const level sure{.mode = mode::tap, .fill = "collapse", .grid = {"1100"}, .goals = {{"score", 40}}};
    CHECK(must(tune(sure, 1)).moves == 2);
    CHECK(must(tune(sure, 1)).stars == std::vector<std::int64_t>{40, 41, 42});
}

TEST_CASE("tuning says why a level cannot meet its target") {
    const auto obstacle = [](std::vector<goal> goals) {
        const tuned_level tuned =
            must(tune({.mode = mode::tap, .fill = "collapse", .grid = {"1100"}, .goals = std::move(goals)}, 0.5));
        CHECK(!tuned.moves);
        return tuned.obstacle;
    };
    CHECK(obstacle({}) == "it has no goals");
    CHECK(obstacle({{"score", 10}}) == "a single move wins 100%");
    CHECK(obstacle({{"score", 40}}) == "one more move than 1 takes it from 0% to 100%");
    CHECK(obstacle({{"score", 50}}) == "even 500 moves win only 0%");
    CHECK(tune(tapped, 1.5).error().message() == "win_rate: must be from 0 to 1");
    CHECK(tune(tapped, 0.5, -1).error().message() == "skill: must be from 0 to 1");
}

TEST_CASE("a level's text takes a new limit and new stars, and keeps all else") {
    const auto retuned = [](std::string_view text) { return must(with_moves_and_stars(text, 25, {100, 2000})); };
    CHECK(retuned("\xEF\xBB\xBF// \"moves\": 1\n{\"Moves\" /* : */ : 9/*x*/, \"grid\": [\"..\"], \"extra\": "
                  "{\"moves\": 3},\n \"stars\": [1, // easy]\n 2]}\n") ==
          "\xEF\xBB\xBF// \"moves\": 1\n{\"Moves\" /* : */ : 25/*x*/, \"grid\": [\"..\"], \"extra\": {\"moves\": 3},\n "
          "\"stars\": [100, // easy]\n 2000]}\n");
    CHECK(retuned("{\r\n\t\"format\": 1,\r\n\t\"grid\": [\"..\"]\r\n}") ==
          "{\r\n\t\"format\": 2,\r\n\t\"moves\": 25,\r\n\t\"stars\": [100, 2000],\r\n\t\"grid\": [\"..\"]\r\n}");
    CHECK(retuned(R"({"grid":[".."],"moves":null,"stars":[]})") == R"({"grid":[".."],"moves":25,"stars":[100, 2000]})");
    CHECK(retuned(R"({"grid":[".."],"stars":[1,2,3]})") == R"({"moves": 25, "grid":[".."],"stars":[100, 2000]})");
    CHECK(must(with_moves_and_stars(R"({"format":1,"moves":1,"grid":[".."]})", 7, {})) ==
          R"({"format":1,"moves":7,"grid":[".."]})");
    CHECK(!with_moves_and_stars("../..", 5, {}));
    CHECK(!with_moves_and_stars(R"({"moves": 3})", 5, {}));
}

} // namespace tuning_test
