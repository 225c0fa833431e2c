// The modes and rule sets of cellfall-tetris, and its menu.
#include "programs/process.hpp"

#include <list>
#include <map>

namespace tetris_modes_test {
using namespace testing;

const std::vector<std::string> every_rules{"guideline", "classic", "league", "nes", "tgm"};

/// Quits, and checks that the recording replays to the result that the game prints.
nlohmann::json quit_and_replay(terminal_session& session) {
    session.type("q");
    session.expect_exit(0);
    const std::string replay = "cellfall-tetris replay --file " + session.home().path("game");
    CHECK(session.shows(split(run_shell(replay).out, "\n").back()));
    return run_json(replay);
}

TEST_CASE("the menu chooses a game, and M returns to it") {
    terminal_session session("cellfall-tetris");
    session.expect("< marathon  >");
    session.type("\x1b[D\x1b[B\x1b[D\x1b[B\x1b[C\x1b[B\x1b[C");
    session.expect("< hard      >");
    session.type("\r");
    session.expect("cellfall tgm");
    session.expect("LEVEL        100");
    session.expect("hard, attack 0");
    session.type("m");
    session.expect("< versus    >");
    session.type("q");
    session.expect_exit(0);
}

TEST_CASE("flags that do not go together are refused") {
    CHECK(refusal_of("cellfall-tetris --rules nes --kicks srs") ==
          "--kicks: is only for the guideline and league rules, not nes");
    CHECK(refusal_of("cellfall-tetris --level 0") ==
          "--level: '0' is not a whole number from 1 to 30, the levels of the guideline rules");
    CHECK(refusal_of("cellfall-tetris --rules nes --level 0").starts_with("this command needs a terminal"));
    CHECK(refusal_of("cellfall-tetris --mode dig --opponent easy") == "--opponent: is only for --mode versus");
    CHECK(refusal_of("cellfall-tetris --rules classic --seed 4000000000").starts_with("--seed: under the classic"));
}

TEST_CASE("the help has only the keys that the rules have") {
    for (const std::string flags : {"guideline", "classic", "league", "nes", "tgm", "guideline --kicks league"}) {
        CAPTURE(flags);
        terminal_session session("cellfall-tetris --rules " + flags);
        session.expect("quit");
        CHECK(session.shows("half turn") == flags.ends_with("league"));
        CHECK(session.shows("hard drop") == (flags != "nes" && flags != "tgm"));
        CHECK(session.shows(" hold") == (flags.starts_with("guideline") || flags == "league"));
    }
}

TEST_CASE("the bot plays every mode under every rule set, and its recordings replay") {
    for (const std::string mode : {"marathon", "sprint", "ultra", "dig", "versus"}) {
        std::list<terminal_session> sessions;
        for (const std::string& rules : every_rules)
            sessions.emplace_back("cellfall-tetris --bot --seed 3 --record ~/game --rules " + rules + " --mode " +
                                  mode);
        for (terminal_session& session : sessions) {
            session.expect("PPS");
            session.expect_gone("PIECES         0");
            CHECK(quit_and_replay(session)["pieces"] > 0);
        }
    }
}

TEST_CASE("a dig ends with its garbage, and counts for a player but not for the bot") {
    const std::string dig = "cellfall-tetris --mode dig --seed 1 --record ~/game";
    const std::string results = ".local/share/cellfall/tetris-results.json";
    terminal_session watched(dig + " --bot");
    watched.expect("LEFT     10 rows");
    watched.expect("FINISHED");
    const nlohmann::json by_bot = quit_and_replay(watched);
    CHECK(by_bot["state"] == "finished");
    CHECK(by_bot["field"].get<std::string>().find('X') == std::string::npos);
    CHECK_FALSE(std::filesystem::exists(watched.home().path(results)));

    const std::map<std::string, std::string> keys{{"left", "\x1b[D"}, {"right", "\x1b[C"}, {"soft-drop", "\x1b[B"},
                                                  {"hard-drop", " "}, {"clockwise", "x"},  {"counterclockwise", "z"},
                                                  {"hold", "c"}};
    terminal_session played(dig);
    played.expect("NEXT");
    for (const std::string& line : split(read_file(watched.home().path("game")), "\n")) {
        if (const auto words = split(line, " "); words.size() == 3 && words[1] == "tap") played.type(keys.at(words[2]));
    }
    played.expect("NEW BEST");
    CHECK(quit_and_replay(played)["field"] == by_bot["field"]);
    CHECK(read_file(played.home().path(results)).find("dig guideline") != std::string::npos);
}

TEST_CASE("in versus the opponent's attacks wait in the meter, rise, and are recorded") {
    terminal_session session("cellfall-tetris --rules league --opponent expert --seed 2 --record ~/game");
    session.expect("█");
    session.type(std::string(30, ' '));
    session.expect("GAME OVER");
    const nlohmann::json replayed = quit_and_replay(session);
    CHECK(replayed["field"].get<std::string>().find("XXXX") != std::string::npos);
    CHECK(replayed["state"] != "playing");
}

/// The command that shows a recording.
std::string replay_of(const scratch_folder& folder, const std::string& lines) {
    return "cellfall-tetris replay --file " + folder.write("game", "cellfall-recording 2\n" + lines);
}

TEST_CASE("in a clear delay the row opens from its middle, and there is no piece") {
    const scratch_folder folder;
    terminal_session session(replay_of(folder, "rules nes\nfield XXXXXX____\nqueue IO\n0 play I:north:8,0\nend 9\n"));
    session.expect("the end");
    session.expect("│==== · · · · · ·====│");
    CHECK_FALSE(session.shows("░"));
}

TEST_CASE("any piece's spin is named, and so are a surge and a perfect clear") {
    const scratch_folder folder;
    terminal_session spun(
        replay_of(folder, "rules league\nfield XXXX__XXXX/XXX__XXXXX\nqueue SO\n0 play S:south:4,1:mini\nend 1\n"));
    for (const char* word : {" S-SPIN", "DOUBLE", "PERFECT CLEAR"}) spun.expect(word);
    terminal_session surged(replay_of(folder, "rules league\nfield XXXXXXXX__\nqueue OI\nback-to-back 1\n"
                                              "back-to-backs 6\n0 play O:north:8,0\nend 1\n"));
    surged.expect("SURGE 6");
}

TEST_CASE("replay gives a script's attack, level and state") {
    const auto spin =
        run_json("cellfall-tetris replay --queue T --field XXXX______/XXX___XXXX/XXXX_XXXXX T:south:4,1:full");
    CHECK(spin["attack"] == 4);
    CHECK(spin["level"] == 1);
    CHECK(spin["state"] == "out_of_pieces");
    CHECK(run_json("cellfall-tetris replay 0:0")["state"] == "playing");
}

} // namespace tetris_modes_test
