// cellfall-tetris on a terminal that reports key releases, and the terminal after each way of ending.
#include "programs/process.hpp"

#include <csignal>

namespace tetris_keyboard_test {
using namespace testing;

const std::string left_down = "\x1b[D";
const std::string left_repeat = "\x1b[1;1:2D";
const std::string left_up = "\x1b[1;1:3D";

std::string stroke(int code) { return "\x1b[" + std::to_string(code) + "u\x1b[" + std::to_string(code) + ";1:3u"; }

/// A game that has been told what its terminal can do.
struct recorded_game {
    terminal_session session;

    explicit recorded_game(terminal_kind kind = terminal_kind::kitty, const std::string& config = "")
        : session("echo '" + config + "' >~/keys; cellfall-tetris --seed 1 --record ~/game --config ~/keys", kind) {
        session.expect("NEXT");
    }

    /// Quits, and returns the recording's actions without their ticks.
    std::string actions() {
        session.type("q");
        session.expect_exit(0);
        std::string text;
        for (const std::string& line : split(read_file(session.home().path("game")), "\n")) {
            if (cellfall::text_tools::is_digit(line[0])) text += line.substr(line.find(' ') + 1) + ", ";
        }
        return text;
    }
};

TEST_CASE("a held key is repeated by the game, and not by the terminal") {
    terminal_session session("cellfall-tetris --rules classic --seed 12345", terminal_kind::kitty);
    session.expect("NEXT");
    session.type(stroke('b') + left_down);
    session.expect(" 00f"); // the I, at the wall

    recorded_game game;
    game.session.type(left_down + left_repeat + left_repeat + left_up + "\x1b[32u\x1b[32;1:2u\x1b[32;1:3u");
    CHECK(game.actions() == "press left, release left, press hard-drop, release hard-drop, ");
}

TEST_CASE("on other terminals keys are tapped") {
    recorded_game game(terminal_kind::plain);
    game.session.type("\x1b[D\x1bODX\x1b[15~\x1b[[A");
    CHECK(game.actions() == "tap left, tap left, tap clockwise, ");
}

TEST_CASE("locks, Shift, the keypad and another alphabet change nothing, and Alt is not the key") {
    recorded_game game;
    game.session.type("\x1b[120;65u\x1b[120;65:3u"       // X with Caps Lock
                      "\x1b[1;129C\x1b[1;129:3C"         // Right with Num Lock
                      "\x1b[122:90;2u\x1b[122;1:3u"      // Z with Shift, which is let go first
                      "\x1b[57417u\x1b[57417;5:3u"       // the keypad's Left, let go with Ctrl down
                      "\x1b[1089::99u\x1b[1089::99;1:3u" // the Cyrillic letter where C is
                      "\x1b[32;3u\x1b[32;3:3u");         // Space with Alt
    CHECK(game.actions() == "press clockwise, release clockwise, press right, release right, press counterclockwise, "
                            "release counterclockwise, press left, release left, press hold, release hold, ");
}

TEST_CASE("an action with two keys is held until both are up, and Shift can be a key") {
    recorded_game game(terminal_kind::kitty, "left = Left J\nhold = Shift");
    game.session.type(left_down + "\x1b[106u" + left_up + "\x1b[57441;2u\x1b[57441;1:3u\x1b[106;1:3u");
    CHECK(game.actions() == "press left, release left, press left, press hold, release hold, release left, ");
}

TEST_CASE("a key does not stick through a pause, a loss of focus or a suspension") {
    recorded_game game;
    game.session.type(left_down + stroke('p') + left_repeat + stroke(27) + left_repeat + "\x1b[O\x1b[I");
    game.session.type("\x1b[C\x1b[122;5u");
    game.session.expect_exit(128 + SIGTSTP);
    game.session.type("fg\n");
    game.session.expect("PAUSED");
    CHECK(game.session.keyboard_flags() == 15);
    CHECK(game.actions() == "press left, release left, press left, release left, press right, release right, ");
}

TEST_CASE("the keypad's Enter starts a game from the menu") {
    terminal_session session("cellfall-tetris", terminal_kind::kitty);
    session.expect("BEST RESULTS");
    session.type(stroke(57414));
    session.expect("NEXT");
    session.type("\x1b[99;5u"); // Ctrl-C
    session.expect_exit(130);
}

TEST_CASE("answers and releases that come late do not reach the shell") {
    terminal_session session("cellfall-tetris --seed 1", terminal_kind::slow_kitty);
    session.expect("NEXT");
    session.answer();
    session.type("\x1b[113u");
    const std::string& sent = session.bytes();
    session.expect_that("a second request", [&] { return sent.find("\x1b[c") != sent.rfind("\x1b[c"); });
    session.type("\x1b[113;1:3u");
    session.answer();
    session.expect_exit(0);
    CHECK_FALSE(session.shows("113"));
    CHECK_FALSE(session.shows("62;22c"));
}

TEST_CASE("the terminal is restored whatever signal ends the game") {
    for (const int number : {SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGILL}) {
        CAPTURE(number);
        recorded_game game;
        game.session.signal(number);
        game.session.expect_exit(number == SIGTERM || number == SIGHUP ? 130 : 128 + number);
    }
    recorded_game game;
    game.session.type("\x1b[92;5u"); // Ctrl and backslash
    game.session.expect_exit(128 + SIGQUIT);
}

TEST_CASE("a replay leaves the keyboard's mode alone") {
    terminal_session session("cellfall-tetris replay 0:0", terminal_kind::kitty);
    session.expect("NEXT");
    CHECK(session.keyboard_flags() == 0);
}

} // namespace tetris_keyboard_test
