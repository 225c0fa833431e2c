// Matches between bots, as the programs referee them.
#include "programs/process.hpp"

namespace tetris_versus_test {
using namespace testing;
using nlohmann::json;

const std::string greets = R"(echo '{"type":"info"}'; read -r rules; echo '{"type":"ready"}'; )";

/// Why a shell script loses both games of a match.
std::string downfall_of(const std::string& script, const std::string& flags = "") {
    const scratch_folder folder;
    const json match = run_json("cellfall-tetris versus --games 2 --nodes 100 --opponent sh --opponent-arg " +
                                folder.write("bot", script) + flags);
    CHECK(match["wins"] == 2);
    return match["results"][1]["reason"];
}

TEST_CASE("our bot beats a weaker self under each family, and equals split their pairs") {
    const json match = run_json("cellfall-tetris versus --games 4 --nodes 4000 --opponent-nodes 1");
    CHECK((match["wins"] == 4 && match["losses"] == 0 && match["draws"] == 0 && match["interval"][1] == 1));
    for (const std::string rules : {"guideline", "league", "nes", "tgm", "classic"}) {
        const json even = run_json("cellfall-tetris versus --games 4 --nodes 1 --pieces 300 --rules " + rules);
        CHECK((even["wins"] == even["losses"] && even["attack"][0] == even["attack"][1] && even["pieces"] > 40));
    }
    CHECK(run_json("cellfall-tetris versus --games 3 --nodes 500 --pieces 5")["draws"] == 3);
}

TEST_CASE("cellfall-bot plays a whole match over the protocol, as the same bot") {
    for (const std::string rules : {"guideline", "league"}) {
        const json match = run_json(
            "cellfall-tetris versus --games 2 --nodes 1000 --pieces 150 --rules " + rules +
            " --opponent cellfall-bot --opponent-arg --nodes --opponent-arg 1000 --opponent-arg=--rules=" + rules);
        CHECK((match["pieces"] > 60 && match["attack"][1] > 20 && match["processor_seconds"][1] > 0));
        for (const json& game : match["results"])
            CHECK(!game["reason"].get<std::string>().starts_with("no legal move: the"));
    }
    const json timed = run_json("cellfall-tetris versus --games 1 --pieces 12 --time 0.002 --opponent cellfall-bot "
                                "--opponent-arg=--time=0.002");
    CHECK(timed["draws"] == 1);
}

TEST_CASE("an opponent that misbehaves loses, with the reason") {
    CHECK(downfall_of("printf 'no \\033[2Jweights\\n' >&2; exit 3") ==
          "a crash: it exited with status 3, after saying 'no \\x1B[2Jweights'");
    CHECK(downfall_of(greets + "kill -SEGV $$") == "a crash: it was killed by signal 11");
    CHECK(downfall_of("exec sleep 30", " --patience 0.1") == "silence: no info within 0.1 s");
    CHECK(downfall_of("exec yes >&2", " --patience 0.1").starts_with("silence"));
    CHECK(downfall_of(greets + "yes thinking about it, and about much else besides") ==
          "a flood of output: over 1 MiB with no suggestion");
    CHECK(downfall_of(greets + "cat /dev/zero").starts_with("a flood"));
    CHECK(downfall_of(R"(echo '{"type":"error","reason":"unsupported_rules"}')") ==
          "it gave the error 'unsupported_rules'");
    CHECK(downfall_of(greets + R"(echo '{"type":"suggestion","moves":[]}')") == "no legal move: it suggested none");
    CHECK(
        downfall_of(greets + R"(echo '{"type":"suggestion","moves":[3]}')").starts_with("no legal move: orientation"));
}

TEST_CASE("no process of an opponent is left behind, even by Ctrl-C") {
    const scratch_folder folder;
    const std::string script =
        folder.write("bot", "trap '' INT TERM HUP; sleep 100 & echo $$ $! >>" + folder.path("ids") + "; wait");
    const std::string match = "cellfall-tetris versus --games 1 --opponent sh --opponent-arg " + script;
    CHECK(run_json(match + " --patience 0.3")["wins"] == 1);
    const auto stopped = run_shell("timeout --preserve-status -s INT 0.5 " + match + " --patience 100 --json");
    CHECK(json::parse(stopped.out)["finished"] == false);
    const std::vector<std::string> ids = split(read_file(folder.path("ids")), " \n");
    CHECK(ids.size() >= 2);
    // A process that has been killed may wait to be reaped.
    for (const std::string& id : ids) CHECK(run_shell("ps -o stat= -p " + id + " | grep -v Z").out.empty());
}

TEST_CASE("a match's recordings replay, and can be watched side by side") {
    const scratch_folder folder;
    const json match =
        run_json("cellfall-tetris versus --games 1 --nodes 3000 --opponent-nodes 1 --rules league --record " +
                 folder.path("new"));
    const std::string ours = folder.path("new/game-1-bot.txt");
    const std::string theirs = folder.path("new/game-1-opponent.txt");
    const json replayed = run_json("cellfall-tetris replay --file " + ours);
    CHECK((replayed["attack"] == match["attack"][0] && replayed["pieces"] == match["pieces"]));
    CHECK(run_json("cellfall-tetris replay --file " + theirs)["state"] == "block_out");
    terminal_session session("cellfall-tetris replay --speed 1000 --file " + ours + " --opponent-file " + theirs);
    session.expect("attack " + match["attack"][1].dump());
    session.type("q");
    session.expect_exit(0);
}

TEST_CASE("tuned weights load, and bad flags are refused") {
    const scratch_folder folder;
    const std::string tuned = folder.path("tuned");
    const std::string start = folder.write("start", "holes 5000\n");
    CHECK(run_shell("cellfall-tetris tune --games 16 --nodes 1 --pieces 30 --step 100 --weights " + start + " --out " +
                    tuned)
              .status == 0);
    CHECK(read_file(tuned).find("\nholes 4") != std::string::npos);
    CHECK(run_json("cellfall-tetris selfplay --games 1 --pieces 80 --nodes 500 --weights " + tuned)["survived"] == 0);
    CHECK(run_json("cellfall-tetris selfplay --games 1 --pieces 80 --nodes 500 --rules league")["survived"] == 1);
    CHECK(refusal_of("cellfall-bot --weights " + folder.write("bad", "\nhole 3"))
              .ends_with("bad, line 2: 'hole' is not the name of a weight"));
    CHECK(refusal_of("cellfall-tetris versus --opponent 'true; true'")
              .ends_with("cannot start 'true; true': No such file or directory"));
    CHECK(refusal_of("cellfall-tetris versus --opponent cellfall-bot --rules nes")
              .ends_with("only the guideline and league rules"));
}

} // namespace tetris_versus_test
