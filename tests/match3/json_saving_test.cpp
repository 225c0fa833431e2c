// Saved games of format 2: those with a rule book, or with anything else that format 1 cannot hold.
#include "json_texts.hpp"

namespace json_saving_test {
using namespace json_texts;

/// Saves and loads at every step of some turns, and returns all that was saved.
std::string saved_at_every_step(game current, int turns) {
    std::string all;
    cellfall::random_generator random(1);
    const auto reload = [&] {
        const std::string text = to_json(current);
        all += text;
        const game loaded = must(parse_game(text));
        REQUIRE(loaded == current);
        REQUIRE(played_on(loaded, 1) == played_on(current, 1));
    };
    for (reload(); turns > 0 && !current.over(); --turns, reload()) {
        must(current.begin_turn(current.move_at(random.below(current.move_count()))));
        for (bool more = true; more; more = current.step()) reload();
    }
    return all;
}

TEST_CASE("a game with every mechanic that is saved at any step loads equal, and goes on the same") {
    level source = must(parse_level(sample("level-2.json"), sample));
    std::string all = saved_at_every_step(must(game::start(source, 1)), 12);
    source.moves = 6;
    source.goals = {{"score", 1000}};
    all += saved_at_every_step(must(game::start(source, 2)), 6);
    for (const std::string part : {"\"timer\": 19", "\"fresh\": true", "\"again\": 1", "\"last_move\": 2",
                                   "\"phase\": \"conveying\"", "\"phase\": \"finale\""})
        CHECK_MESSAGE(has(all, part), part);
    CHECK(!has(all, "book-2.json"));
}

TEST_CASE("a game of a format 1 level needs format 2 only for something new") {
    const game start = must(game::start(must(parse_level(sample("level-1.json"))), 1));
    CHECK(to_json(start).starts_with("{\n  \"format\": 1,"));
    CHECK(played_on(start, 99).over());
    CHECK(to_json(played_on(start, 99)).starts_with("{\n  \"format\": 1,"));
    game lucky = start;
    must(lucky.set_luck(-5));
    game stopped = start;
    must(stopped.stop());
    for (const game& each : {lucky, stopped}) {
        const std::string text = to_json(each);
        CHECK(text.starts_with("{\n  \"format\": 2,\n  \"level\": {\n    \"format\": 1,"));
        CHECK(must(parse_game(text)) == each);
        CHECK(has(message_of(parse_game(with_member(text, "format", "1"))), "is not in format 1"));
    }
}

TEST_CASE("luck that was set to 0, a special with no letter, and a loss to a timer are kept") {
    const rule_book rules{.specials = {{.name = "fuse", .timer = 1}}};
    game current = must(game::start({.grid = grid(6, "......"), .rules = rules, .luck = 50}));
    must(current.set_luck(0));
    board changed = current.board();
    for (const cellfall::point at : {cellfall::point{0, 0}, {5, 5}}) {
        changed[at].item->kind = *changed.find_special("fuse");
        changed[at].item->timer = 1;
    }
    must(current.edit(changed));
    const game loaded = must(parse_game(to_json(played_on(current, 1))));
    CHECK(loaded == played_on(current, 1));
    CHECK(loaded.luck() == 0);
    CHECK(loaded.ending() == game_ending::timer);
}

TEST_CASE("each source keeps its own drops if a tool changes the order of the sources") {
    const std::string saved = sample("saved-game-2.json");
    const std::size_t a = saved.find("\"a\": {");
    const std::string table = saved.substr(a, saved.rfind(',', saved.find("\"b\": {")) - a);
    const std::string reordered = replaced(replaced(saved, table + ",", ""), "\n    }", "," + table + "}", "\"b\": {");
    const game loaded = must(parse_game(reordered));
    CHECK(loaded.level().sources[0].letter == 'b');
    CHECK(ending(loaded) == ending(must(parse_game(saved))));
    for (const std::string& line : testing::split(saved, "\n")) {
        if (has(line, "last_move")) CHECK(has(to_json(loaded), line.substr(0, line.find('}'))));
    }
}

TEST_CASE("a damaged saved game of format 2 is refused") {
    const std::string saved = sample("saved-game-2.json");
    const auto with_special = [&](const std::string& entry) {
        return message_of(parse_game(replaced(saved, "[", "[" + entry + ",", "\n  \"specials\": [")));
    };
    CHECK(with_special(R"({"cell": [7, 0], "name": "moth"})") == "specials, entry 1, cell: there is no item at 7,0");
    CHECK(with_special(R"({"cell": [0, 6], "name": "plain"})") ==
          "specials, entry 1, name: 'plain' is not one of the book's specials");
    CHECK(with_special(R"({"cell": [0, 6], "name": "moth"}, {"cell": [0, 6], "name": "moth"})") ==
          "specials, entry 2, cell: 0,6 is given twice");
    CHECK(with_special(R"({"cell": [0, 6], "name": "moth"})") == "no error");
    for (const std::string timer : {"-1", "128", "256"})
        CHECK_MESSAGE(has(with_special(R"({"cell": [0, 6], "name": "fuse", "timer": )" + timer + "}"), "timer"), timer);
    for (const std::string again : {"-1", "2"})
        CHECK_MESSAGE(with_special(R"({"cell": [0, 6], "name": "echo", "again": )" + again + "}") != "no error", again);
    CHECK(message_of(parse_game(with_member(saved, "luck", "101"))).starts_with("luck: is 101"));
    CHECK(message_of(parse_game(replaced(saved, "\"state\"", R"("ending": "stopped", "state")"))) != "no error");
    const auto with_drop = [&](const std::string& source) {
        const std::string entry = R"([{"total": 0, "last_move": 0, "source": ")" + source + "\"},";
        return message_of(parse_game(replaced(saved, "[", entry, "\n  \"drops\": [")));
    };
    CHECK(with_drop("A") == "drops: must have an entry for each drop of the source 'a'");
    CHECK(with_drop("z") == "drops: names a source that the level does not have");
    CHECK(message_of(parse_game(replaced(saved, "\"rules\": {", R"("rules": {"extends": "a.json",)")))
              .starts_with("level, rules"));
}

TEST_CASE("the stored samples of format 2 play as they did when they were written") {
    CHECK(ending(must(game::start(must(parse_level(sample("level-2.json"), sample)), 1))) ==
          "040B324/00B0301/3132212/0031313/0243420/20123BB/3B040BB 4615");
    CHECK(ending(must(parse_game(sample("saved-game-2.json")))) ==
          "4110143/0302304/2033411/1042131/3240B42/10232BB/BB112BB 8360");
}

} // namespace json_saving_test
