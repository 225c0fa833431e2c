// The files that cellfall-tetris keeps for a player: the config file and the best results.
#include "programs/process.hpp"

namespace tetris_files_test {
using namespace testing;

std::string refusal_of_config(const std::string& text) {
    const scratch_folder folder;
    const std::string path = folder.write("keys", text);
    return refusal_of("cellfall-tetris play --config " + path).substr(path.size());
}

TEST_CASE("a bad config file gets its line and cause") {
    CHECK(refusal_of_config("# mine\r\n\r\nleft J") == ", line 3: 'left J' is not of the form name = value");
    CHECK(refusal_of_config("jump = J").starts_with(", line 1: 'jump' is not a setting: use one of left, right"));
    CHECK(refusal_of_config("left = \x1b[2J").starts_with(", line 1: '\\x1B[2J' is not a key"));
    CHECK(refusal_of_config("left = #").starts_with(", line 1: has no key"));
    CHECK(refusal_of_config("left = J\nLeft = K") == ", line 2: left is already set on line 1");
    CHECK(refusal_of_config("hold = J\nleft = j") == ", line 2: J is already a key of hold, on line 1");
    CHECK(refusal_of_config("\nleft = C").starts_with(", line 2: C is a key of hold by default"));
    CHECK(refusal_of_config("repeat-delay = 133").starts_with(", line 1: '133' is not a whole number of ticks"));
    CHECK(refusal_of_config("repeat-delay = -1 ms").starts_with(", line 1: '-1 ms' is not"));
    CHECK(refusal_of_config(std::string("\xFF\xFEl\0", 4)).starts_with(": is UTF-16"));
    CHECK(refusal_of("cellfall-tetris play --config /no/such") ==
          "/no/such: cannot read it: No such file or directory");
}

TEST_CASE("keys and handling come from the usual place, however the file was saved") {
    const scratch_folder folder;
    std::filesystem::create_directory(folder.path("cellfall"));
    static_cast<void>(folder.write("cellfall/tetris.conf", "\xEF\xBB\xBFHard_Drop = enter, K # two\r\nhint=NONE\r\n"
                                                           "repeat delay = 100 ms\r\nrepeat-interval = 0\r\n"));
    terminal_session session("XDG_CONFIG_HOME=" + folder.path("") + " cellfall-tetris --record ~/game");
    session.expect("Enter K hard drop");
    session.expect("quit");
    CHECK_FALSE(session.shows("hint"));
    session.type(" k\rq");
    session.expect("with 2 pieces");
    const std::string recorded = read_file(session.home().path("game"));
    CHECK(recorded.find("\nrepeat-delay 6\n") != std::string::npos);
    CHECK(recorded.find("\nrepeat-interval 0\n") != std::string::npos);
}

/// A data folder that several games can share.
struct data_folder {
    scratch_folder folder;
    std::string file = folder.path("cellfall/tetris-results.json");

    [[nodiscard]] std::string play(const std::string& flags) const {
        return "XDG_DATA_HOME=" + folder.path("") + " cellfall-tetris " + flags;
    }

    void write(const std::string& text) const {
        std::filesystem::create_directory(folder.path("cellfall"));
        std::ofstream(file) << text;
    }

    [[nodiscard]] nlohmann::json results() const { return nlohmann::json::parse(read_file(file))["results"]; }
};

void top_out(terminal_session& session) {
    session.expect("NEXT");
    session.type(std::string(30, ' '));
    session.expect("for the menu");
}

TEST_CASE("two games keep each other's best results, and the menu shows them") {
    const data_folder data;
    terminal_session first(data.play("--mode marathon"));
    terminal_session second(data.play("--mode ultra"));
    second.expect("NEXT");
    top_out(first);
    top_out(second);
    CHECK(second.shows("NEW BEST"));
    CHECK(data.results().size() == 2);
    first.type("m");
    first.expect("BEST RESULTS");
    first.expect(" " + data.results()["ultra guideline"]["score"].dump() + " ");
}

TEST_CASE("a worse result, a lost race and other kicks leave the file alone") {
    const data_folder data;
    const std::string text =
        R"({"version": 1, "results": {"ultra guideline": {"score": 9000, "ticks": 7200, "lines": 9, "pieces": 30}}})";
    data.write(text);
    for (const char* flags : {"--mode ultra", "--mode sprint", "--mode marathon --kicks none"}) {
        terminal_session session(data.play(flags));
        top_out(session);
        CHECK_FALSE(session.shows("NEW BEST"));
        CHECK(read_file(data.file) == text);
    }
}

TEST_CASE("a damaged file, or one of a later version, is kept aside under a new name") {
    const data_folder data;
    const std::vector<std::string> texts{R"({"version": 1, "resu)", R"({"version": 2})", "",
                                         R"({"version": 1, "results": {"dig nes": {"score": "high"}}})"};
    for (const std::string& text : texts) {
        data.write(text);
        terminal_session session(data.play("--mode marathon"));
        session.expect("The file of best results is");
        top_out(session);
        session.type("q");
        session.expect("is kept as");
        CHECK(data.results().size() == 1);
    }
    for (int number = 1; const std::string& text : texts)
        CHECK(read_file(data.file + ".kept-" + std::to_string(number++)) == text);
}

TEST_CASE("with no home, or one that cannot be written, the game goes on and says so") {
    for (const std::string setting : {"env -u HOME", "HOME=/dev/null"}) {
        terminal_session session(setting + " cellfall-tetris --mode marathon");
        top_out(session);
        session.expect("Best results are not saved");
        session.type("q");
        session.expect_exit(0);
    }
}

} // namespace tetris_files_test
