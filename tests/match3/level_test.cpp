// What is said of a level that is wrong, or probably so.
#include "drawn.hpp"

namespace level_test {
using namespace drawn;

constexpr std::string_view open_cells = "..../..../..../....";

std::string verdict(const level& rules, std::string_view cells = open_cells) {
    const auto checked = check(with_grid(rules, cells));
    if (!checked) return checked.error().message();
    std::string warnings;
    for (const error& each : *checked) warnings.append("warning: ").append(each.message());
    return warnings;
}

TEST_CASE("a grid loads the same however it was saved") {
    const game plain_text = must(game::start(must(parse_grid("..I.\n.S..\n#...\n...."))));
    const game untidy = must(game::start(must(parse_grid("\xEF\xBB\xBF..i.  \r\n.s..\r\n\r\n#...\r\n....\r\n\r\n"))));
    CHECK(untidy.board() == plain_text.board());
}

TEST_CASE("a mistake in a grid is named with its place") {
    CHECK(verdict({}).empty());
    CHECK(verdict({}, "") == "grid: is missing or empty: a level needs one");
    CHECK(verdict({}, "..../...") == "grid, row 2: has 3 cells, and the grid's first row has 4");
    CHECK(verdict({}, "..../..x.") == "grid, row 2, column 3: 'x' is not a cell here: use one of .01234567_#IS");
    CHECK(verdict({}, std::string(33, '.')) == "grid: is 33 x 1, and the limit is 32 x 32");
    CHECK(verdict({.colors = 3}, "...4") == "grid, row 1, column 4: has colour 4, but with 3 colours they are 0 to 2");
    CHECK(verdict({.ice = rows("1...")}) == "ice: has 1 row, and the grid has 4");
    CHECK(verdict({.jelly = rows("1...")}, "#...") == "jelly, row 1, column 1: the grid has a hole here");
    CHECK(verdict({}, "012/120") == "grid: the board starts with no legal move");
    CHECK(verdict({}, "../..") == "grid: no start with a legal move and no match was found in 200 tries");
}

TEST_CASE("a value out of range is named") {
    CHECK(verdict({.colors = 9}) == "colors: is 9, and must be from 2 to 8");
    CHECK(verdict({.moves = 0}).starts_with("moves: is 0"));
    CHECK(verdict({.weights = {1, 2}}) == "weights: there are 2 for 5 colours");
    CHECK(verdict({.spawns = {1, 5}}) == "spawns, colour 2: is 5, and must be from 0 to 4");
    CHECK(verdict({.goals = {{"score"}}}) == "goals, goal 1, count: is missing or 0: say how many");
    CHECK(verdict({.goals = {{"run"}}}) == "goals, goal 1, length: is missing or 0: say how long");
    CHECK(verdict({.goals = {{"score", 9, 3}}}) == "goals, goal 1, color: is not for this goal");
    CHECK(verdict({.goals = {{"color", 9, 3, 2}}}) == "goals, goal 1, length: is not for this goal");
    CHECK(verdict({.mode = mode::tap, .min_group = 50}) ==
          "grid: no start with a group of 50 to tap was found in 200 tries");
    CHECK(verdict({.goals = {{"ise"}}}).starts_with("goals, goal 1, type: 'ise' is not one of color, score"));
    CHECK(verdict({.detectors = {"square"}}) == "detectors: 'square' is not among the game's extensions");
}

TEST_CASE("directions and portals may not loop") {
    CHECK(verdict({.fill = "flow", .portals = {{{0, 0}, {0, 3}}}}).find("form a loop") != std::string::npos);
    CHECK(verdict({.fill = "flow", .flow = rows("><../..../..../....")}).find("form a loop") != std::string::npos);
    CHECK(verdict({.portals = {{{0, 0}, {4, 0}}}}) ==
          "portals, portal 1: the cell 4,0 is a hole, or is outside the grid");
}

TEST_CASE("check warns of cells that nothing fills, and of written matches") {
    CHECK(verdict({.fill = "slide"}, "##../..../..../....") ==
          "warning: grid, row 2, column 1: no generator can reach this cell, even with every blocker gone");
    CHECK(verdict({}, "..../..../..../111.") == "warning: grid, row 4, column 1: this item starts in a match, which "
                                                "stays until the first move, and so for 2 more");
    CHECK(verdict({.generators = rows("G.../..../..../....")}) ==
          "warning: fill: only slide and flow use the level's generators");
}

TEST_CASE("check warns of a level that only some seeds can start, or that is won at once") {
    CHECK(verdict({.mode = mode::tap, .colors = 8, .min_group = 4}, "....")
              .ends_with("of the first 16 seeds give no start"));
    CHECK(verdict({.goals = {{"collect", 1}}, .items = rows("..../..../..../C...")}) ==
          "warning: goals: are all met before the first move");
}

TEST_CASE("check warns of goals that cannot be met") {
    CHECK(verdict({.goals = {{"collect", 1}}}).ends_with("the level has only 0 of its 1 collectibles"));
    CHECK(verdict({.goals = {{"run", 1, 0, 5}}}).ends_with("the longest line of cells is 4"));
    CHECK(verdict({.fill = "collapse", .goals = {{"color", 17}}}).ends_with("there are at most 16 items of colour 0"));
    CHECK(verdict({.goals = {{"ice"}}}, "I#../#.../..../....").ends_with("no match can reach the ice at 0,3"));
    CHECK(verdict({.goals = {{"jelly"}}}).ends_with("is met from the start: the level has no jelly"));
    const level walled{
        .grid = rows("..../..../..../...."), .goals = {{"wall"}}, .blockers = {{"wall", rows("1.../..../..../....")}}};
    CHECK(testing::must(check(walled, {.blockers = {{"wall"}}})).at(0).cause == "cannot be met: nothing hits wall");
}

TEST_CASE("check warns of goals that a book makes hopeless") {
    const auto with = [](const rule_book& book, const goal& wanted) {
        return verdict(
            {.specials = true, .goals = {wanted}, .blockers = {{"log", rows("..../.1../..../....")}}, .rules = book});
    };
    const blocker_traits log{.name = "log", .hit_by = {.match_beside = true}};
    blocker_traits rotting = log;
    rotting.leaves = "moss";
    const rule_book chain{.blockers = {rotting, {.name = "moss", .hit_by = {.match_beside = true}}, {.name = "rock"}}};
    CHECK(with(chain, {"moss", 1}).empty());
    CHECK(with(chain, {"moss", 2}).ends_with("the level has only 1 of its 2 moss"));
    CHECK(with(chain, {"rock", 1}).ends_with("'rock' is in the book, but the level neither places nor brings one"));
    rotting.leaves = "log";
    CHECK(with({.blockers = {rotting}}, {"log", 9}).empty());
    CHECK(with({.blockers = {rotting}}, {"log"}).ends_with("each log leaves another"));
    CHECK(with({.blockers = {{"log", blocker_place::over, false, {.clear = true}}}}, {"log"})
              .ends_with("nothing hits log"));

    rule_book twins{.specials = {{.name = "a", .made_by = {{"XXXX"}}}, {.name = "b", .made_by = {{"XXXX"}}}},
                    .blockers = {log}};
    const goal fire_b{.type = "special", .count = 1, .name = "b"};
    CHECK(with(twins, fire_b).ends_with("nothing makes that special"));
    CHECK(with(twins, {"b", 1}).ends_with("'b' is a special: give it as the name of a goal of type 'special'"));
    twins.specials[0].when = made_when::tall;
    CHECK(with(twins, fire_b).empty());
    twins.specials[0].when = twins.specials[1].when = made_when::random;
    CHECK(with(twins, fire_b).empty());
}

TEST_CASE("the written board shows a level that cannot be played, but not one whose grids are wrong") {
    const level unplayable{.fill = "nonsense", .grid = {".#", "S3"}};
    REQUIRE(!check(unplayable));
    const board cells = must(written_board(unplayable));
    CHECK(cells[{0, 1}].item == item{no_color});
    CHECK(cells[{1, 1}].hole);
    CHECK(cells[{0, 0}].layers_of(blocker_id::stone) == 1);
    CHECK(cells[{1, 0}].item == item{3});
    CHECK(message_of(written_board({.grid = {"..", "."}})).starts_with("grid, row 2: has 1 cells"));
}

TEST_CASE("check warns of a collectible that can never reach an exit") {
    const level rules{.goals = {{"collect", 1}}, .items = rows("C.../..../..../....")};
    CHECK(verdict(rules).empty());
    CHECK(verdict(rules, "..../..../#.../....").find("never reach an exit") != std::string::npos);
    level changed = rules;
    changed.fill = "fall-through";
    CHECK(verdict(changed, "..../..../#.../....").empty());
    changed = rules;
    changed.walls = {{{0, 1}, {0, 2}}};
    CHECK(verdict(changed).find("never reach an exit") != std::string::npos);
    changed = rules;
    changed.exits = rows("..../..../..../.E..");
    CHECK(verdict(changed).find("never reach an exit") != std::string::npos);
    changed.belts = {{{0, 0}, {1, 0}}};
    CHECK(verdict(changed).empty());
}

TEST_CASE("check does not miss collectibles that an extension, a source or a blocker supplies") {
    const auto lay = [](turn_end& turn, extension_context& /*unused*/) {
        turn.board.put({1, 3}, {std::nullopt, blocker_id::collectible, 1});
    };
    level rules{
        .grid = rows(open_cells), .goals = {{"collect", 1}}, .blockers = {{"hen", rows("1.../..../..../....")}}};
    CHECK(must(check(rules, {.blockers = {{.name = "hen", .at_turn_end = lay}}})).empty());
    rules.rules = {.blockers = {{.name = "hen", .hit_by = {.match_beside = true}, .leaves = "collectible"}}};
    CHECK(verdict(rules).empty());
    CHECK(verdict({.goals = {{"collect", 3}},
                   .generators = rows("AAAA/..../..../...."),
                   .sources = {{.drops = {{"collectible"}}}}})
              .empty());
}

TEST_CASE("an enumeration that is out of range is an error") {
    CHECK(verdict({.mode = static_cast<mode>(2)}).starts_with("mode: "));
    CHECK(verdict({.gravity = static_cast<gravity>(4)}).starts_with("gravity: "));
    CHECK(verdict({.scoring = static_cast<scoring>(2)}).starts_with("scoring: "));
    CHECK(!game::start({.grid = rows(open_cells), .blockers = {{"pot"}}}, 0,
                       {.blockers = {{.name = "pot", .place = static_cast<blocker_place>(3)}}}));
}

TEST_CASE("a bad wall, belt or exit is named") {
    CHECK(verdict({.walls = {{{0, 0}, {1, 1}}}}) == "walls, wall 1: 0,0 and 1,1 are not neighbours");
    CHECK(verdict({.walls = {{{0, 0}, {1, 0}}, {{3, 0}, {4, 0}}}}) ==
          "walls, wall 2: the cell 4,0 is outside the grid");
    const std::vector<point> belt{{0, 0}, {1, 0}};
    CHECK(verdict({.belts = {{belt[0]}}}) == "belts, belt 1: needs at least two cells");
    CHECK(verdict({.belts = {belt, belt}}) == "belts, belt 2: the cell 0,0 is already on a belt");
    CHECK(verdict({.belts = {belt}}, "..../..../#...").starts_with("belts, belt 1: the cell 0,0 is a hole"));
    CHECK(verdict({.belts = {belt}}, "..../..../.I..") == "belts, belt 1: the fixed blocker at 1,0 would stop it");
    CHECK(verdict({.walls = {{belt[0], belt[1]}}, .belts = {belt}}).starts_with("belts, belt 1: the wall between"));
    CHECK(verdict({.exits = rows("E...")}, "#...") == "exits, row 1, column 1: the grid has a hole here");
    CHECK(verdict({.exits = rows(".X..")}, "....").starts_with("exits, row 1, column 2: 'X' is not a cell here"));
}

TEST_CASE("a bad source or drop is named") {
    CHECK(verdict({.sources = {{'G'}}}) == "sources, 'G': needs a letter of its own, other than G");
    CHECK(verdict({.sources = {{'A'}, {'a'}}}).starts_with("sources, 'a': needs a letter of its own"));
    CHECK(verdict({.sources = {{'A', {1, 2}}}}) == "sources, 'A', weights: there are 2 for 5 colours");
    CHECK(verdict({.generators = rows("B..."), .sources = {{'A'}}}, "....").starts_with("generators, row 1, column 1"));
    const auto dropping = [](const source_drop& drop, std::size_t count = 1) {
        return verdict({.generators = rows("A.../..../..../...."), .sources = {{.drops = std::vector(count, drop)}}});
    };
    const std::string first = "sources, 'A', drops, drop 1, ";
    CHECK(dropping({"moth"}).starts_with(first + "what: 'moth' is not one of"));
    CHECK(dropping({"stone"}) == first + "what: only a blocker that falls can be dropped");
    CHECK(dropping({.what = "collectible", .timer = 3}) == first + "timer: only a special has one");
    CHECK(dropping({.what = "bomb", .every = 0}).starts_with(first + "every: is 0"));
    CHECK(dropping({.what = "bomb", .at_most = 0}).starts_with(first + "at_most: is 0"));
    CHECK(dropping({.what = "bomb", .total = 0}).starts_with(first + "total: is 0"));
    CHECK(dropping({.what = "bomb", .timer = 128}) == first + "timer: is 128, and must be from 1 to 127");
    CHECK(dropping({"bomb"}, 16).empty());
    CHECK(dropping({"bomb"}, 17) == "sources, 'A', drops: there are 17, and the limit is 16");
}

TEST_CASE("bad luck, stars or a bad finale are named") {
    CHECK(verdict({.luck = -101}) == "luck: is -101, and must be from -100 to 100");
    CHECK(verdict({.stars = {10, 10}}).starts_with("stars: must be rising"));
    level rules;
    while (rules.stars.size() < 16) rules.stars.push_back(std::ssize(rules.stars));
    CHECK(verdict(rules).empty());
    rules.stars.push_back(99);
    CHECK(verdict(rules) == "stars: there are 17, and the limit is 16");
    CHECK(verdict({.finale = "moth"}) == "finale: 'moth' is not one of the book's specials");
}

TEST_CASE("a goal for a special needs its name, and one for a blocker that is endless or only arrives needs a count") {
    CHECK(verdict({.goals = {{.type = "special", .count = 1, .name = "moth"}}}) ==
          "goals, goal 1, name: 'moth' is not one of the book's specials");
    CHECK(verdict({.goals = {{.type = "score", .count = 1, .name = "bomb"}}}) ==
          "goals, goal 1, name: is not for this goal");
    const rule_book book{.blockers = {{.name = "well", .endless = true}, {.name = "duck", .falls = true}}};
    CHECK(verdict({.goals = {{"well"}}, .blockers = {{"well"}}, .rules = book})
              .starts_with("goals, goal 1, count: is missing or 0: this blocker is endless"));
    CHECK(verdict({.goals = {{"duck"}}, .rules = book, .sources = {{.drops = {{"duck"}}}}})
              .starts_with("goals, goal 1, count: is missing or 0: this blocker only arrives"));
}

TEST_CASE("a large blocker must have room") {
    const auto with_sheds = [](std::string_view sheds, std::string_view cells) {
        return verdict(
            {.blockers = {{"shed", rows(sheds)}}, .rules = rule_book{.blockers = {{.name = "shed", .size = {2, 2}}}}},
            cells);
    };
    CHECK(with_sheds("...1/....", "..../....").ends_with("goes over the edge"));
    CHECK(with_sheds("..../1...", "..../....").starts_with("shed, row 2, column 1: "));
    CHECK(with_sheds("1.../....", "..../.#..").ends_with("would cover a hole"));
    CHECK(with_sheds("11../....", "..../....").starts_with("shed, row 1, column 2: a cell holds one"));
}

} // namespace level_test
