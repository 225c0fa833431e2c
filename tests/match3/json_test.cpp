// Levels and saved games as JSON, in format 1.
#include "json_texts.hpp"

#include <filesystem>

namespace json_test {
using namespace json_texts;

TEST_CASE("a level with every key is read, and written back to the same") {
    const level read = must(parse_level(sample("level-1.json")));
    CHECK(read.name == "Every key");
    CHECK(read.min_group == 3);
    CHECK(read.portals == std::vector<portal>{{{0, 0}, {4, 4}}, {{1, 0}, {5, 4}}, {{2, 0}, {6, 4}}});
    CHECK(read.goals[2] == goal{.type = "run", .count = 2, .length = 4});
    CHECK(read.extra == R"({"zone": "caves", "stars": [1.50, 2e3], "boss": null})");
    CHECK(must(parse_level(to_json(read))) == read);

    level own{.name = "\"é\"\t\\\n",
              .mode = mode::tap,
              .gravity = gravity::left,
              .scoring = scoring::samegame,
              .grid = {".."}};
    own.blockers = {{"moss", {"1."}}, {"mould"}};
    own.detectors = {"square"};
    CHECK(must(parse_level(to_json(own))) == own);
}

TEST_CASE("$schema is read in any format and kept, in the format that has it") {
    const level read = must(parse_level(R"({"$schema": "s.json", "format": 1, "grid": [".."]})"));
    CHECK(to_json(read).starts_with("{\n  \"format\": 2,\n  \"$schema\": \"s.json\",\n"));
    const rule_book book = must(parse_book(R"({"$schema": "s.json", "extends": "sweets"})"));
    CHECK(book.schema == "s.json");
    CHECK(must(parse_book(to_json(book))) == book);
    const game started = must(game::start({.grid = grid(4, "...."), .rules = book, .schema = "s.json"}));
    CHECK(must(parse_game(to_json(started))) == started);
}

TEST_CASE("JSON is written with a row on each line") {
    CHECK(to_json({.grid = {"#.", ".."}, .extra = "not json"}) == R"({
  "format": 1,
  "mode": "swap",
  "fill": "fall",
  "grid": [
    "#.",
    ".."
  ],
  "extra": "not json"
}
)");
}

TEST_CASE("extra keeps the order of its keys and every digit, and text is spelled in one way") {
    const level read = must(parse_level(
        R"({"grid": [], "extra": {"z":[1.10,-2E+3,123456789012345678901234567890], "a":{}, "Z":"\t\b\f\r\n\\t\/\u00e9"}})"));
    CHECK(read.extra ==
          R"({"z": [1.10, -2E+3, 123456789012345678901234567890], "a": {}, "Z": "\u0009\u0008\u000c\u000d\n\\t/é"})");
    CHECK(must(parse_level(to_json(read))) == read);
    CHECK(must(parse_level(to_json({.name = "a\xFFz\xC3"}))).name == "a\uFFFDz\uFFFD");
    CHECK(refusal(R"({"grid": [], "extra": [{"a": null, "a": 1}]})") == "line 1: the key 'a' is given twice");
}

TEST_CASE("an object may have as many keys as fit") {
    std::string members = R"("last": 0)";
    for (int key = 80'000; key > 0; --key) members += ", \"" + std::to_string(key) + "\": 0";
    const std::string object = "{" + members + "}";
    CHECK((must(parse_level(R"({"grid": [], "extra": )" + object + "}")).extra == object));
    CHECK(refusal(object).starts_with("line 1: the key 'last' is not one of"));
    CHECK(refusal("{" + members + ",\n\"80000\": 0}") == "line 2: the key '80000' is given twice");
}

TEST_CASE("levels as people save them load the same") {
    const level bare{.grid = {".I", "S#"}};
    CHECK(must(parse_level("\xEF\xBB\xBF\r\n.i  \r\n\r\ns#\r\n\r\n")) == bare);
    CHECK(must(parse_level("// mine\r{\r\"grid\": [\".I\", \"S#\"]}\r")) == bare);
    CHECK(must(parse_level("// mine\r.I\rS#\r")) == bare);
    CHECK(must(parse_level("// {mine}\n.I // top\nS#")) == bare);
    CHECK(must(parse_level(".I/S#")) == bare);
    const level full{.mode = mode::tap, .fill = "slide", .moves = 20, .grid = bare.grid, .goals = {{"ice"}}};
    CHECK(must(parse_level(
              "\xEF\xBB\xBF/* mine */\r\n{\"Mode\": \"TAP\", // why not\r\n\"FILL\": \"Slide \", \"colors\": null,"
              R"("moves": 20.0, "grid": [".i ", "s#", ""], "goals": [{"Type": "Ice"}]} // end)")) == full);
}

TEST_CASE("a mistake in a level is named, with its place") {
    CHECK(refusal("{\n\"gird\": []}") == "line 2: the key 'gird' is unknown: did you mean 'grid'?");
    CHECK(refusal(R"({"move": 20})").ends_with("did you mean 'moves'?"));
    CHECK(
        refusal(R"({"author": 1})").starts_with("line 1: the key 'author' is not one of format, $schema, name, mode"));
    const std::string bare_word = "is not valid JSON: any word but true, false and null must be in double quotes";
    CHECK(refusal("level\n{}") == "line 1, column 1: " + bare_word);
    CHECK(refusal("{\"moves\": NaN}") == "line 1, column 11: " + bare_word);
    CHECK(refusal("```json\n{}\n```").ends_with("there is a backtick; remove the code fence"));
    CHECK(refusal("{}") == "grid: is missing");
    CHECK(refusal("[]") == "is a list, and must be an object in braces");
    CHECK(refusal("{\"grid\": [],\n  \"moves\": x}") == "line 2, column 12: " + bare_word);
    CHECK(refusal(std::string("{}\0x", 4)) == "line 1, column 3: is not valid JSON: there is a zero byte");
    CHECK(refusal("{\"moves\": 1,\n\"moves\": 2}") == "line 2: the key 'moves' is given twice");
    CHECK(refusal("{\"moves\": 1,\n\"Moves\": 2}") == "line 2: the key 'moves' is given twice");
    CHECK(refusal(R"({"mode": "drag"})") == "mode: 'drag' is not one of swap, tap");
    CHECK(refusal(R"({"moves": "20"})") == "moves: is the text '20', and must be a whole number");
    CHECK(refusal(R"({"moves": 2.5})") == "moves: is 2.5, and must be a whole number");
    CHECK(refusal(R"({"moves": 4294967297})") == "moves: '4294967297' is too large");
    CHECK(refusal(R"({"grid": ["."], "goals": [{"type": "color", "count": 1}]})") ==
          "goals, entry 1, color: is missing");
    CHECK(refusal(R"({"grid": ["."], "portals": [[1, 2]]})") == "portals, entry 1: is 1, and must be a cell, [x, y]");
    CHECK(refusal(R"({"lava": 1, "format": 3})") ==
          "format: is 3, and this release reads up to 2: use a newer cellfall");
    CHECK(refusal(R"({"name": "éé", x})").starts_with("line 1, column 16: "));
    CHECK(refusal("{\"grid\": [\"..\",\n]}") ==
          "line 2, column 1: is not valid JSON: the last entry has a comma after it; remove that");
    CHECK(refusal(R"({"grid": [], })").ends_with("has a comma after it; remove that"));
    for (const char* text : {"{“grid”: []}", "{'grid': []}", R"({"name": ‘a’})"})
        CHECK(refusal(text).ends_with("is not valid JSON: quotes must be straight and double, as in \"moves\""));
    CHECK(refusal("{\"grid\":\xC2\xA0[]}") ==
          "line 1, column 9: is not valid JSON: there is a no-break space; use a plain one");
}

TEST_CASE("size and nesting have limits") {
    const auto nested = [](std::size_t depth) {
        return R"({"grid": [], "extra": )" + std::string(depth, '[') + std::string(depth, ']') + "}";
    };
    CHECK(refusal(nested(63)) == "no error");
    CHECK(refusal(nested(64)) == "line 1: is nested deeper than the limit of 64");
    CHECK(refusal(nested(400'000)) == "line 1: is nested deeper than the limit of 64");
    CHECK(refusal(std::string(1'048'577, '.')) == "the level: is larger than the limit of 1048576 bytes");
    CHECK(message_of(parse_game(std::string(std::size_t{8} << 20, ' ') + ' ')) ==
          "the saved game: is larger than the limit of 8388608 bytes");
    CHECK(message_of(parse_moves(std::string(1'048'577, ' '))) ==
          "the script: is larger than the limit of 1048576 bytes");
}

TEST_CASE("a game that is saved at any step loads equal, and goes on the same") {
    level large{.name = "a", .gravity = gravity::left, .specials = true, .grid = grid(18, "..i......s..#....... ")};
    large.extra = "{ \"kept\" : 1 }";
    const level taps{.mode = mode::tap, .colors = 3, .fill = "collapse", .grid = grid(4, "............")};
    for (const level& source : {must(parse_level(sample("level-1.json"))), large, taps}) {
        game current = must(game::start(source, 5));
        for (int turn = 0; turn < 12 && !current.over(); ++turn) {
            if (turn == 8) must(current.set_fill("slide"));
            if (turn == 3) current.add_moves(2);
            must(current.begin_turn(current.move_at(0)));
            for (bool more = true; more; more = current.step()) {
                const game loaded = must(parse_game(to_json(current)));
                REQUIRE(loaded == current);
                REQUIRE(played_on(loaded, 1) == played_on(current, 1));
            }
            REQUIRE(must(parse_game(to_json(current))) == current);
        }
    }
}

TEST_CASE("a saved game keeps its extensions' memory, and needs them to load") {
    const auto count_turns = [](turn_end& /*turn*/, extension_context& tools) { tools.memory[0] -= 7; };
    const extensions own{.blockers = {{.name = "moss", .at_turn_end = count_turns, .memory = 1}}};
    const level source{.grid = grid(4, "......"), .blockers = {{"moss", {"2.....", "......", "......", "......"}}}};
    const game current = played_on(must(game::start(source, 1, own)), 3);
    CHECK(to_json(current).find("\"blockers\": [[-21]]") != std::string::npos);
    CHECK(must(parse_game(to_json(current), own)) == current);
    CHECK(message_of(parse_game(to_json(current))).starts_with("level, blockers: 'moss'"));
}

TEST_CASE("a saved game still loads after extensions are added, or ask for more memory") {
    const auto count_fills = [](fill_tick& tick, extension_context& tools) {
        tools.memory[0] += tick.spawn({0, 0}) ? 1 : 0;
    };
    const auto count_waves = [](const wave_view& /*wave*/, const goal& /*wanted*/, extension_context& tools) {
        return static_cast<int>(tools.memory[0] += 5);
    };
    const auto own = [&](int memory) {
        return extensions{.fills = {{"count", count_fills, true, memory}, {"unused", count_fills, true, 3 * memory}},
                          .goals = {{"waves", count_waves, memory}}};
    };
    const level source{
        .mode = mode::tap, .fill = "count", .min_group = 1, .grid = {"0"}, .goals = {{"score", 999}, {"waves", 999}}};
    const game current = played_on(must(game::start(source, 1, own(1))), 2);
    const std::string saved = to_json(current);
    CHECK(saved.ends_with("\"fill\": [2],\n    \"goals\": [[], [10]]\n  }\n}\n"));
    CHECK(must(parse_game(saved, own(1))) == current);
    CHECK(to_json(must(parse_game(saved, own(2)))).ends_with("[2, 0],\n    \"goals\": [[], [10, 0]]\n  }\n}\n"));
    CHECK(message_of(parse_game(saved, own(0))) == "memory, 'count': has 1 numbers, and now asks for 0");
    CHECK(message_of(parse_game(sample("saved-game-1.json"), own(1))) == "no error");
}

TEST_CASE("a damaged saved game is refused") {
    const std::string saved = sample("saved-game-1.json");
    const auto refused = [&](const std::string& key, const std::string& value) {
        return message_of(parse_game(with_member(saved, key, value))).starts_with(key);
    };
    for (const char* key : {"format", "score", "moves_made", "extra_moves", "spawns_used", "wave"}) {
        for (const char* value : {"-1", "9223372036854775807", "\"1\"", "null"})
            CHECK_MESSAGE(refused(key, value), key, value);
    }
    CHECK(refused("memory", R"({"blockers": [[]]})"));
    CHECK(refused("spent", "[[99, -1]]"));
    for (const char* key : {"hits", "remaining", "memory"}) CHECK_MESSAGE(refused(key, "[1]"), key);
    for (const char* key : {"fill", "state", "phase", "random"}) CHECK_MESSAGE(refused(key, "\"x\""), key);
    for (const char* value : {"[[0, 0], [40, 0]]", "[[0, 0], [2, 2]]", "[[3, 0], [2, 0]]", "[[0, 0], [0, 0]]"})
        CHECK_MESSAGE(refused("pending", value), value);
    CHECK(refused("state", "\"won\""));
    CHECK(message_of(parse_game(replaced(saved, "#", "7", "\"colors\": ["))) == "cell 3,4: holes cannot change");
}

TEST_CASE("whatever a changed digit makes of a saved game, it is refused or it plays") {
    const std::string saved = sample("saved-game-1.json");
    int loaded = 0;
    int refused = 0;
    for (std::size_t at = saved.find("\"colors\": ["); at < saved.size(); ++at) {
        if (!cellfall::detail::is_digit(saved[at])) continue;
        std::string changed = saved;
        changed[at] = "0129"[at % 4];
        const auto read = parse_game(changed);
        ++(read ? loaded : refused);
        if (!read) continue;
        const game later = played_on(*read, 2);
        CHECK(must(parse_game(to_json(later))) == later);
    }
    CHECK(loaded > 0);
    CHECK(refused > 0);
}

TEST_CASE("the stored sample of each format plays as it did when it was written") {
    CHECK(ending(must(game::start(must(parse_level(sample("grid-1.txt"))), 1))) == "#232#/10330/42142/20400 400");
    CHECK(ending(must(game::start(must(parse_level(sample("level-1.json"))), 1))) ==
          "223#230/220#C12/130#203/002#032/033#20S 1430");
    CHECK(ending(must(parse_game(sample("saved-game-1.json")))) == "031#301/300#031/231#132/302#1C3/321#20S 1230");
}

TEST_CASE("each built-in level is sound, and hints alone can win it") {
    for (const auto& file : std::filesystem::directory_iterator(CELLFALL_TESTS_DIR "/../examples/match3/levels")) {
        const level source = must(parse_level(testing::read_file(file.path().string())));
        CAPTURE(source.name);
        CHECK(must(check(source)).empty());
        CHECK(source.moves);
        CHECK(!source.goals.empty());
        bool won = false;
        for (std::uint64_t seed = 0; seed < 40 && !won; ++seed) {
            game current = must(game::start(source, seed));
            while (!current.over()) must(current.play(*current.hint()));
            won = current.state() == game_state::won;
        }
        CHECK(won);
    }
}

} // namespace json_test
