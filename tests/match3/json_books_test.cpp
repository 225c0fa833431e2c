// Format 2 of the JSON: rule books, what levels add to them, and their saved games.
#include "json_texts.hpp"

#include <map>

namespace json_books_test {
using namespace json_texts;

level full_level() { return must(parse_level(sample("level-2.json"), sample)); }
std::string with_keys(const std::string& members) { return R"({"grid": [".."], )" + members + "}"; }
level level_with(const std::string& members) { return must(parse_level(with_keys(members))); }
rule_book book_with(const std::string& members) { return must(parse_book("{" + members + "}")); }

/// Reads a level whose `rules` is a path, among these files.
cellfall::result<level> level_among(const std::map<std::string, std::string>& files) {
    return parse_level(with_keys(R"("rules": "a.json")"),
                       [&](const std::string& path) -> cellfall::result<std::string> {
                           if (!files.contains(path)) return cellfall::error{"", "cannot be opened"};
                           return files.at(path);
                       });
}

TEST_CASE("a book in place of a level, and rows in place of pictures, are named as such") {
    CHECK(has(refusal(sample("book-2.json")), "is a rule book"));
    CHECK(has(refusal(sample("saved-game-1.json")), "is a saved game"));
    CHECK(has(testing::message_of(parse_game(sample("level-1.json"))), "is a level"));
    CHECK(has(refusal(with_keys(R"("rules": {"specials": [{"name": "a", "made_by": ["XX", "XX"]}]})")),
              "made_by: must be a list of pictures"));
}

TEST_CASE("a book with every key is read, and written back to the same") {
    const rule_book read = must(parse_book(sample("book-2.json")));
    const rule_book expected{
        .extends = "standard",
        .specials = {{.name = "moth",
                      .letter = 'm',
                      .made_by = {{"XX", "XX"}},
                      .group = 4,
                      .when = made_when::random,
                      .fires_on = {.tap = true, .swap = true},
                      .effect = {{.seek = 2, .then = {{.area = {".X.", "XXX", ".X."}}}}},
                      .points = 40},
                     {.name = "echo",
                      .letter = 'V',
                      .made_by = {{"XXXX"}},
                      .fires_on = {.tap = true},
                      .effect = {{.rows = 1}, {.again = {{.columns = 3}}}}},
                     {.name = "fuse", .letter = '@', .timer = 9},
                     {.name = "prism",
                      .letter = 'S',
                      .colored = false,
                      .matches = false,
                      .fires_on = {.swap = true},
                      .effect = {{.color = step_color::commonest, .beside = true, .into = {"row", "column"}}}}},
        .combos = {{{"moth"}, {"row", "column"}, {{.color = step_color::own, .into = {"partner"}}}},
                   {{"prism"}, {"prism"}, {{.board = true}}}},
        .blockers = {{.name = "pot",
                      .hit_by = {.match_beside = true, .blast = true},
                      .color = 2,
                      .leaves = "moth",
                      .effect = {{.rows = 1}}},
                     {.name = "chest", .hit_by = {.blast = true}, .size = {2, 2}, .stops_lines = true},
                     {.name = "moss", .hit_by = {.match_beside = true}, .spreads = true},
                     {.name = "acorn", .falls = true, .hit_by = {.exit = true}, .swaps = true},
                     {.name = "bell",
                      .place = blocker_place::under,
                      .hit_by = {.match = true, .clear = true},
                      .endless = true}},
        .points = {15, 25},
        .touch_combos = true,
        .finale = "moth"};
    CHECK(read == expected);
    CHECK(must(parse_book(to_json(read))) == read);

    const rule_book rest{.specials = {{.name = "own", .effect = {{.custom = "spiral"}}}},
                         .touch_combos = false,
                         .finale = "",
                         .base = {read}};
    CHECK(must(parse_book(to_json(rest))) == rest);
    for (const std::string_view name : book_names) {
        const rule_book whole = must(whole_book({.extends = std::string(name)}));
        CHECK(must(parse_book(to_json(whole))) == whole);
    }
}

TEST_CASE("a level with every new key is read, and written back to the same") {
    const level read = full_level();
    CHECK(read.rules == rule_book{.extends = "book-2.json",
                                  .points = {.layer = 30},
                                  .base = {must(parse_book(sample("book-2.json")))}});
    CHECK(read.walls == std::vector<cell_wall>{{{0, 4}, {1, 4}}, {{6, 4}, {6, 5}}});
    CHECK(read.belts == std::vector<std::vector<cellfall::point>>{{{1, 3}, {2, 3}, {3, 3}, {4, 3}, {5, 3}}});
    CHECK(read.exits.back() == "..EE...");
    CHECK(read.sources == std::vector<item_source>{{'a', {}, {{"acorn", 2, 2, 6}}},
                                                   {'b', {1, 1, 3, 1, 1}, {{.what = "fuse", .timer = 20}}}});
    CHECK(read.luck == 20);
    CHECK(read.stars == std::vector<std::int64_t>{1000, 5000, 5'000'000'000});
    CHECK(read.finale == "row");
    CHECK(read.goals[2] == goal{.type = "special", .count = 9, .name = "moth"});
    CHECK(must(parse_level(to_json(read), sample)) == read);
}

TEST_CASE("a book is written with an entry on each line") {
    const rule_book rules{.extends = "standard",
                          .specials = {{.name = "moth", .fires_on = {.tap = true}, .effect = {{.area = {"X"}}}}},
                          .combos = {{{"moth"}, {"row", "bomb"}}},
                          .points = {.item = 5}};
    CHECK(to_json({.grid = {".."}, .rules = rules, .belts = {{{0, 0}, {1, 0}}}}) == R"({
  "format": 2,
  "mode": "swap",
  "fill": "fall",
  "rules": {
    "extends": "standard",
    "specials": [
      {"name": "moth", "fires_on": "tap", "effect": [{"area": ["X"]}]}
    ],
    "combos": [
      {"of": ["moth", ["row", "bomb"]]}
    ],
    "points": {"item": 5}
  },
  "specials": false,
  "grid": [
    ".."
  ],
  "belts": [
    [[0, 0], [1, 0]]
  ]
}
)");
    CHECK(to_json(rule_book{}) == "{\n  \"format\": 2\n}\n");
    CHECK(has(to_json({.specials = true}), "\"grid\": []"));
}

TEST_CASE("each new key makes format 2, and format 1 refuses it") {
    CHECK(has(to_json(level_with(R"("format": 2, "luck": 0, "walls": [])")), "\"format\": 1"));
    for (const std::string members :
         {R"("rules": {})", R"("rules": "standard")", R"("finale": "")", R"("sources": {"a": {}})",
          R"("exits": ["E."])", R"("walls": [[[0, 0], [1, 0]]])", R"("belts": [[]])", R"("luck": -1)",
          R"("stars": [1])", R"("goals": [{"type": "special", "name": "row"}])"}) {
        CAPTURE(members);
        const level read = level_with(members);
        CHECK(to_json(read).starts_with("{\n  \"format\": 2,"));
        CHECK(must(parse_level(to_json(read))) == read);
        CHECK(refusal(with_keys(members + R"(, "format": 1)"))
                  .ends_with(": is not in format 1: change the file's \"format\" to 2"));
    }
}

TEST_CASE("specials are made by default where there are rules") {
    CHECK(level_with(R"("rules": "standard")").specials);
    CHECK(!level_with(R"("specials": false, "rules": "standard")").specials);
    CHECK(!level_with(R"("rules": null, "luck": 1)").specials);
}

TEST_CASE("what plainly means the same is read the same") {
    const auto special = [](const std::string& members) {
        return book_with(R"("specials": [{"name": "a", )" + members + "}]");
    };
    CHECK(special(R"("fires_on": "Both")") == special(R"("fires_on": ["swap", "tap"])"));
    CHECK(special(R"("fires_on": "tap")") == special(R"("fires_on": ["tap"])"));
    CHECK(special(R"("effect": {"color": "OWN", "into": "row"})") ==
          special(R"("effect": [{"color": "own", "into": ["row"]}])"));
    CHECK(book_with(R"("combos": [{"of": ["a", ["b"]]}])") == book_with(R"("combos": [{"of": [["a"], "b"]}])"));
    CHECK(level_with(R"("rules": " Standard")") == level_with(R"("rules": {"extends": "standard"})"));
    CHECK(level_with(R"("exits": [" e.", ""], "walls": [{"from": [0, 0], "to": [1, 0]}])") ==
          level_with(R"("exits": ["E."], "walls": [[[0, 0], [1, 0]]])"));
}

TEST_CASE("the letters of specials and sources stay as they are written, and work in either case") {
    const level read = full_level();
    CHECK(read.items[2] == "...V...");
    CHECK(read.generators[0] == "GGaaGbG");
    std::string text = replaced(replaced(sample("level-2.json"), ".m...S.", ".M...s."), "...V...", "...v...");
    text = replaced(replaced(text, "GGaaGbG", "ggAagbg"), "\"b\":", "\"B\":");
    CHECK(ending(must(game::start(must(parse_level(text, sample))))) == ending(must(game::start(read))));
}

TEST_CASE("a mistake in a book is named by its entry and its key") {
    const auto in_book = [](const std::string& members) { return refusal(with_keys(R"("rules": {)" + members + "}")); };
    CHECK(in_book(R"("specials": [{"name": "a"}, {"effect": [{"seek": 1, "then": [{"rows": "3"}]}], "name": "b"}])") ==
          "rules, specials, entry 2 ('b'), effect, entry 1, then, entry 1, rows: is the text '3', and must be a whole "
          "number");
    CHECK(in_book(R"("specials": [{"name": "a", "leter": "A"}])") ==
          "rules, specials, entry 1 ('a'), line 1: the key 'leter' is unknown: did you mean 'letter'?");
    CHECK(in_book(R"("specials": [{"letter": "A"}])") == "rules, specials, entry 1, name: is missing");
    CHECK(in_book(R"("specials": [{"name": "a", "letter": "AB"}])")
              .ends_with("letter: is the text 'AB', and must be one letter in quotes"));
    CHECK(in_book(R"("combos": [{"of": ["a"]}])")
              .starts_with("rules, combos, entry 1, of: is a list, and must be a list of two"));
    CHECK(in_book(R"("blockers": [{"name": "a", "hit_by": ["blast", "both"]}])") ==
          "rules, blockers, entry 1 ('a'), hit_by: 'both' is not one of match, match_beside, blast, clear, exit");
    CHECK(in_book(R"("blockers": [{"name": "a", "size": 2}])").ends_with("size: is 2, and must be [across, down]"));
    CHECK(in_book(R"("extends": "")").starts_with("rules, extends: is the text '', and must be a book in braces"));
    CHECK(refusal(with_keys(R"("rules": 1)")).starts_with("rules: is 1, and must be a book in braces"));
    CHECK(refusal(with_keys(R"("sources": {"ab": {}})")) == "sources, 'ab': must be one letter of the generators grid");
    CHECK(refusal(with_keys(R"("sources": {"a": {"drops": [{}]}})")) ==
          "sources, 'a', drops, entry 1, what: is missing");
    CHECK(message_of(parse_book(R"({"format": 3, "spells": []})")).ends_with("use a newer cellfall"));
}

TEST_CASE("a book in a file is read by the caller, and written back as its path") {
    const level read = must(level_among({{"a.json", "\xEF\xBB\xBF{\"extends\": {\"extends\": \"books/B.JSON\"}}"},
                                         {"books/B.JSON", R"({"finale": "row"})"}}));
    CHECK(read.rules->base.at(0).base.at(0) == rule_book{.extends = "books/B.JSON", .base = {{.finale = "row"}}});
    CHECK(has(to_json(read), "\"rules\": \"a.json\",\n"));
    CHECK(must(parse_book(R"({"extends": "book-2.json"})", sample)).base.at(0).finale == "moth");
}

TEST_CASE("a mistake in a book's file, or in reaching it, names the file") {
    const std::string to_b = R"({"extends": "b.json"})";
    CHECK(refusal(with_keys(R"("rules": "a.json")")) ==
          "rules, 'a.json': is another file, and no way to read one was given");
    CHECK(message_of(level_among({{"a.json", to_b}})) == "rules, 'a.json', extends 'b.json': cannot be opened");
    CHECK(message_of(level_among({{"a.json", to_b}, {"b.json", "{\n\"combo\": []}"}})) ==
          "rules, 'a.json', extends 'b.json', line 2: the key 'combo' is unknown: did you mean 'combos'?");
    CHECK(message_of(level_among({{"a.json", to_b}, {"b.json", R"({"extends": "a.json"})"}})) ==
          "rules, 'a.json', extends 'b.json', extends 'a.json': makes a loop: a book cannot extend itself");
    const std::string half(600'000, ' ');
    CHECK(message_of(level_among({{"a.json", to_b + half}, {"b.json", "{}" + half}}))
              .ends_with("'b.json': takes the books' files past the limit of 1048576 bytes in all"));
    int files = 0;
    const auto endless = [&](const std::string& path) {
        ++files;
        return R"({"extends": "./)" + path + "\"}";
    };
    CHECK(message_of(parse_book(to_b, endless)).ends_with("is past the limit of 16 books that extend each other"));
    CHECK(files == 15);
}

} // namespace json_books_test
