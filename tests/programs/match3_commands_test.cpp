// cellfall-match3 as a script uses it.
#include "programs/process.hpp"

#include <set>

namespace match3_commands_test {
using namespace testing;

const std::string pairs = R"({"mode": "tap", "fill": "collapse", "moves": 2, "grid": ["1122", "0003"],
                              "goals": [{"type": "color", "color": 2, "count": 2}]})";

TEST_CASE("levels lists the built-in levels, and each passes check") {
    const auto listed = run_json("cellfall-match3 levels")["levels"];
    REQUIRE(listed.size() >= 8);
    std::string names;
    for (const auto& each : listed) names += " " + each["name"].get<std::string>();
    CHECK(run_json("cellfall-match3 check" + names)["warnings"].empty());
    CHECK(run_shell("cellfall-match3 levels").out.find("cascade     tap   slide") != std::string::npos);
    CHECK(run_shell("cellfall-match3 check 'Jam Jar'").out == "jam-jar: ok\n");
}

TEST_CASE("replay reports the score, the state, the board and the events") {
    const scratch_folder folder;
    const std::string replay = "cellfall-match3 replay " + folder.write("pairs.json", pairs);
    const auto one = run_json(replay + " --script 0,0");
    CHECK(one["score"] == 30);
    CHECK(one["moves"] == 1);
    CHECK(one["state"] == "playing");
    CHECK(one["board"] == nlohmann::json{"___2", "1123"});
    std::set<std::string> kinds;
    for (const auto& event : one["events"]) {
        kinds.insert(event["kind"].get<std::string>());
        for (const char* key : {"wave", "order", "start", "length"}) CHECK(event[key].is_number_integer());
        if (event["kind"] == "match") CHECK(event["cells"] == nlohmann::json{{0, 0}, {1, 0}, {2, 0}});
    }
    CHECK(kinds == std::set<std::string>{"clear", "match", "move", "spawn"});
    CHECK(run_json(replay + " --script '0,0 0,0'")["state"] == "lost");
    CHECK(run_json("echo 2,1 | " + replay + " --file -")["state"] == "won");
    CHECK(run_shell("LC_ALL=C " + replay + " --script 0,0").out ==
          ". . . $\n& & $ O\nScore 30 after 1 move\nGoal of 2 yellow: 2 to go\n");
}

TEST_CASE("flags override the level, and the seed decides the game") {
    const scratch_folder folder;
    const std::string replay = "cellfall-match3 replay " + folder.write("pairs.json", pairs) + " --script 0,0";
    CHECK(run_json(replay + " --move-limit 1")["state"] == "lost");
    CHECK(run_json(replay + " --gravity up")["board"] == nlohmann::json{"1122", "___3"});
    CHECK(run_json(replay + " --fill replace")["board"].dump().find('_') == std::string::npos);
    CHECK(refusal_of(replay + " --colors 2").find("has colour") != std::string::npos);
    CHECK(run_json("cellfall-match3 replay --seed 1") == run_json("cellfall-match3 replay meadow --seed 1"));
    CHECK(run_json("cellfall-match3 replay --seed 1")["board"] != run_json("cellfall-match3 replay --seed 2")["board"]);
}

TEST_CASE("check reports a bad file, and still does the rest") {
    const scratch_folder folder;
    const std::string bad = folder.write("bad.txt", "....\n...\n");
    const std::string doubtful =
        folder.write("doubtful.json", R"({"grid": ["....", "....", "...."], "goals": [{"type": "ice"}]})");
    const auto checked = run_shell("cellfall-match3 check " + bad + " " + doubtful + " meadow");
    CHECK(checked.status == 2);
    CHECK(checked.err.starts_with("cellfall-match3: " + bad + ", grid, row 2: has 3 cells"));
    CHECK(checked.out.starts_with("warning: " + doubtful + ", goals, goal 1: "));
    CHECK(checked.out.ends_with("meadow: ok\n"));
    CHECK(run_json("cellfall-match3 check " + doubtful)["warnings"].size() == 1);
}

TEST_CASE("bad input gets one line that names the cause and the place") {
    CHECK(refusal_of("cellfall-match3 replay medow")
              .starts_with("'medow' is neither a file nor a built-in level: meadow, "));
    CHECK(refusal_of("cellfall-match3 check absent.json").starts_with("absent.json: cannot read it"));
    CHECK(refusal_of("echo '{\"mvoes\": 1}' | cellfall-match3 check -") ==
          "standard input, line 1: the key 'mvoes' is unknown: did you mean 'moves'?");
    CHECK(refusal_of("cellfall-match3 replay --script 4,4").starts_with("--script, move 1: 4,4 cannot be played"));
    CHECK(refusal_of("cellfall-match3 replay - --file -").starts_with("standard input can hold"));
    CHECK(refusal_of("cellfall-match3 --fill sink").starts_with("--fill: 'sink' is not one of"));
    CHECK(refusal_of("cellfall-match3 edit").starts_with("edit needs a FILE"));
    CHECK(refusal_of("cellfall-match3 play").starts_with("this command needs a terminal"));
}

} // namespace match3_commands_test
