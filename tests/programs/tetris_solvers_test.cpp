// The solver commands of cellfall-tetris, and its bot.
#include "programs/process.hpp"

namespace tetris_solvers_test {
using namespace testing;
using nlohmann::json;

TEST_CASE("a beam's script is confirmed by replay, under both rule sets") {
    for (const std::string rules : {"classic", "guideline"}) {
        const auto solved =
            run_json("cellfall-tetris solve --seed 7 --pieces 40 --beam-width 100 --field XXXX__XXXX --rules " + rules);
        const auto replayed = run_json("cellfall-tetris replay --seed 7 --field XXXX__XXXX '" +
                                       solved["script"].get<std::string>() + "'");
        for (const char* key : {"score", "lines", "pieces", "field"}) CHECK(replayed[key] == solved[key]);
        CHECK(solved["score"] > 0);
        CHECK(solved["fumen"].is_string() == (rules == "guideline"));
    }
}

TEST_CASE("pc gives shares, tilings and scripts that replay to an empty field") {
    const std::string opener = " --field XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X";
    const auto found = run_json("cellfall-tetris pc --queue '*p4'" + opener);
    CHECK((found["solved"] == 514 && found["total"] == 840));
    const json& first = found["solutions"][0];
    CHECK(run_json("cellfall-tetris replay '" + first["script"].get<std::string>() + "' --queue " +
                   first["queue"].get<std::string>() + opener)["field"] == "-");
    CHECK(run_json("cellfall-tetris pc --kicks none --queue '*p4'" + opener)["solved"] == 346);
    CHECK(run_json(
              "cellfall-tetris pc --all --queue JJJJ --field XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____")["solutions"]
              .size() == 3);
    CHECK(refusal_of("cellfall-tetris pc --lines 6 --queue '*!,*!,*!'") ==
          "the pattern: makes 1066867200 queues of the 16 pieces that matter, and the limit is 10000000");
}

TEST_CASE("perft and pc take kick files, half turns and 20G") {
    const scratch_folder folder;
    const std::string league = data_path("league.properties");
    const std::string perft =
        "cellfall-tetris perft --queue TLI --field XX____X___/X___X___X_/X_XXXX__XX --spins all-mini";
    const auto nodes = [&](const std::string& flags) { return run_json(perft + flags)["nodes"]; };
    CHECK(nodes(" --half-turns --kicks " + league) == nodes(" --half-turns --kicks league --single"));
    CHECK(nodes(" --half-turns --kicks " + league) > nodes(" --kicks " + league));
    CHECK(nodes(" --gravity 20") == nodes(" --gravity 20 --single"));
    CHECK(nodes(" --gravity 20") < nodes(""));
    const std::string pc = "cellfall-tetris pc --queue '*p4' --field XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X";
    CHECK(run_json(pc + " --kicks " + league)["solved"] == 514);

    const std::string quarters = folder.path("quarters.properties");
    run_shell("grep -Ev '(NS|SN|EW|WE)=' " + league + " >" + quarters);
    CHECK(nodes(" --kicks " + quarters) == nodes(" --kicks league"));
    CHECK(refusal_of(pc + " --half-turns --kicks " + quarters) == "--half-turns: " + quarters + " has no half turns");
    const std::string bad = folder.write("bad.properties", "# kicks\nT.NE=(0,0)(1)\n");
    CHECK(refusal_of(perft + " --kicks " + bad).starts_with(bad + ", line 2, T.NE: '(1)' is not a kick"));
    CHECK(refusal_of(perft + " --kicks ars") ==
          "--kicks: ars is not srs, srs+, league or none, and there is no such file");
}

TEST_CASE("evaluate and selfplay do not depend on the threads") {
    const auto both = [](const std::string& command, const char* key) {
        const json one = run_json(command + " --threads 1");
        CHECK(one[key] == run_json(command + " --threads 3")[key]);
        return one;
    };
    CHECK(both("cellfall-tetris evaluate --controller dt10 --games 10", "lines")["mean_lines"] > 1000);
    CHECK(both("cellfall-tetris selfplay --games 3 --pieces 100 --nodes 5000 --garbage 0.3", "attack")["survived"] ==
          3);
}

TEST_CASE("the bot follows the protocol, past bad lines and to the end of its input") {
    json board(40, json(10, nullptr));
    for (std::size_t cell = 0; cell < 36; ++cell) board[cell / 9][cell % 9] = "G";
    const json start{{"type", "start"}, {"hold", nullptr},       {"queue", {"S", "I", "O"}},
                     {"combo", 0},      {"back_to_back", false}, {"board", board}};
    const json tetris{{"location", {{"type", "I"}, {"orientation", "east"}, {"x", 9}, {"y", 2}}}, {"spin", "none"}};
    const scratch_folder folder;
    const std::string input = R"({"type":"rules","new":1})"
                              "\nnot json\n"
                              R"({"type":"start","board":3})"
                              "\n"
                              R"({"type":"novel"})"
                              "\n" +
                              start.dump() +
                              "\n"
                              R"({"type":"suggest"})"
                              "\n" +
                              json{{"type", "play"}, {"move", tetris}}.dump() + "\n" + std::string(70'000, '[') +
                              "\n"
                              R"({"type":"suggest"})"
                              "\n"
                              R"({"type":"stop"})"
                              "\n"
                              R"({"type":"suggest"})";
    const auto done = run_shell("cellfall-tetris bot --nodes 20000 <" + folder.write("input", input));
    std::vector<json> replies;
    for (const std::string& line : split(done.out, "\n")) replies.push_back(json::parse(line));
    REQUIRE((done.status == 0 && replies.size() == 5));
    CHECK((replies[0]["type"] == "info" && replies[1]["type"] == "ready"));
    CHECK(replies[2]["moves"][0] == tetris);
    CHECK(replies[3]["moves"][0]["location"]["y"] <= 1);
    CHECK(replies[4]["moves"].empty());
    CHECK(done.err.find("line 3, start: board must be 40 rows") != std::string::npos);
}

TEST_CASE("control characters in a fumen's comment never reach the terminal") {
    // The comment is EVIL, then ESC ]0;x BEL, and U+009B.
    const auto shown =
        run_shell("cellfall-tetris solve --rules guideline --queue T --field "
                  "'v115@BgwhIewhGeQ4AewhGeR4whBtFeQ4G8AeF8AeJ8AeD8?AeQ8AeE8AeE8JeAgWVAlh9VCl5ESAV2cRATz+"
                  "TAwyjUBiAA?AA'");
    CHECK(shown.out.find("v115@") != std::string::npos);
    CHECK((shown.out + shown.err).find_first_of("\x1b\a\x9b") == std::string::npos);
}

TEST_CASE("the bot can be watched, and gives hints") {
    for (const std::string rules : {"classic", "guideline"}) {
        terminal_session session("cellfall-tetris --seed 1 --rules " + rules +
                                 " && cellfall-tetris --bot --seed 1 --rules " + rules);
        session.expect("hint");
        session.type("h");
        session.expect("<>");
        session.type("q");
        session.expect("PIECES         3");
    }
}

} // namespace tetris_solvers_test
