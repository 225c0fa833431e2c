// A drawn board for each key of a book's blockers.
#include "drawn.hpp"

namespace blockers_test {
using namespace drawn;

constexpr hit_by beside{.match_beside = true};
constexpr hit_by blasts{.blast = true};
constexpr move corner{{0, 0}};

/// The standard book with one more blocker, which the level has here.
level with_blocker(const blocker_traits& blocker, std::string_view where) {
    return {.blockers = {{blocker.name, rows(where)}},
            .rules = rule_book{.extends = "standard", .blockers = {blocker}}};
}

TEST_CASE("each of hit_by takes a layer for its own cause only") {
    // The group of zeros, and then a blast on the last cell.
    const auto left_by = [](hit_by cause) {
        game current =
            tapping(with_blocker({.name = "moss", .place = blocker_place::under, .hit_by = cause}, "2.222"), "00123");
        must(current.play(corner));
        must(current.blast(cell_set::cell({4, 0})));
        return layers(current, "moss");
    };
    CHECK(left_by({}) == "2.222");
    CHECK(left_by({.match = true}) == "1.222");
    CHECK(left_by(beside) == "1.122");
    CHECK(left_by(blasts) == "2.221");
    CHECK(left_by({.clear = true}) == "1.221");
    CHECK(left_by({true, true, true, true}) == "1.121");
}

TEST_CASE("a blocker over an item pins it until its last layer") {
    game current =
        tapping(with_blocker({.name = "vine", .place = blocker_place::over, .hit_by = blasts}, "1..."), "0011");
    CHECK(after(current, corner) == "0711");
    REQUIRE(!current.step());
    must(current.blast(cell_set::cell({0, 0})));
    CHECK(picture(current) == "7711");
}

TEST_CASE("a blocker that falls and that an exit hits loses all its layers there") {
    level rules = with_blocker({.name = "duck", .falls = true, .hit_by = {.exit = true}}, "3./..");
    rules.mode = mode::tap;
    rules.fill = "collapse";
    rules.goals = {{"duck", 1}};
    game current = start(rules, ".1/00");
    must(current.play(corner));
    CHECK(layers(current, "duck") == "../..");
    CHECK(current.ending() == game_ending::won);
}

TEST_CASE("only a match of its colour hits a coloured blocker, but any blast does") {
    const level rules =
        with_blocker({.name = "pot", .hit_by = {.match_beside = true, .blast = true}, .color = 1}, "..3..");
    game current = tapping(rules, "00.11");
    must(current.play(corner));
    CHECK(layers(current, "pot") == "..3..");
    must(current.play({{4, 0}}));
    CHECK(layers(current, "pot") == "..2..");
    must(current.blast(cell_set::cell({2, 0})));
    CHECK(layers(current, "pot") == "..1..");
}

TEST_CASE("a book can let a collectible be swapped with an item that then matches") {
    level rules{.items = rows("..../.C../..../..../....")};
    constexpr std::string_view cells = "1231/0_04/2012/3441/1214";
    constexpr move played{{1, 2}, {1, 3}};
    CHECK(!marking(rules, cells).is_legal(played));
    rules.rules = {.blockers = {{.name = "collectible", .falls = true, .hit_by = {.exit = true}, .swaps = true}}};
    game current = marking(rules, cells);
    CHECK(!current.is_legal({{1, 4}, {1, 3}}));
    CHECK(after(current, played) == "1231/7774/2C12/3441/1214");
}

TEST_CASE("a large blocker loses one layer a wave, however many of its cells are hit, and counts once") {
    level rules = with_blocker({.name = "shed", .hit_by = beside, .size = {2, 2}}, ".2./.../...");
    rules.goals = {{"shed"}};
    game current = tapping(rules, "0../0../000");
    CHECK(layers(current, "shed") == ".22/.22/...");
    CHECK(current.remaining(0) == 2);
    recorder camera;
    must(current.play(corner, &camera));
    CHECK(layers(current, "shed") == ".11/.11/...");
    CHECK(current.score() == 5 * 10 + 20);
    CHECK(current.remaining(0) == 1);
    const auto hits = all_of<events::blocker_hit>(camera.take());
    REQUIRE(hits.size() == 1);
    CHECK(hits[0].cell == point{1, 2});
}

TEST_CASE("large blockers that touch are hit apart, and their size is as seen on the screen") {
    level rules = with_blocker({.name = "shed", .hit_by = beside, .size = {2, 1}}, "1.1./....");
    for (const gravity pull : {gravity::down, gravity::up, gravity::left, gravity::right}) {
        rules.gravity = pull;
        game current = tapping(rules, "..../0012");
        CHECK(after(current, corner) == "77BB/7712");
    }
}

TEST_CASE("a line hits a blocker that stops lines, and goes no further; an area does") {
    level rules = with_blocker({.name = "post", .hit_by = blasts, .stops_lines = true}, ".2..2..");
    rules.items = rows("...-...");
    game current = tapping(rules, "0.12.34");
    CHECK(after(current, {{3, 0}}) == "0B77B34");
    CHECK(layers(current, "post") == ".1..1..");
    rules.rules->specials = {{.name = "row", .letter = '-', .effect = {{.area = {"XXXXXXX"}}}}};
    CHECK(cleared(tapping(rules, "0.12.34"), {{3, 0}}) == "x.xx.xx");
}

TEST_CASE("a blocker spreads onto a free plain item after a move that did not hit its kind") {
    level rules = with_blocker({.name = "mould", .hit_by = beside, .spreads = true}, ".....2.");
    rules.items = rows("......B");
    game current = tapping(rules, "00112.4");
    must(current.play(corner));
    CHECK(layers(current, "mould") == "....12.");
    must(current.blast(cell_set::cell({0, 0})));
    CHECK(layers(current, "mould") == "....12.");
    must(current.play({{2, 0}}));
    CHECK(picture(current) == "77777B4");
}

TEST_CASE("nothing spreads onto a belt, or once the goals are met") {
    level rules = with_blocker({.name = "mould", .spreads = true}, "....1");
    rules.goals = {{"color", 2, 0}};
    game winning = tapping(rules, "0012.");
    CHECK(must(winning.play(corner)).waves == 1);
    CHECK(picture(winning) == "7712B");
    rules.goals = {};
    rules.belts = {{{2, 0}, {3, 0}}};
    game belted = tapping(rules, "0012.");
    must(belted.play(corner));
    CHECK(picture(belted) == "7721B");
}

TEST_CASE("an endless blocker never goes, and each hit counts for its goal") {
    level rules = with_blocker({.name = "well", .hit_by = beside, .endless = true}, "..1");
    rules.goals = {{"well", 2}};
    game current = tapping(rules, "00.");
    must(current.play(corner));
    CHECK(current.remaining(0) == 1);
    must(current.play(corner));
    CHECK(current.state() == game_state::won);
    CHECK(layers(current, "well") == "..1");
}

TEST_CASE("a goal with a count is for so many blockers, and one without is for all their layers") {
    level rules = with_blocker({.name = "pot", .hit_by = beside}, "12/..");
    rules.goals = {{"pot", 2}, {"pot"}};
    game current = tapping(rules, "../00");
    CHECK(std::pair(current.remaining(0), current.remaining(1)) == std::pair<std::int64_t, std::int64_t>(2, 3));
    must(current.play(corner));
    CHECK(std::pair(current.remaining(0), current.remaining(1)) == std::pair<std::int64_t, std::int64_t>(1, 1));
}

TEST_CASE("a blocker leaves a special or another blocker with its last layer") {
    game gift = tapping(with_blocker({.name = "pot", .hit_by = beside, .leaves = "color_bomb"}, "12/.."), "../00");
    CHECK(after(gift, corner) == "*B/77");
    game nested = tapping(with_blocker({.name = "pot", .hit_by = beside, .leaves = "stone"}, "12/.."), "../00");
    CHECK(after(nested, corner) == "SB/77");
}

TEST_CASE("a special that is left takes one draw for its colour") {
    const game first = tapping(with_blocker({.name = "pot", .hit_by = beside, .leaves = "bomb"}, "..1"), "00.");
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        game current = must(first.restarted(seed));
        must(current.play(corner));
        CHECK(current.board()[{2, 0}].item == item{random_generator(seed).below(8), item_kind::bomb});
    }
}

TEST_CASE("a large blocker leaves a special in its top left cell, small blockers in each, or one of its size") {
    const auto leaving = [](const std::string& heir) {
        level rules = with_blocker({.name = "shed", .hit_by = beside, .size = {2, 2}, .leaves = heir}, "1./../..");
        rules.rules->blockers.push_back({.name = "ruin", .hit_by = beside, .size = {2, 2}});
        game current = tapping(rules, "../../00");
        return after(current, corner);
    };
    CHECK(leaving("color_bomb") == "*7/77/77");
    CHECK(leaving("stone") == "SS/SS/77");
    CHECK(leaving("ruin") == "BB/BB/77");
}

TEST_CASE("nothing is left where there is no room") {
    const blocker_traits moss{.name = "moss", .place = blocker_place::under, .hit_by = beside, .leaves = "stone"};
    game current = tapping(with_blocker(moss, "1.1"), "001");
    CHECK(after(current, corner) == "S71");
}

TEST_CASE("a blocker's effect fires with its last layer, and own is its colour") {
    const blocker_traits pot{.name = "pot", .hit_by = beside, .color = 0, .effect = {{.color = step_color::own}}};
    CHECK(cleared(tapping(with_blocker(pot, "..2..."), "00.101"), corner) == "xx....");
    game current = tapping(with_blocker(pot, "..1..."), "00.101");
    recorder camera;
    must(current.play(corner, &camera));
    CHECK(picture(current) == "777171");
    const auto fired = all_of<events::special_fired>(camera.take());
    REQUIRE(fired.size() == 1);
    CHECK(fired[0].id == 0);
    CHECK(fired[0].cell == point{2, 0});
}

TEST_CASE("a blocker that leaves by an exit has no effect, and leaves nothing") {
    level rules = with_blocker(
        {.name = "duck", .falls = true, .hit_by = {.exit = true}, .leaves = "stone", .effect = {{.board = true}}},
        "1../...");
    rules.mode = mode::tap;
    rules.fill = "collapse";
    game current = start(rules, ".11/002");
    must(current.play(corner));
    CHECK(picture(current) == "_1_/12_");
}

TEST_CASE("a preview sees what blockers leave") {
    level rules = with_blocker({.name = "pot", .hit_by = beside, .leaves = "stone"}, "1./..");
    rules.goals = {{"stone"}};
    CHECK(tapping(rules, ".S/00").preview(corner)->progress[0] == 0);
}

TEST_CASE("no blocker is left over an armed item, which would then never go") {
    level rules =
        with_blocker({.name = "moss", .place = blocker_place::under, .hit_by = blasts, .leaves = "vine"}, "1..");
    rules.rules->blockers.push_back({.name = "vine", .place = blocker_place::over, .hit_by = beside});
    rules.rules->specials = {{.name = "moth", .letter = 'M', .effect = {{.again = {{.area = {"X"}}}}}}};
    rules.items = rows("M..");
    game current = tapping(rules, "011");
    CHECK(must(current.play(corner)).waves == 2);
    CHECK(layers(current, "vine") == "...");
}

} // namespace blockers_test
