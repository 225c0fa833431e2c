// The editor on a book's pieces, and on walls, portals, exits, belts and sources.
#include "programs/process.hpp"

namespace match3_editor_test {
using namespace testing;
using nlohmann::json;

const std::string down = "\x1bOB";
const std::string right = "\x1bOC";

json written(terminal_session& session, const std::string& path) {
    session.type("w");
    session.expect("Saved.");
    return json::parse(read_file(path));
}

TEST_CASE("a built-in book is chosen, and its blockers and specials are painted and made goals") {
    const scratch_folder folder;
    const std::string path = folder.write("level.json", R"({"grid": ["1....", ".....", ".....", "....."]})");
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("The level is sound.");
    session.type("rrpp");
    session.expect("brush    cupboard");
    session.type(" " + right + down + "  o" + right + "P " + right + "P o");
    const json saved = written(session, path);
    CHECK(saved["rules"] == "palace");
    CHECK(saved["grid"][0] == ".....");
    CHECK(saved["blockers"] == json::parse(R"({"cupboard": ["3....", ".....", ".....", "....."],
                                               "box": [".....", "..1..", ".....", "....."]})"));
    CHECK(saved["items"][1] == "...P.");
    CHECK(saved["goals"] ==
          json::parse(R"([{"type": "cupboard"}, {"type": "special", "name": "propeller", "count": 3}])"));
    session.type("r");
    session.expect("The level has cupboard, which only palace knows.");

    session.type("\x1bOD.\x1bOD#");
    const json erased = written(session, path);
    CHECK(erased["blockers"] == json{{"cupboard", json::array()}});
    CHECK(erased["grid"][1] == ".#...");
}

TEST_CASE("walls, portals and exits are put and taken away") {
    const scratch_folder folder;
    const std::string path = folder.write("level.json", R"({"fill": "flow", "grid": ["...", "...", "..."]})");
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("3 x 3");
    session.type("|||" + right + right + "|@");
    session.expect("Go to where the portal from 2,2 leads");
    session.type(down + down + "@z|");
    const json saved = written(session, path);
    CHECK(saved["walls"] == json::parse("[[[0, 2], [1, 2]], [[0, 2], [0, 1]], [[2, 2], [2, 1]]]"));
    CHECK(saved["portals"] == json::parse("[[[2, 2], [2, 0]]]"));
    CHECK(saved["exits"] == json{"...", "...", "..E"});

    session.type("z\x1bOA\x1bOA@|\x1bOD\x1bOD|");
    session.expect("cell 0,2, not saved");
    const json bare = written(session, path);
    for (const char* key : {"walls", "portals", "exits"}) CHECK(!bare.contains(key));
}

TEST_CASE("a book's path, belts, sources and the rest outlast editing") {
    const scratch_folder folder;
    const std::string book = folder.write("book.json", R"({"extends": "sweets", "blockers": [{"name": "urn"}]})");
    const json before = json::parse(R"({"rules": "book.json", "specials": false, "grid": ["....", "....", "...."],
        "generators": ["aG..", "....", "...."], "belts": [[[0, 0], [1, 0], [2, 0]]], "luck": -5, "stars": [5, 9],
        "finale": "fish", "sources": {"a": {"drops": [{"what": "time_bomb", "every": 3, "timer": 4}]}}})");
    const std::string path = folder.write("level.json", before.dump());
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("rules    book.json");
    session.type("r");
    session.expect("it is changed in the text");
    session.type("2]" + right + "g" + down + "p ");
    const json saved = written(session, path);
    for (const char* key : {"rules", "specials", "belts", "luck", "stars", "finale", "sources"})
        CHECK(saved[key] == before[key]);
    CHECK(saved["generators"][0] == "aa...");
    CHECK(saved["blockers"]["urn"][1] == ".1...");
    CHECK(read_file(book) == R"({"extends": "sweets", "blockers": [{"name": "urn"}]})");
}

TEST_CASE("a level that needs a game's own code is painted, and keeps what it says of that code") {
    const scratch_folder folder;
    const json before = json::parse(R"({"grid": ["....", "....", "...."], "generators": ["a...", "....", "...."],
        "rules": {"specials": [{"name": "wand", "letter": "W", "effect": [{"custom": "spell"}]}],
                  "blockers": [{"name": "egg", "leaves": "chick"}]},
        "blockers": {"egg": ["....", "....", "1..."], "hen": ["....", "..1.", "...."]},
        "sources": {"a": {"drops": [{"what": "hen"}]}}})");
    const std::string path = folder.write("level.json", before.dump());
    terminal_session session("cellfall-match3 edit " + path);
    session.expect("░E░");
    session.type("b");
    session.expect("(?)");
    const json saved = written(session, path);
    CHECK(saved["items"][0] == "W...");
    for (const char* key : {"rules", "blockers", "sources"}) CHECK(saved[key] == before[key]);
}

TEST_CASE("a smaller board is refused if it would cut something off, and says which painted cells it drops") {
    const scratch_folder folder;
    for (const auto& [members, said] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"("walls": [[[1, 0], [2, 0]]])", "That would cut off the wall between 1,0 and 2,0."},
             {R"("belts": [[[1, 1], [2, 1]]])", "That would cut off the belt at 2,1."},
             {R"("exits": ["...", "..E"])", "That would cut off the exit at 2,0."},
             {R"("generators": ["..a", "..."], "sources": {"a": {}})", "That would cut off the source a at 2,1."},
             {R"("blockers": {"cupboard": [".1.", "..."]})", "That would cut off the cupboard at 2,0."},
             {R"("jelly": ["..1", "..2"])", "That cut off 2 painted cells. U undoes it."}}) {
        terminal_session session(
            "cellfall-match3 edit " +
            folder.write("level.json", R"({"rules": "palace", "grid": ["...", "..."], )" + members + "}"));
        session.expect("3 x 2");
        session.type("[");
        session.expect(said);
        CHECK(session.shows("3 x 2") == said.starts_with("That would"));
        session.type("uq");
        session.expect_exit(0);
    }
}

} // namespace match3_editor_test
