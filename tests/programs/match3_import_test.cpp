// cellfall-match3 on files that other programs saved.
#include "programs/process.hpp"

namespace match3_import_test {
using namespace testing;
using nlohmann::json;

const std::string import_file = "cellfall-match3 import ";

json imported(const std::string& arguments) {
    const finished_process done = run_shell(import_file + arguments);
    REQUIRE_MESSAGE(done.status == 0, done.err);
    return json::parse(done.out);
}

TEST_CASE("a map is printed as a level, with its tileset from its own folder") {
    const std::string cave = data_path("tiled/cave.tmj");
    const json printed = imported(cave);
    CHECK(printed["grid"] == json{"#...#", "..2..", ".....", "....."});
    CHECK(imported("- <" + data_path("tiled/endless.tmj")) == printed);
    CHECK(run_json(import_file + cave + " 2>/dev/null | cellfall-match3 check -")["errors"].empty());

    const scratch_folder folder;
    const std::string alone = folder.write("cave.tmj", read_file(data_path("tiled/cave.tmj")));
    CHECK(refusal_of(import_file + alone).find("tileset 'cells.tsj': " + folder.path("cells.tsj")) !=
          std::string::npos);
    CHECK(refusal_of("cellfall-match3 check " + alone).find("is a Tiled map") != std::string::npos);
    CHECK(refusal_of(import_file + folder.write("a.tmx", "<map/>")).find("JSON map (.tmj)") != std::string::npos);
    CHECK(refusal_of(import_file).find("needs a FILE") != std::string::npos);
}

TEST_CASE("what is imported is checked, unless that is declined") {
    const scratch_folder folder;
    const std::string wrong = folder.write("wrong.csv", ".;.;x\r\n.;.;.\r\n");
    CHECK(refusal_of(import_file + wrong).find("grid, row 1, column 3: 'x' is not a cell") != std::string::npos);
    CHECK(imported("--no-check " + wrong)["grid"] == json{"..x", "..."});
    const finished_process warned = run_shell(import_file + folder.write("match.csv", "1,1,1,.\n.,.,.,.\n.,.,.,.\n"));
    CHECK(warned.status == 0);
    CHECK(warned.err.starts_with("warning: "));
    CHECK(json::parse(warned.out)["grid"][0] == "111.");
}

TEST_CASE("an imported name keeps every character, and none that a terminal would obey is printed") {
    const scratch_folder folder;
    const std::string name = R"("é\u001b\u009b\u007f\u202e")";
    const std::string path = folder.write("level.json", R"({"grid": ["....", "...."], "name": )" + name + "}");
    CHECK(run_shell(import_file + path).out.find(name) != std::string::npos);
}

TEST_CASE("the editor keeps $schema, and asks before it writes over a spreadsheet's columns") {
    const scratch_folder folder;
    const std::string path = folder.write("level.json", R"({"$schema": "s.json", "grid": ["....", "....", "...."]})");
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("The level is sound.");
    session.type("#w");
    session.expect("Saved.");
    CHECK(json::parse(read_file(path))["$schema"] == "s.json");

    terminal_session sheet("cellfall-match3 edit " + folder.write("level.csv", ".,.,.,.\n.,.,.,.\n.,.,.,.\n"));
    sheet.expect("The level is sound.");
    sheet.type("#w");
    sheet.expect("Writing drops the spreadsheet's columns.");
    sheet.type("qq");
    sheet.expect_exit(0);
}

} // namespace match3_import_test
