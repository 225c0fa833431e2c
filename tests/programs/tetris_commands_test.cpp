// cellfall-tetris as a script uses it.
#include "programs/process.hpp"

namespace tetris_commands_test {
using namespace testing;

TEST_CASE("solve prints a script that replay confirms") {
    const auto solved = run_json("cellfall-tetris solve --method exhaustive --pieces 4");
    CHECK(solved["moves_searched"] == 344217);
    CHECK(solved["backend"] == cellfall::default_backend::name);
    const auto replayed = run_json("cellfall-tetris replay '" + solved["script"].get<std::string>() + "'");
    for (const char* key : {"score", "lines", "pieces"}) CHECK(replayed[key] == solved[key]);
    CHECK(replayed["score"] == 1);
}

TEST_CASE("the original's spellings work, and piped output is plain") {
    CHECK(run_shell("cellfall-tetris -solve 1000 --max-moves 60000").out.starts_with("score 1 after 51,159 moves\n"));
    const auto replay = run_shell("cellfall-tetris -replay \"$(cat " + data_path("classic/record-script.txt") + ")\"");
    CHECK(replay.out.ends_with("Score 58: 43 rows with 112 pieces\n"));
    CHECK(replay.out.find('\x1b') == std::string::npos);
}

TEST_CASE("--backend goes before or after the command, and one that the program lacks is refused") {
    const std::string own(cellfall::default_backend::name);
    CHECK(run_json("cellfall-tetris --backend " + own + " perft --queue O")["backend"] == own);
    CHECK(run_json("cellfall-tetris perft --queue O --backend=" + own)["nodes"] == 9);
    CHECK(run_shell("cellfall-match3 --backend " + own + " --version").out.find(own) != std::string::npos);
    CHECK(refusal_of("cellfall-tetris perft --queue O --backend mmx").starts_with("--backend: "));
    CHECK(refusal_of("cellfall-tetris --backend mmx --version").find("'mmx'") != std::string::npos);
    CHECK(refusal_of("cellfall-tetris --backend") == "--backend: needs a value");
}

TEST_CASE("a file name of - is standard input") {
    CHECK(run_json("echo XXXXXX____ | cellfall-tetris replay 0:3 --queue I --field-file -")["field"] == "-");
}

TEST_CASE("perft takes its rules from the flags, and a field as rows or as a fumen") {
    const std::string caves =
        "cellfall-tetris perft --field ____X_____/X_XX___X__/_X__XX_X__/XXXXX_____/__X_____X_/_______X__ ";
    CHECK(run_json(caves + "--queue T --spins t")["nodes"] == 37);
    CHECK(run_json(caves + "--queue II --kicks srs+ --single")["nodes"] == 539);
    CHECK(run_json(caves + "--queue ZLIT --half-turns --threads 2")["nodes"] == 716189);
    CHECK(run_json("cellfall-tetris replay '' --field v115@Rhwhg0C8AtDeQpQ4B8AeA8AewhQpglJeAgH")["field"] ==
          "IJXXXZ____/OSXX_X_IOL");
    CHECK(run_json("cellfall-tetris replay '' --queue X --field v115@Rhwhg0C8AtDeQpQ4B8AeA8AewhQpglJeAgH")["field"] ==
          "IJ###Z____/OS##_#_IOL");
    CHECK(
        refusal_of("cellfall-tetris perft --queue T --field v115@vhAAg").starts_with("--field, page 1, character 10:"));
}

TEST_CASE("bad input gets one line, and status 2") {
    CHECK(refusal_of("cellfall-tetris replay '0:0 0:7'") ==
          "the script, move 2: 0:7 cannot be played: the I is blocked at step 4");
    CHECK(refusal_of("cellfall-tetris replay --file /no/such") ==
          "/no/such: cannot read it: No such file or directory");
    CHECK(refusal_of("cellfall-tetris replay --file /dev/zero").ends_with("is larger than the limit of 1048576 bytes"));
    CHECK(refusal_of("cellfall-tetris solve --pieces -1") == "--pieces: '-1' is not a whole number from 1 to 100,000");
    CHECK(refusal_of("cellfall-tetris solve --queue IOQ").starts_with("--queue, piece 3: 'Q'"));
    CHECK(refusal_of("cellfall-tetris solve --field XX").starts_with("--field, row 1:"));
    CHECK(refusal_of("cellfall-tetris solve --seed 4000000000").starts_with("--seed: under the classic rules"));
    CHECK(
        refusal_of("cellfall-tetris slove --pieces 3").starts_with("'slove' is not a command: use one of play, solve"));
    CHECK(refusal_of("cellfall-tetris solve --peices 3") == "'--peices' is not a flag of solve: see its --help");
    CHECK(refusal_of("cellfall-tetris solve --pieces") == "--pieces: needs a value");
    CHECK(refusal_of("cellfall-tetris solve --time 1 --time 2") == "--time: is given more than once");
    CHECK(refusal_of("cellfall-tetris replay 0:0 1:1").starts_with("'1:1' is one argument too many"));
    CHECK(refusal_of("cellfall-tetris replay 'v2 0:0'").starts_with("the script: is version"));
    CHECK(refusal_of("cellfall-tetris replay " + data_path("formats/recording-1.txt"))
              .ends_with("is a file: use --file"));
    CHECK(refusal_of("cellfall-tetris play --record ''") == "the name of the file to write is empty");
    CHECK(refusal_of("cellfall-tetris play").starts_with("this command needs a terminal"));
}

TEST_CASE("Ctrl-C ends a search with its best result") {
    terminal_session session("cellfall-tetris solve --method exhaustive --pieces 1000");
    session.expect("best ");
    session.type("\x03");
    session.expect("Script: ");
    session.expect("Stopped early");
    session.expect_exit(0);
}

} // namespace tetris_commands_test
