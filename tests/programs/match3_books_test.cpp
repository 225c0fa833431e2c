// cellfall-match3 on levels that have a rule book, walls, belts, exits, timers and stars.
#include "programs/process.hpp"

#include <filesystem>
#include <map>
#include <set>

namespace match3_books_test {
using namespace testing;

/// The flare at 2,0 fires when tapped, and wins. Swapping 2,1 with 3,1 instead lets the fuse at 3,0 run out.
const std::string flare_book = R"({"specials": [
    {"name": "flare", "letter": "F", "colored": false, "fires_on": "tap", "effect": [{"rows": 1}]},
    {"name": "fuse", "letter": "U", "timer": 1}],
    "blockers": [{"name": "urn", "hit_by": ["blast"]}]})";

std::string flare_level(const std::string& rules) {
    return R"({"fill": "collapse", "moves": 5, "grid": ["2232", ".1.0"], "items": ["....", "..FU"],
               "blockers": {"urn": ["....", "1..."]}, "stars": [10, 40, 900], "goals": [{"type": "urn", "count": 1},
               {"type": "special", "name": "flare", "count": 1}], "rules": )" +
           rules + "}";
}

TEST_CASE("each built-in book has at least four levels, each with stars and a word about it") {
    std::map<std::string, int> counts;
    const auto listed = run_json("cellfall-match3 levels");
    for (const auto& each : listed["levels"]) {
        ++counts[each["rules"].get<std::string>()];
        CHECK(!each["about"].get<std::string>().empty());
        const std::string played = run_shell("cellfall-match3 replay " + each["name"].get<std::string>()).out;
        CHECK((played.find(", 0 stars") != std::string::npos) == (each["rules"] != "standard"));
    }
    CHECK(counts["standard"] == 10);
    for (const char* book : {"sweets", "palace", "blast"}) CHECK(counts[book] >= 4);
}

TEST_CASE("the example book's levels are sound, and can be won") {
    for (const std::string name : {"woodpile", "apiary"}) {
        const std::string file = CELLFALL_TESTS_DIR "/../examples/match3/garden/" + name + ".json";
        CHECK(run_shell("cellfall-match3 check " + file).out.find("warning") == std::string::npos);
        CHECK(run_json("cellfall-match3 estimate --games 100 " + file)["levels"][0]["wins"] > 50);
    }
}

TEST_CASE("replay reports stars, the ending, a book's specials by name, and timers") {
    const scratch_folder folder;
    const std::string replay = "LC_ALL=C cellfall-match3 replay " + folder.write("level.json", flare_level(flare_book));
    const auto start = run_json(replay);
    CHECK(start["stars"] == 0);
    CHECK(start["ending"].is_null());
    std::set<std::string> items;
    for (const auto& event : start["events"]) items.insert(event.value("item", nlohmann::json()).dump());
    CHECK(items.contains(R"({"color":null,"kind":"flare"})"));
    CHECK(items.contains(R"({"color":0,"kind":"fuse","timer":1})"));
    CHECK(items.contains(R"({"color":1,"kind":"plain"})"));
    CHECK(run_shell(replay).out == "$ $ O $\n#U& F-@1\nScore 0 after 0 moves, 0 stars\n"
                                   "Goal of 1 urn: 1 to go\nGoal of 1 flare fired: 1 to go\n");

    const auto won = run_json(replay + " --script 2,0");
    CHECK(won["ending"] == "won");
    CHECK(won["stars"] == 2);
    CHECK(run_json(replay + " --script 2,1:3,1")["ending"] == "timer");
    CHECK(run_shell(replay + " --script 2,1:3,1").out.find(": lost to a timer, 1 star\n") != std::string::npos);
}

TEST_CASE("every command reads a book from the level's folder") {
    const scratch_folder folder;
    std::filesystem::create_directories(folder.path("pack/books"));
    const std::string level = folder.write("pack/level.json", flare_level(R"("books/mine.json")"));
    CHECK(refusal_of("cellfall-match3 check " + level).find("pack/books/mine.json: cannot read it") !=
          std::string::npos);
    std::ignore = folder.write("pack/books/mine.json", flare_book);
    CHECK(run_json("cellfall-match3 check " + level)["errors"].empty());
    CHECK(run_json("cellfall-match3 solve --beam-width 4 " + level)["script"] == "2,0");
    CHECK(run_json("cellfall-match3 estimate --games 5 " + level)["levels"][0]["wins"] == 5);
    CHECK(run_json("cd " + folder.path("pack") + " && cellfall-match3 replay - --script 2,0 <level.json")["state"] ==
          "won");
}

TEST_CASE("a special is tapped in swap mode, a timer loses the game, and the legend explains both") {
    const scratch_folder folder;
    terminal_session session("cellfall-match3 " + folder.write("level.json", flare_level(flare_book)));
    session.expect("☆☆☆");
    session.type(" l");
    session.expect("Clears a row. Fires on a tap.");
    session.expect("═F═ flare");
    session.expect("░U░ urn            Hit by a blast.");
    session.type("x \x1bOC");
    session.expect("A TIMER RAN OUT");
    session.type("uh");
    session.expect("Try 2,0: pick it twice.");
    session.type(" ");
    session.expect("Pick it again to fire it");
    session.type(" ");
    session.expect("YOU WIN");
    session.expect("★★☆");
    session.type("q");
    session.expect_exit(0);
}

TEST_CASE("axes, walls, belts, exits and a large blocker are drawn in plain ASCII") {
    const scratch_folder folder;
    const std::string level = folder.write("level.json", R"({"rules": "palace", "mode": "tap", "fill": "replace",
        "grid": ["0011", "..23", "..32"], "blockers": {"cupboard": ["....", "4...", "...."]},
        "walls": [[[1, 2], [2, 2]], [[3, 2], [3, 1]]], "belts": [[[2, 1], [3, 1]]], "exits": ["....", "....", "..E."]})");
    terminal_session session("LC_ALL=C NO_COLOR=1 cellfall-match3 " + level);
    session.expect("Press Space to pour");
    session.type(" h");
    session.expect("Try 0,2.");
    for (const char* line : {"2 [ @ ] @ | &   &", "          |    ---", "1  #######  $ > O <", "   ###C4##",
                             "0  #######  O   $", "            V", "    0   1   2   3"}) {
        CAPTURE(session.screen());
        CHECK(session.shows(line));
    }
    CHECK(std::ranges::all_of(session.bytes(), [](char c) { return static_cast<unsigned char>(c) < 0x80; }));
}

TEST_CASE("pieces whose traits are alike still look different") {
    const scratch_folder folder;
    const std::string level = folder.write("level.json", R"({"mode": "tap", "fill": "collapse",
        "rules": {"specials": [{"name": "thin", "letter": "T", "effect": [{"rows": 1}]},
                               {"name": "wide", "letter": "W", "effect": [{"rows": 3}]}],
                  "blockers": [{"name": "pot"}, {"name": "pan"}]},
        "grid": ["00.."], "items": ["TW.."], "blockers": {"pot": ["..1."], "pan": ["...1"]}})");
    CHECK(run_shell("LC_ALL=C cellfall-match3 replay " + level).out.starts_with("@-@W#P#p\n"));
}

TEST_CASE("no control character in a book's names reaches the terminal") {
    const scratch_folder folder;
    const std::string level = folder.write("level.json", R"({"mode": "tap", "moves": 1, "grid": ["00.1", "1100"],
        "rules": {"specials": [{"name": "\u001b]0;b\u0007", "letter": "F", "effect": [{"rows": 1}]}],
                  "blockers": [{"name": "a\u009bb\u202ec", "hit_by": ["blast"]}]},
        "items": ["...F", "...."], "blockers": {"a\u009bb\u202ec": ["..9.", "...."]},
        "goals": [{"type": "a\u009bb\u202ec"}, {"type": "special", "name": "\u001b]0;b\u0007", "count": 9}]})");
    const auto is_clean = [](const std::string& output) {
        return std::ranges::none_of(std::array{"\x1b]0;b", "\a", "\xc2\x9b", "\xe2\x80\xae"},
                                    [&](const char* obeyed) { return output.find(obeyed) != std::string::npos; });
    };
    for (const char* command : {"replay ", "estimate --games 5 ", "solve --beam-width 2 "}) {
        const auto said = run_shell(std::string("cellfall-match3 ") + command + level);
        CHECK(said.out.find("9 ?]0;b? fired") != std::string::npos);
        CHECK(is_clean(said.out + said.err));
    }
    for (const char* command : {"play ", "replay ", "edit "}) {
        terminal_session session(std::string("cellfall-match3 ") + command + level);
        session.expect("a?b?c");
        session.type("l");
        session.expect("Legend");
        session.type("xq");
        session.expect_exit(0);
        CHECK(is_clean(session.bytes()));
    }
}

} // namespace match3_books_test
