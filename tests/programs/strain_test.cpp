// The programs when memory is short, output is long, files are linked, or the terminal is unusual.
#include "programs/process.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace strain_test {
using namespace testing;

TEST_CASE("without enough memory or threads, a command makes do or says so" * doctest::skip(sanitized)) {
    CHECK(refusal_of("ulimit -v 200000; cellfall-tetris solve --beam-width 4194304 --pieces 12 --threads 2") ==
          "out of memory");
    // Each thread's stack would take more than is allowed.
    const std::string no_threads = "ulimit -s 1000000; ulimit -v 900000; ";
    const std::string estimate = "cellfall-match3 estimate meadow --games 5";
    CHECK(run_json(no_threads + estimate + " --threads 256")["levels"] == run_json(estimate)["levels"]);
    CHECK(refusal_of(no_threads + "cellfall-tetris selfplay --games 2").starts_with("cannot start a thread"));
}

TEST_CASE("input past a limit is refused with little memory" * doctest::skip(sanitized)) {
    for (const std::string command :
         {"cellfall-match3 check", "cellfall-match3 replay --file", "cellfall-match3 import",
          "cellfall-tetris replay --file", "cellfall-tetris pc --queue-file"})
        CHECK(refusal_of("ulimit -v 200000; yes | " + command + " -").find("larger than the limit") !=
              std::string::npos);
}

TEST_CASE("a long replay's events are streamed, in one sequence of orders and times" * doctest::skip(sanitized)) {
    const scratch_folder folder;
    std::string rows;
    for (int i = 0; i < 9; ++i) rows += ".........\n";
    const std::string level = folder.write("lively.txt", rows) + " --colors 4";
    const std::string script =
        folder.write("script", run_json("cellfall-match3 solve --beam-width 1 " + level)["script"]);
    const std::string replay = "cellfall-match3 replay " + level + " --file ";
    const auto counted = run_shell("ulimit -v 60000; " + replay + script + " --json | wc -c");
    CHECK(counted.err.empty());
    CHECK(std::stol(counted.out) > 30'000'000);

    int order = -1;
    int end = 0;
    for (const auto& event :
         run_json("cut -d' ' -f-3 " + script + " | " + replay + "-").value("events", nlohmann::json())) {
        if (event["order"] != order) REQUIRE(event["order"] == ++order);
        end = std::max(end, event["start"].get<int>() + event["length"].get<int>());
        if (event["kind"] == "swap") CHECK(event["start"].get<int>() + event["length"].get<int>() == end);
        if (event["kind"] == "move") REQUIRE(event["path"][0]["tick"] == event["start"]);
    }
    CHECK(order > 20);
}

TEST_CASE("a budget of moves gives one answer on seven threads") {
    const std::string solve = "cellfall-tetris solve --method exhaustive --pieces 7 --max-moves 3000000 --threads 7";
    const auto first = run_json(solve);
    CHECK(first["moves_searched"] == 3'000'000);
    for (int again = 0; again < 4; ++again) CHECK(run_json(solve)["script"] == first["script"]);
}

TEST_CASE("--time cuts a long list short, and says so") {
    const auto cut = run_json("cellfall-tetris pc --queue '*p7,*p4' --all --time 0.2");
    CHECK(cut["finished"] == false);
}

TEST_CASE("after --, an argument is a file") {
    const scratch_folder folder;
    static_cast<void>(folder.write("-level.txt", "....\n....\n....\n"));
    CHECK(run_shell("cd " + folder.path("") + " && cellfall-match3 check -- -level.txt").out == "-level.txt: ok\n");
    CHECK(run_shell("cellfall-match3 replay -- meadow").status == 0);
}

TEST_CASE("an unknown flag is named, and not what its value then clashes with") {
    CHECK(refusal_of("cellfall-tetris replay --rules guideline --file -").starts_with("'--rules' is not a flag"));
}

TEST_CASE("saving keeps a file's links, owner and permissions") {
    const scratch_folder folder;
    const auto save_to = [&](const std::string& name) {
        CHECK(run_shell("cellfall-match3 estimate meadow --games 1 --csv " + folder.path(name)).status == 0);
    };
    std::filesystem::create_symlink("absent.csv", folder.path("dangling"));
    save_to("dangling");
    CHECK(std::filesystem::is_symlink(folder.path("dangling")));
    const std::string table = read_file(folder.path("absent.csv"));
    CHECK(table.starts_with("level,game"));

    std::filesystem::create_hard_link(folder.write("first", std::string(9999, 'x')), folder.path("second"));
    save_to("first");
    CHECK(read_file(folder.path("second")) == table);

    const std::string owned = folder.write("owned", "old");
    const bool privileged = chown(owned.c_str(), 12345, 23456) == 0;
    chmod(owned.c_str(), 0640);
    save_to("owned");
    struct stat after{};
    stat(owned.c_str(), &after);
    CHECK(after.st_uid == (privileged ? 12345 : getuid()));
    CHECK((after.st_mode & 0777U) == 0640);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path("")), {}) == 5);

    std::filesystem::create_symlink("loop", folder.path("loop"));
    CHECK(refusal_of("cellfall-match3 estimate meadow --csv " + folder.path("loop")).find("symbolic links") !=
          std::string::npos);
}

TEST_CASE("under nohup, a hang-up does not end a search") {
    const auto ended = run_shell("trap '' HUP; cellfall-tetris solve --method exhaustive --pieces 99 --time 1 --json & "
                                 "sleep 0.3; kill -HUP $!; wait");
    CHECK(nlohmann::json::parse(ended.out)["seconds"] >= 1);
}

TEST_CASE("a dumb terminal gets no escape codes") {
    terminal_session session("TERM=dumb cellfall-match3 solve --time 0.2");
    session.expect("Searched");
    const std::string& sent = session.bytes();
    CHECK(sent.find("\x1b[K") == std::string::npos);
    CHECK(sent.find("38;5") == std::string::npos);
}

TEST_CASE("a terminal with direct colour gets red, green and blue") {
    const scratch_folder folder;
    const std::string entry =
        folder.write("direct", "direct|direct colour,\n\tRGB, colors#0x1000000, pairs#0x10000, "
                               "setaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm, use=xterm,\n");
    REQUIRE(run_shell("tic -x -o " + folder.path("") + " " + entry).status == 0);
    terminal_session session("TERMINFO=" + folder.path("") + " TERM=direct cellfall-match3");
    session.expect("Press Space");
    CHECK(session.bytes().find("38;2;255;215;0m") != std::string::npos);
}

TEST_CASE("an X10 mouse report of column 95 is heard") {
    const scratch_folder folder;
    terminal_session session("cellfall-match3 edit " + folder.path("new.json"));
    session.expect("cell 0,");
    session.resize(230, 30);
    session.expect_that("the board in the middle", [&] { return session.screen().find("new.json") % 231 > 60; });
    session.type("\x1b[M \x7f\x2d\x1b[M#\x7f\x2d");
    session.expect_gone("cell 0,");
}

} // namespace strain_test
