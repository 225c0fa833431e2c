// cellfall-match3's estimate and solve commands, and what they say of the built-in levels.
#include "programs/process.hpp"

#include <map>
#include <utility>
#include <vector>

namespace match3_analysis_test {
using namespace testing;

nlohmann::json estimated(const std::string& arguments) {
    return run_json("cellfall-match3 estimate " + arguments)["levels"];
}

std::vector<std::string> built_in_names() {
    const auto listed = run_json("cellfall-match3 levels");
    std::vector<std::string> names;
    for (const auto& each : listed["levels"]) names.push_back(each["name"].get<std::string>());
    return names;
}

TEST_CASE("an estimate is the same on any number of threads, and ranges of games add up") {
    const auto whole = estimated("citadel --games 200 --threads 1")[0];
    CHECK(whole == estimated("citadel --games 200 --threads 3")[0]);
    CHECK(whole != estimated("citadel --games 200 --seed 1")[0]);
    const auto first = estimated("citadel --games 70")[0];
    const auto rest = estimated("citadel --games 130 --first-game 70")[0];
    for (const char* key : {"games", "wins", "moves_played", "waves", "failed_starts", "total_score"})
        CHECK(first[key].get<int>() + rest[key].get<int>() == whole[key]);
    for (const char* key : {"moves_needed", "goal_failures"}) {
        std::vector<int> sum(whole[key].size());
        for (const auto& part : {first[key], rest[key]}) {
            for (std::size_t i = 0; i < part.size(); ++i) sum.at(i) += part[i].get<int>();
        }
        CHECK(nlohmann::json(sum) == whole[key]);
    }
}

TEST_CASE("the suggested move limit is the least that reaches the target") {
    const int moves = estimated("jam-jar --games 200 --target-win-rate 0.7")[0]["suggested_moves"];
    CHECK(estimated("jam-jar --games 200 --move-limit " + std::to_string(moves))[0]["wins"] >= 140);
    CHECK(estimated("jam-jar --games 200 --move-limit " + std::to_string(moves - 1))[0]["wins"] < 140);
    CHECK(estimated("quarry --games 20 --move-limit 1")[0]["suggested_moves"].is_null());
}

TEST_CASE("an estimate is put in words, and one bad file does not stop the rest") {
    const scratch_folder folder;
    const std::string sure = folder.write("sure.json", R"({"mode": "tap", "fill": "collapse", "moves": 1,
        "grid": ["1100"], "goals": [{"type": "score", "count": 40}]})");
    const std::string open = folder.write("open.json", R"({"mode": "tap", "fill": "collapse", "grid": ["1100"]})");
    const auto said = run_shell("LC_ALL=C cellfall-match3 estimate --games 100 absent.json " + sure + " " + open);
    CHECK(said.status == 2);
    CHECK(said.err.starts_with("cellfall-match3: absent.json: cannot read it"));
    CHECK(said.out.starts_with(sure + ": won 0% +- 4 of the time, and 2 moves would make it 50%\n"));
    CHECK(said.out.find("2  100%  " + std::string(40, '-') + "\n") != std::string::npos);
    CHECK(said.out.find("fails in 100% of games") != std::string::npos);
    CHECK(said.out.find(open + ": no goals, and a mean score of 40\n") != std::string::npos);
    CHECK(refusal_of("cellfall-match3 estimate meadow --games 0").starts_with("--games: '0' is not"));
    CHECK(refusal_of("cellfall-match3 estimate meadow --target-win-rate 50").starts_with("--target-win-rate: '50'"));
}

TEST_CASE("an estimate says when it has cut games short") {
    CHECK(estimated("quarry --games 20")[0]["cut_short"] == 0);
    CHECK(estimated("quarry --games 20 --max-moves 2")[0]["cut_short"] == 20);
    CHECK(
        run_shell("cellfall-match3 estimate quarry --games 20 --max-moves 2").out.find("cut short in 100% of games") !=
        std::string::npos);
}

TEST_CASE("each book's built-in levels rise in difficulty, and better players win them more often") {
    std::map<std::string, double> easier;
    const auto listed = run_json("cellfall-match3 levels");
    for (const auto& each : listed["levels"]) {
        const auto name = each["name"].get<std::string>();
        CAPTURE(name);
        const double greedy = estimated(name + " --games 1000")[0]["win_rate"];
        CHECK(greedy < std::exchange(easier.try_emplace(each["rules"], 1.1).first->second, greedy));
        CHECK(estimated(name + " --games 100 --player random")[0]["win_rate"] < greedy);
        CHECK(estimated(name + " --games 40 --player lookahead")[0]["win_rate"] >= greedy);
    }
}

TEST_CASE("solve wins every built-in level, on any number of threads alike, and replay agrees") {
    for (const std::string& name : built_in_names()) {
        CAPTURE(name);
        const std::string solve = "cellfall-match3 solve " + name + " --seed 4 --beam-width 100 --threads ";
        const auto found = run_json(solve + "1");
        CHECK(found["script"] == run_json(solve + "3")["script"]);
        const auto seen = run_json("cellfall-match3 replay " + name + " --seed 4 --script " + found["script"].dump());
        CHECK(seen["state"] == "won");
        for (const char* key : {"state", "score", "moves"}) CHECK(found[key] == seen[key]);
    }
    CHECK(run_shell("cellfall-match3 solve --beam-width 5").out.find(": won\nScript: ") != std::string::npos);
    CHECK(refusal_of("cellfall-match3 solve --beam-width 32769") ==
          "--beam-width: is 32,769, and the most that fits in memory for meadow is 32,768");
    CHECK(refusal_of("cellfall-match3 solve --beam-width 0").starts_with("--beam-width: '0' is not"));
}

TEST_CASE("both show their progress, and after Ctrl-C the result so far") {
    terminal_session estimating("cellfall-match3 estimate quarry --games 1000000000 --threads 1");
    estimating.expect("of 1,000,000,000 games");
    estimating.type("\x03");
    estimating.expect("The greedy player played");
    estimating.expect_exit(0);

    terminal_session solving("cellfall-match3 solve cascade --time 1000 --threads 1");
    solving.expect(" s, width ");
    solving.type("\x03");
    solving.expect("Script: ");
    solving.expect_exit(0);
}

TEST_CASE("the editor's estimate follows the level as it changes") {
    const scratch_folder folder;
    const std::string path = folder.write("sure.json", R"({"mode": "tap", "fill": "collapse", "moves": 1,
        "grid": ["1100"], "goals": [{"type": "score", "count": 40}]})");
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("Greedy play: won 0%");
    session.type("+");
    session.expect("Greedy play: won 100%");
    session.type("qq");
    session.expect_exit(0);
}

} // namespace match3_analysis_test
