// cellfall-match3's round from estimates to a tuned pack: --skill, --csv, --report, calibrate and tune.
#include "programs/process.hpp"

#include <cmath>
#include <filesystem>

namespace match3_tuning_test {
using namespace testing;

const std::string five_levels = "jam-jar balloons conveyor gallery fireworks";

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::string small_level(const std::string& name = "Small") {
    return "{ // mine\n  \"name\": " + nlohmann::json(name).dump() +
           ",\n  \"moves\":   9,\n  \"grid\": [\".....\", \"..I..\", \".....\", \"S....\", \".....\"],\n  \"goals\": "
           "[{\"type\": \"ice\"}, {\"type\": \"stone\"}]\n}\n";
}

TEST_CASE("five built-in levels calibrate back to the skill that made their win rates") {
    const scratch_folder folder;
    std::string table = "level,attempts,wins\n";
    const auto made = run_json("cellfall-match3 estimate --skill 0.3 --seed 77 " + five_levels);
    for (const auto& each : made["levels"])
        table += each["name"].get<std::string>() + ",1000," + each["wins"].dump() + "\n";
    const auto fit =
        run_json("cellfall-match3 calibrate " + five_levels + " --observed " + folder.write("seen.csv", table));
    CHECK(std::abs(fit["skill"].get<double>() - 0.3) < 0.05);
    CHECK(fit["error"] < 0.04);
}

TEST_CASE("five built-in levels, tuned from 0.8 to 0.4, meet their targets on fresh seeds") {
    const auto tuned = run_json("cellfall-match3 tune --from 0.8 --to 0.4 " + five_levels);
    REQUIRE(tuned["levels"].size() == 5);
    for (int tenths = 8; const auto& each : tuned["levels"]) {
        const auto fresh = run_json("cellfall-match3 estimate --seed 77 --move-limit " + each["moves"].dump() + " " +
                                    each["name"].get<std::string>());
        CHECK(std::abs(fresh["levels"][0]["win_rate"].get<double>() - tenths-- / 10.0) < 0.08);
        CHECK(each["stars"].size() == 3);
    }
}

TEST_CASE("a table gives the same however a spreadsheet saved it, and a bad row is named") {
    const scratch_folder folder;
    const std::string level = folder.write("small.json", small_level("One, \"two\""));
    const auto command = [&](const std::string& table) {
        return "cellfall-match3 calibrate --games 50 " + level + " --observed " + folder.write("seen.csv", table);
    };
    const auto clean = run_json(command("level,attempts,wins\nsmall,1200,60\n"));
    for (const char* table : {"\xEF\xBB\xBFWins;Level;Attempts;Notes\r\n60,0;SMALL.json;1200;\"a\r\nb\"\r\n;;;\r\n",
                              "Week 12\n\nlevel\tattempts\twins\n One, \"two\" \t1200\t60",
                              "level,attempts,wins\r\"One, \"\"two\"\"\",\"1,200\",60.00,\r",
                              "level,attempts,wins\nother,5,1\nsmall,1200,60\n"})
        CHECK(run_json(command(table)) == clean);
    const auto refusal = [&](const std::string& rows) { return refusal_of(command("level,attempts,wins\n" + rows)); };
    CHECK(has(refusal("\nsmall,10,11"), "seen.csv, line 3, wins: '11' is more than the attempts"));
    CHECK(has(refusal("small,1.200,1"), "line 2, attempts: '1.200' is not a whole number"));
    CHECK(has(refusal("small,10"), "line 2, wins: is empty"));
    CHECK(has(refusal("small,1,200,60"), "line 2: has 4 cells"));
    CHECK(has(refusal("\"small,10,1"), "line 2: a quote is never closed"));
    CHECK(has(refusal("small,10,1\nsmall,10,2"), "line 3, level: 'small' already has a row"));
    CHECK(has(refusal(""), "has no row for " + level));
    CHECK(has(refusal_of(command("level,tries,wins\n")), "no row names all of the columns level, attempts, wins"));
}

TEST_CASE("tune writes only the limit and the stars, leaves a level that cannot, and writes nothing after an error") {
    const scratch_folder folder;
    const std::string good = folder.write("good.json", small_level());
    const std::string aimless = folder.write("aimless.json", R"({"grid": [".....", ".....", "....."]})");
    const std::string tune = "cellfall-match3 tune --write --games 300 " + good + " " + aimless + " --targets ";
    CHECK(has(refusal_of(tune + folder.write("bad.csv", "level,win_rate\ngood,60%\naimless,60\n")),
              "line 3, win_rate: '60' is not a share"));
    CHECK(has(refusal_of("cellfall-match3 tune --write --from 0.5 " + good + " meadow"), "meadow is not a file"));
    CHECK(has(refusal_of("cellfall-match3 tune --write --from 0.5 " + good + " " + good), "is given twice"));
    CHECK(read_file(good) == small_level());

    const auto tuned = run_json(tune + folder.write("curve.csv", "Level;Win rate\ngood;0,9\naimless;50 %\n"));
    const auto& first = tuned["levels"][0];
    std::string expected = small_level();
    expected.replace(expected.find("9,"), 2,
                     first["moves"].dump() + ",\n  \"stars\": [" + first["stars"][0].dump() + ", " +
                         first["stars"][1].dump() + ", " + first["stars"][2].dump() + "],");
    CHECK(read_file(good) == expected);
    CHECK(tuned["written"] == 1);
    CHECK(tuned["levels"][1]["moves"].is_null());
    CHECK(tuned["levels"][1]["obstacle"] == "it has no goals");
}

TEST_CASE("the CSV has a row for each game, the page no script, and a name stays text in both") {
    const scratch_folder folder;
    const std::string level = folder.write("=1+1.json", small_level("<script>alert('&')</script>"));
    const std::string estimate =
        "cd " + std::filesystem::path(level).parent_path().string() +
        " && cellfall-match3 estimate --games 40 --csv games.csv --report page.html =1+1.json meadow";
    const auto beside = [&](const char* name) { return std::filesystem::path(level).replace_filename(name).string(); };
    CHECK(run_shell(estimate + " absent.json").status == 2);
    CHECK(!std::filesystem::exists(beside("games.csv")));
    CHECK(!std::filesystem::exists(beside("page.html")));

    const auto found = run_json(estimate)["levels"][0];
    const std::vector<std::string> rows = split(read_file(beside("games.csv")), "\n");
    REQUIRE(rows.size() == 81);
    int wins = 0;
    for (std::size_t i = 1; i <= 40; ++i) {
        CHECK(rows[i].starts_with("\"'=1+1.json\"," + std::to_string(i - 1) + ","));
        wins += has(rows[i], ",1,won,") ? 1 : 0;
    }
    CHECK(found["wins"] == wins);
    CHECK(found["endings"]["won"] == wins);
    CHECK(found["endings"]["moves"] == 40 - wins);
    CHECK(found["blockers_left"][1][2] == found["goal_failures"][0]);
    CHECK(found["score_percentiles"]["10"] < found["score_percentiles"]["90"]);

    const std::string page = read_file(beside("page.html"));
    CHECK(has(page, "<h2>1. &#60;script&#62;alert(&#39;&#38;&#39;)"));
    CHECK(has(page, "Where blockers are left"));
    for (const char* outside : {"<script", "http:", "https:", "src="}) CHECK(!has(page, outside));
    CHECK(has(refusal_of("cellfall-match3 estimate " + level + " --csv " + level), "would overwrite the level"));
}

TEST_CASE("tune shows its progress, and after Ctrl-C changes no file") {
    const scratch_folder folder;
    const std::string level = folder.write("small.json", small_level());
    terminal_session tuning("cellfall-match3 tune --write --from 0.5 --games 1000000000 --threads 1 " + level);
    tuning.expect("played: level 1 of 1");
    tuning.type("\x03");
    tuning.expect("no file was changed");
    tuning.expect_exit(130);
    CHECK(read_file(level) == small_level());
}

} // namespace match3_tuning_test
