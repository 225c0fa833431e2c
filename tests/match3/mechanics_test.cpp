// A drawn board for each thing that a level adds: walls, belts, exits, sources, luck, stars, a finale and endings.
#include "drawn.hpp"

namespace mechanics_test {
using namespace drawn;

constexpr move corner{{0, 0}};

/// In tap mode. New items are 5, 6, 7, 5, 6, 7, and so on.
game counting(level rules, std::string_view cells) {
    rules.mode = mode::tap;
    rules.colors = 8;
    for (int i = 0; i < 30; ++i) rules.spawns.push_back(5 + i % 3);
    return start(rules, cells);
}

std::string played(game current, move tap) {
    must(current.play(tap));
    return picture(current);
}

TEST_CASE("nothing swaps across a wall, but matches and blasts cross it") {
    game current = marking({.walls = {{{2, 0}, {2, 1}}, {{0, 0}, {1, 0}}}}, "1203/0010");
    CHECK(message_of(current.play({{2, 1}, {2, 0}})).find("wall") != std::string::npos);
    CHECK(cleared(current, {{3, 0}, {2, 0}}) == "..../xxx.");
    CHECK(cleared(tapping({.items = rows("-.."), .walls = {{{0, 0}, {1, 0}}}}, "012"), corner) == "xxx");
}

TEST_CASE("under fall, the stretch below a wall refills from its own top") {
    for (const char* fill : {"fall", "fall-through"})
        CHECK(played(counting({.fill = fill, .walls = {{{0, 1}, {0, 2}}}}, "12/34/00"), corner) == "16/52/34");
}

TEST_CASE("a slide needs one way round its corner that is free of walls") {
    level rules{.fill = "slide", .walls = {{{0, 0}, {0, 1}}}};
    CHECK(played(counting(rules, "12/00"), corner) == "16/52");
    rules.walls.push_back({{0, 1}, {1, 1}});
    CHECK(played(counting(rules, "12/00"), corner) == "16/52");
    rules.walls.push_back({{0, 0}, {1, 0}});
    CHECK(played(counting(rules, "12/00"), corner) == "15/_2");
}

TEST_CASE("under collapse, a board with walls keeps its empty columns") {
    CHECK(played(counting({.fill = "collapse", .walls = {{{1, 0}, {2, 0}}}}, "012/012"), corner) == "_12/_12");
}

TEST_CASE("after a move a belt takes each item to its next cell, and the last to the first, with their ids") {
    game current = tapping({.items = rows("C../..."), .belts = {{{0, 1}, {1, 1}, {2, 1}}}}, ".23/001");
    recorder camera;
    camera.sync(current.board());
    const token_id last = camera.id_at({2, 1});
    must(current.play(corner, &camera));
    CHECK(picture(current) == "3C2/771");
    CHECK(camera.id_at({0, 1}) == last);
    const timeline film = camera.take();
    CHECK(all_of<events::move>(film).size() == 2);
    CHECK(all_of<events::teleport>(film).size() == 1);
}

TEST_CASE("a match that a belt makes is a further wave of the turn") {
    game current = start({.colors = 8, .fill = "replace", .spawns = {5, 6, 7, 5, 6, 7}, .belts = {{{2, 2}, {3, 2}}}},
                         "1121/2304/0012");
    CHECK(after(current, {{2, 1}, {2, 0}}) == "1121/2314/5672");
    REQUIRE(current.step());
    CHECK(picture(current) == "5672/2314/5672");
    CHECK(current.score() == 30 + 2 * 30);
}

TEST_CASE("belts rest after a booster, and once the goals are met") {
    game current = tapping({.goals = {{"color", 2, 0}}, .belts = {{{3, 0}, {4, 0}}}}, "00123");
    must(current.blast(cell_set::cell({2, 0})));
    CHECK(played(current, corner) == "77723");
}

TEST_CASE("collectibles leave only at a level's own exits") {
    game current = counting({.goals = {{"collect", 2}}, .items = rows("CC/.."), .exits = rows("../.E")}, "../00");
    must(current.play(corner));
    CHECK(picture(current) == "57/C6");
    CHECK(current.remaining(0) == 1);
    CHECK(current.exits() == cell_set::cell({1, 0}));
}

TEST_CASE("a source's weights are for what enters at its cells, under any fill that refills") {
    for (const char* fill : {"fall", "fall-through", "slide", "flow", "replace"}) {
        CAPTURE(fill);
        const level rules{.mode = mode::tap,
                          .fill = fill,
                          .generators = rows("AG/.."),
                          .weights = {0, 0, 0, 1, 0},
                          .sources = {{.letter = 'A', .weights = {0, 0, 0, 0, 1}}}};
        CHECK(played(start(rules, "00/00"), corner) == (rules.fill == "replace" ? "43/33" : "43/43"));
    }
}

/// Whether a bomb comes in each of so many moves that refill one cell of a source. Any that came is cleared first.
std::string arrivals(const source_drop& drop, int moves) {
    game current = tapping({.min_group = 1, .generators = rows("A"), .sources = {{.drops = {drop}}}}, "0");
    std::string came;
    for (int i = 0; i < moves; ++i) {
        must(current.play(corner));
        came += specials(current);
    }
    return came;
}

TEST_CASE("a drop comes every so many moves, until its total") {
    CHECK(arrivals({.what = "bomb"}, 4) == "BBBB");
    CHECK(arrivals({.what = "bomb", .every = 3}, 7) == "..B..B.");
    CHECK(arrivals({.what = "bomb", .every = 2, .total = 2}, 7) == ".B.B...");
}

TEST_CASE("a drop waits while there are at_most on the board") {
    game current = tapping(
        {.min_group = 1, .generators = rows("A#A"), .sources = {{.drops = {{.what = "bomb", .at_most = 1}}}}}, "0#1");
    must(current.play(corner));
    must(current.play({{2, 0}}));
    CHECK(specials(current) == "B..");
    must(current.play(corner));
    CHECK(specials(current) == "B..");
}

TEST_CASE("drops that are due come in the order listed, and one may have a timer") {
    game current = tapping({.generators = rows("AAA/..."),
                            .sources = {{.drops = {{.what = "collectible"}, {.what = "bomb", .timer = 9}}}}},
                           "000/123");
    must(current.play({{0, 1}}));
    CHECK(picture(current) == "C77/123");
    CHECK(current.board()[{1, 1}].item == item{7, item_kind::bomb, 9});
}

TEST_CASE("a blocker that is dropped counts toward the goal of removing all of it") {
    game current =
        tapping({.goals = {{"egg"}},
                 .blockers = {{"egg", rows("..1")}},
                 .generators = rows("A.."),
                 .rules = rule_book{.blockers = {{.name = "egg", .falls = true, .hit_by = {.match_beside = true}}}},
                 .sources = {{.drops = {{"egg"}}}}},
                "00.");
    CHECK(played(current, corner) == "B77");
    must(current.play(corner));
    CHECK(current.remaining(0) == 1);
    CHECK(!current.over());
}

TEST_CASE("luck draws a new item again if it is in no match, bad luck if it is in one, and 0 draws nothing") {
    const game first =
        start({.mode = mode::tap,
               .colors = 2,
               .min_group = 2,
               .items = rows("..M"),
               .rules = rule_book{.specials = {{.name = "moth", .letter = 'M', .effect = {{.area = {"X"}}}}}}},
              "001");
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        for (const int luck : {-100, -40, 0, 40, 100}) {
            game current = must(first.restarted(seed));
            REQUIRE(current.set_luck(luck));
            random_generator random(seed);
            int color = random.below(2);
            const bool applies = color == 0 ? luck < 0 : luck > 0;
            if (applies && random.below(100) < std::abs(luck)) color = random.below(2);
            CHECK(after(current, {{2, 0}}) == "00" + std::to_string(color));
            CHECK(match3::detail::game_access::engine_of(current).counters.random == random);
        }
    }
}

TEST_CASE("luck starts as the level's, and stays from -100 to 100") {
    game current = tapping({.luck = -30}, "00");
    CHECK(current.luck() == -30);
    CHECK(message_of(current.set_luck(101)) == "luck: is 101, and must be from -100 to 100");
    CHECK(current.luck() == -30);
}

TEST_CASE("stars are the scores that have been reached") {
    game current = tapping({.stars = {20, 41, 60}}, "00");
    for (const int stars : {0, 1, 1, 3}) {
        CHECK(current.stars() == stars);
        must(current.play(corner));
    }
}

level with_finale() {
    const special_traits spark{.name = "spark", .letter = 'K', .effect = {{.area = {"X"}}}, .points = 1000};
    return {.moves = 3,
            .goals = {{"color", 2, 0}},
            .items = rows("......K"),
            .rules = rule_book{.specials = {spark}, .finale = "spark"}};
}

TEST_CASE("in a finale a plain item becomes a special for each unused move, and all specials fire") {
    game current = tapping(with_finale(), "0012345");
    CHECK(must(current.play(corner)) == outcome{2, 2 * 10 + 2 * 3 * (10 + 1000)});
    CHECK(specials(current) == ".......");
    CHECK(current.moves_left() == 2);
    CHECK(current.ending() == game_ending::won);
}

TEST_CASE("a level's finale overrides the book's, and a lost game has none") {
    level rules = with_finale();
    rules.finale = "";
    CHECK(must(tapping(rules, "0012345").play(corner)) == outcome{1, 20});
    rules = with_finale();
    rules.moves = 1;
    CHECK(must(tapping(rules, "1112345").play(corner)) == outcome{1, 30});
}

TEST_CASE("a special's goal counts those fired, in a chain too") {
    game current =
        tapping({.goals = {{.type = "special", .count = 5, .name = "bomb"}}, .items = rows("-.B.B")}, "01234");
    must(current.play(corner));
    CHECK(current.remaining(0) == 3);
}

TEST_CASE("a game says why it ended, and one without goals is not lost by that") {
    for (const bool has_goals : {false, true}) {
        level rules{.goals = std::vector<goal>(has_goals ? 1 : 0, {"score", 999})};
        game stopped = tapping(rules, "001");
        CHECK(!stopped.ending());
        REQUIRE(stopped.stop());
        rules.fill = "collapse";
        game stuck = counting(rules, "001");
        must(stuck.play(corner));
        rules.moves = 1;
        game spent = tapping(rules, "001");
        must(spent.play(corner));
        CHECK(stopped.ending() == game_ending::stopped);
        CHECK(stuck.ending() == game_ending::no_move);
        CHECK(spent.ending() == game_ending::moves);
        for (const game& each : {stopped, stuck, spent}) CHECK((each.state() == game_state::lost) == has_goals);
        CHECK(!stopped.stop());
        stopped.add_moves(1);
        CHECK(stopped.over());
        spent.add_moves(1);
        CHECK(!spent.ending());
    }
}

} // namespace mechanics_test
