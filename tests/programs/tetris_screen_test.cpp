// cellfall-tetris as a player uses it.
#include "programs/process.hpp"

#include <csignal>

namespace tetris_screen_test {
using namespace testing;

const std::string classic_play = "cellfall-tetris play --rules classic --seed 12345";

TEST_CASE("a classic game is played, paused, restarted and lost") {
    terminal_session session(classic_play);
    session.expect("NEXT");
    // Two I pieces and an L leave one gap in the bottom row.
    session.type("\x1bOD\x1bOD\x1bOD \x1bOC x\x1bOC\x1bOC\x1bOC\x1bOC ");
    session.expect("PIECES         3");
    session.type("b");
    session.expect("FIELD BITBOARD");
    session.expect(" 2ff ");
    session.type("bp");
    session.expect("PAUSED");
    session.type("r");
    session.expect("PIECES         0");
    session.type(std::string(30, ' '));
    session.expect("GAME OVER");
    CHECK_MESSAGE(session.bytes().find("\x1b[2J") == session.bytes().rfind("\x1b[2J"), "the screen is wiped only once");
    session.type("q");
    session.expect_exit(0);
}

TEST_CASE("a guideline game holds, is recorded, and replays to the same score") {
    const scratch_folder folder;
    terminal_session session("cellfall-tetris --seed 1 --level 2 --record " + folder.path("game.txt"));
    session.expect("HOLD");
    session.type("c\x1bOD x  ");
    session.expect("PIECES         3");
    session.type("q");
    session.expect("with 3 pieces");
    const auto replayed = run_json("cellfall-tetris replay --file " + folder.path("game.txt"));
    session.expect("Score " + replayed["score"].dump() + ":");
    CHECK(replayed["field"].get<std::string>().find('S') == std::string::npos);
    session.type("cellfall-tetris replay --speed 20 --file " + folder.path("game.txt") + "\n");
    session.expect("move 3 of 3");
}

TEST_CASE("quitting at once does not record over an earlier game") {
    const scratch_folder folder;
    const std::string path = folder.write("kept.txt", "an earlier game");
    terminal_session session("cellfall-tetris --record " + path);
    session.expect("HOLD");
    session.type("q");
    session.expect("with 0 pieces");
    CHECK(read_file(path) == "an earlier game");
}

TEST_CASE("a spin gets its words") {
    terminal_session session(
        "cellfall-tetris replay --queue T --field XXXX______/XXX___XXXX/XXXX_XXXXX T:south:4,1:full");
    session.expect("T-SPIN");
    session.expect("DOUBLE");
    session.expect("1,200");
}

TEST_CASE("the terminal is restored after Ctrl-Z and Ctrl-C") {
    terminal_session session(classic_play);
    session.expect("NEXT");
    session.type("\x1a");
    session.expect_exit(128 + SIGTSTP);
    session.type("fg\n");
    session.expect("NEXT");
    session.type("\x03");
    session.expect_exit(130);
}

TEST_CASE("a small window gets a message, and the game waits") {
    terminal_session session(classic_play);
    session.expect("NEXT");
    session.resize(60, 15);
    session.expect("it is 60x15 and needs 80x24");
    session.resize(100, 30);
    session.expect("PAUSED");
}

TEST_CASE("a replay pauses, steps, and runs to its end") {
    terminal_session session("cellfall-tetris replay --speed 0.1 --file " + data_path("classic/record-script.txt"));
    session.expect("move 0 of 112");
    session.type("\x1bOC\x1bOC\x1bOC\x1bOD");
    session.expect("move 2 of 112, speed 0.1, paused");
    session.type("++++++++++ ");
    session.expect("the end");
    session.expect("SCORE         58");
    session.type("q");
    session.expect_exit(0);
}

} // namespace tetris_screen_test
