// cellfall-match3 as a player and a level designer use it.
#include "programs/process.hpp"

#include <cellfall/core/utf8.hpp>

#include <csignal>

namespace match3_screen_test {
using namespace testing;

/// Swapping the one green item to the right wins. The same swap in the row above loses.
const std::string one_move = R"({"name": "One\u001b[2Jmove", "fill": "collapse", "moves": 1, "grid": ["2232", "0010"],
                                 "goals": [{"type": "color", "color": 0, "count": 3}]})";

const std::string arrow_down = "\x1bOB";
const std::string arrow_right = "\x1bOC";

/// The column and line of a character that is on the screen.
cellfall::point place_of(const terminal_session& session, char32_t character) {
    const auto at = static_cast<int>(cellfall::text_tools::decode_utf8(session.screen()).find(character));
    REQUIRE(at >= 0);
    return {at % 81, at / 81};
}

void drag(const terminal_session& session, cellfall::point from, cellfall::point to) {
    using cellfall::text_tools::join;
    session.type(join("\x1b[<0;", from.x + 1, ';', from.y + 1, "M\x1b[<0;", to.x + 1, ';', to.y + 1, 'm'));
}

std::string square_grid(int side) {
    std::string rows;
    for (int y = 0; y < side; ++y) rows += std::string(static_cast<std::size_t>(side), '.') + "\n";
    return rows;
}

TEST_CASE("a level is poured, lost, undone and won from the keyboard") {
    const scratch_folder folder;
    terminal_session session("cellfall-match3 " + folder.write("level.json", one_move));
    session.expect("Press Space to pour");
    session.expect("One?[2Jmove");
    CHECK(!session.shows("♣"));
    session.type(" ");
    session.expect("♣");
    session.type(" " + arrow_down);
    session.expect("the swap makes no match");
    session.type("\x1bOA " + arrow_right);
    session.expect("OUT OF MOVES");
    session.type("u");
    session.expect_gone("OUT OF MOVES");
    session.type("h");
    session.expect("Try 2,0:3,0.");
    session.type(" " + arrow_right);
    session.expect("YOU WIN");
    session.type("r");
    session.expect("Press Space to pour");
    session.type("q");
    session.expect_exit(0);
}

TEST_CASE("the mouse swaps by two clicks, and by a drag") {
    const scratch_folder folder;
    terminal_session session("cellfall-match3 " + folder.write("level.json", one_move));
    session.expect("Press Space to pour");
    session.type(" h");
    session.expect("Try");
    session.expect("♣");
    const cellfall::point green = place_of(session, U'♣');
    session.click(green.x, green.y);
    session.click(green.x + 4, green.y);
    session.expect("YOU WIN");
    session.type("u");
    session.expect_gone("YOU WIN");
    drag(session, green, green + cellfall::point{4, 0});
    session.expect("YOU WIN");
    session.type("\x03");
    session.expect_exit(130);
}

TEST_CASE("tap mode is played, its fill is changed, and the next level follows") {
    terminal_session session("cellfall-match3 play cascade --seed 1 --move-limit 1");
    session.expect("Press Space to pour");
    session.type(" f");
    session.expect("The board now fills by flow.");
    session.type("h ");
    session.expect("OUT OF MOVES");
    session.type("n");
    session.expect("Jam Jar");
    session.type("\x1a");
    session.expect_exit(128 + SIGTSTP);
    session.type("fg\nq");
    session.expect("Jam Jar. Score 0");
    session.expect_exit(0);
}

TEST_CASE("without UTF-8 or colour, the game is plain ASCII") {
    const scratch_folder folder;
    terminal_session session("LC_ALL=C NO_COLOR=1 cellfall-match3 " + folder.write("level.json", one_move));
    session.expect("Press Space to pour");
    session.type(" ");
    session.expect("@   @   &   @");
    session.expect("[ O ]");
    CHECK(std::ranges::all_of(session.bytes(), [](char c) { return static_cast<unsigned char>(c) < 0x80; }));
}

TEST_CASE("15 x 15 fits a small window, and 32 x 32 a large one") {
    const scratch_folder folder;
    terminal_session small("cellfall-match3 " + folder.write("15.txt", square_grid(15)));
    small.expect("Press Space to pour");
    terminal_session large("cellfall-match3 " + folder.write("32.txt", square_grid(32)));
    large.expect("it is 80x24 and needs 103x35");
    large.resize(103, 35);
    large.expect("Press Space to pour");
}

TEST_CASE("the editor paints, tries and writes a level, and keeps the keys that it does not handle") {
    const scratch_folder folder;
    const std::string before = R"({"grid": [".....", ".....", ".....", "....."], // mine
        "spawns": [1, 2], "min_group": 3, "extra": {"stars": [1.50]}})";
    const std::string path = folder.write("level.json", before);
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("The level is sound.");
    session.type("#" + arrow_right + "ii" + arrow_right + "s" + arrow_down + "jo]+3u");
    session.expect("all jelly");
    session.type("t");
    session.expect("MOVES LEFT");
    session.type("qq");
    session.expect("There are unsaved changes");
    session.type("w");
    session.expect("drops the file's comments");
    CHECK(read_file(path) == before);
    session.type("w");
    session.expect("Saved.");
    const auto saved = nlohmann::json::parse(read_file(path));
    CHECK(saved["grid"] == nlohmann::json{"#.S...", "......", "......", "......"});
    CHECK(saved["ice"][0] == ".2....");
    CHECK(saved["jelly"][1] == "..1...");
    CHECK(saved["spawns"] == nlohmann::json{1, 2});
    CHECK(saved["min_group"] == 3);
    CHECK(read_file(path).find(R"("extra": {"stars": [1.50]})") != std::string::npos);
    REQUIRE(folder.write("level.json", "....") == path);
    session.type("w");
    session.expect("another program");
    session.type("q");
    session.expect_exit(0);
}

TEST_CASE("the editor changes the name, and the count of each goal that has one") {
    const scratch_folder folder;
    const std::string path = folder.write("level.json", R"({"name": "Old", "grid": ["I....", ".....", "....."],
        "goals": [{"type": "color", "color": 1, "count": 30}, {"type": "ice"}, {"type": "score", "count": 500}]})");
    terminal_session session("cellfall-match3 edit " + path);
    session.expect(": Old");
    session.type("nQuiet Caféé\x7f\n");
    session.expect(": Quiet Café");
    session.type("e0\n");
    session.expect("'0' is not a count");
    session.type("e12\n");
    session.expect("The count of goal 3, now 500 points:");
    session.type("\x7f\nnDropped\x1b");
    session.expect("The level is sound.");
    session.type("wq");
    session.expect_exit(0);
    const auto saved = nlohmann::json::parse(read_file(path));
    CHECK(saved["name"] == "Quiet Café");
    CHECK(saved["goals"][0]["count"] == 12);
    CHECK(saved["goals"][2]["count"] == 50);
}

TEST_CASE("a replay is animated to its end, stepped back and on, and then printed") {
    const scratch_folder folder;
    terminal_session session("cellfall-match3 replay " + folder.write("level.json", one_move) +
                             " --script 2,0:3,0 --speed 2");
    session.expect("move 1 of 1, speed 2.0, the end");
    session.expect("done");
    session.type("\x1bOD");
    session.expect("move 0 of 1, speed 2.0, paused");
    CHECK(!session.shows("done"));
    session.type("+" + arrow_right + arrow_right);
    session.expect("move 1 of 1, speed 4.0, the end");
    session.type("q");
    session.expect("Score 30 after 1 move: won");
    session.expect_exit(0);
}

TEST_CASE("no control character in a level reaches the terminal") {
    const scratch_folder folder;
    const std::string evil = R"("a\u001b]0;b\u0007c\u009bd\u202ee")";
    const std::string sound = folder.write("sound.json", R"({"grid": ["....", "....", "...."], "name": )" + evil +
                                                             R"(, "extra": {"about": )" + evil + "}}");
    const std::string unsound = folder.write("unsound.json", R"({"grid": ["...."], "fill": )" + evil +
                                                                 R"(, "goals": [{"type": )" + evil + "}]}");
    for (const std::string& command : {"play " + sound, "replay " + sound, "edit " + sound, "edit " + unsound}) {
        CAPTURE(command);
        terminal_session session("cellfall-match3 " + command);
        session.expect("a?]0;b?c?d?e");
        session.type("q");
        session.expect_exit(0);
        for (const char* obeyed : {"\x1b]0;b", "\a", "\xc2\x9b", "\xe2\x80\xae"})
            CHECK(session.bytes().find(obeyed) == std::string::npos);
    }
    CHECK(refusal_of("cellfall-match3 check " + unsound).find(R"('a\x1B]0;b\x07c)") != std::string::npos);
}

TEST_CASE("a new level cannot outgrow the window that it is edited in") {
    const scratch_folder folder;
    terminal_session session("cellfall-match3 edit " + folder.path("new.json"));
    session.expect("9 x 9");
    session.type(std::string(15, ']'));
    session.expect("too small for a larger board");
    session.type("w");
    session.expect("Saved.");
    CHECK(nlohmann::json::parse(read_file(folder.path("new.json")))["grid"][0] == std::string(20, '.'));
}

TEST_CASE("a drag paints a rectangle, a bare grid stays bare, and Ctrl-C loses no work") {
    const scratch_folder folder;
    const std::string path = folder.write("grid.txt", "1...\n....\n....\n");
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("The level is sound.");
    const cellfall::point green = place_of(session, U'♣');
    drag(session, green + cellfall::point{8, 0}, green + cellfall::point{12, 2});
    session.expect("not saved");
    session.type("\x03");
    session.expect_exit(130);
    CHECK(read_file(path) == "1...\n....\n....\n");
    CHECK(read_file(path + ".unsaved") == "1.##\n..##\n....\n");
}

} // namespace match3_screen_test
