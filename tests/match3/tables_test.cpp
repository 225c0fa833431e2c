// A drawn before and after for each strategy, blocker, special item and pair of them.
#include "drawn.hpp"

namespace tables_test {
using namespace drawn;

/// A board after its zeros are tapped. New items are 5, 6, 7, 5, 6, 7.
std::string filled(level rules, std::string_view before) {
    rules.mode = mode::tap;
    rules.colors = 8;
    rules.spawns = {5, 6, 7, 5, 6, 7};
    game current = start(rules, before);
    return after(current, {current.board().with_color(0).first()});
}

TEST_CASE("replace puts a new item in each cleared cell") {
    CHECK(filled({.fill = "replace"}, "123/002/311") == "123/562/311");
}

TEST_CASE("fall refills each stretch of a column from its own top") {
    CHECK(filled({.fill = "fall"}, "12/#3/24/00/11") == "16/#2/53/24/11");
}

TEST_CASE("fall-through lets items past holes, but not past blockers") {
    CHECK(filled({.fill = "fall-through"}, "12/#S/24/31/00/11") == "52/#S/16/24/31/11");
}

TEST_CASE("slide brings items round a corner, and only generators make them") {
    CHECK(filled({.fill = "slide"}, "123/4#1/304/101") == "526/1#3/341/141");
    CHECK(filled({.fill = "slide"}, "123/###/004/112") == "123/###/__4/112");
}

TEST_CASE("flow follows each cell's direction, and portals") {
    CHECK(filled({.fill = "flow", .flow = rows(">>v/..v/..v")}, "123/##0/##0") == "651/##2/##3");
    CHECK(filled({.fill = "flow", .generators = rows("G../.../..."), .portals = {{{0, 0}, {2, 2}}}}, "1#4/2#0/3#0") ==
          "6#2/5#3/1#4");
}

TEST_CASE("collapse refills nothing, and closes empty columns") {
    CHECK(filled({.fill = "collapse"}, "102/100/203") == "1__/12_/23_");
    CHECK(filled({.fill = "collapse"}, "10#/100/203") == "1_#/1__/2_3");
}

TEST_CASE("gravity pulls in four directions") {
    CHECK(filled({.gravity = gravity::down}, "123/400/123") == "156/423/123");
    CHECK(filled({.gravity = gravity::up}, "123/400/132") == "123/432/165");
    CHECK(filled({.gravity = gravity::left}, "123/004/123") == "123/456/123");
    CHECK(filled({.gravity = gravity::right}, "123/400/123") == "123/654/123");
}

TEST_CASE("ice pins its item, which goes with the last layer") {
    game current = marking({.ice = rows("..../12..")}, "1203/0012");
    CHECK(!current.is_legal({{1, 0}, {1, 1}}));
    CHECK(after(current, {{2, 1}, {2, 0}}) == "1213/7072");
    CHECK(layers(current, blocker_id::ice) == "..../.1..");
    CHECK(current.score() == 2 * 10 + 2 * 20);
}

TEST_CASE("a run that stays put under ice does not match again") {
    game current = start({.colors = 8, .ice = rows("..../..../333."), .spawns = {5, 6, 7}}, "2312/1123/0004");
    CHECK(current.play({{2, 2}, {2, 1}})->waves == 1);
    CHECK(layers(current, blocker_id::ice) == "..../..../222.");
}

TEST_CASE("stone is hit once a wave by matches beside it, and is then an ordinary cell") {
    game current = marking({.stone = rows("..../..../21.1")}, "1203/0012/SS3S");
    CHECK(after(current, {{2, 2}, {2, 1}}) == "1213/7772/S73S");
    CHECK(layers(current, blocker_id::stone) == "..../..../1..1");
}

TEST_CASE("jelly is hit when its cell's item is cleared") {
    game current = marking({.jelly = rows("..1./12.1")}, "1203/0012");
    CHECK(after(current, {{2, 1}, {2, 0}}) == "1213/7772");
    CHECK(layers(current, blocker_id::jelly) == "..1./.1.1");
}

TEST_CASE("a collectible falls, and is collected in the lowest cell of its column") {
    game current =
        start({.colors = 8, .goals = {{"collect", 2}}, .items = rows(".C../C.../...."), .spawns = {4, 5, 6, 7}},
              "1.23/.203/0012");
    CHECK(after(current, {{2, 1}, {2, 0}}) == "7563/4C23/1212");
    CHECK(current.remaining(0) == 1);
}

TEST_CASE("four in a line make a line that clears across the run, where the player moved") {
    game across = marking({}, "1203/0010");
    CHECK(after(across, {{2, 1}, {2, 0}}) == "1213/7707");
    CHECK(specials(across) == "..../..|.");
    game upright = marking({}, "01/10/02/03");
    CHECK(after(upright, {{1, 2}, {0, 2}}) == "71/01/72/73");
    CHECK(specials(upright) == "../-./../..");
}

TEST_CASE("runs that cross make a bomb") {
    game current = marking({}, "1203/2301/0010");
    CHECK(after(current, {{3, 0}, {2, 0}}) == "1273/2371/7701");
    CHECK(specials(current) == "..../..../..B.");
}

TEST_CASE("five in a line make a colour bomb") {
    game current = marking({}, "12032/00100");
    CHECK(after(current, {{2, 1}, {2, 0}}) == "12132/77*77");
}

TEST_CASE("a tapped group makes a line from 5, a bomb from 7 and a colour bomb from 9") {
    const auto made_by = [](std::string_view before) {
        game current = marking({.mode = mode::tap}, before);
        after(current, {{0, 0}});
        return specials(current);
    };
    CHECK(made_by("123/001/002") == ".../.../...");
    CHECK(made_by("123/001/000") == ".../.../|..");
    CHECK(made_by("002/001/002") == ".../.../-..");
    CHECK(made_by("012/000/000") == ".../.../B..");
    CHECK(made_by("000/000/000") == ".../.../*..");
}

/// Special items in the middle row of a board with no move of its own.
std::string fired(std::string_view middle, move played) {
    grid items(7, ".......");
    items[3] = middle;
    game current = marking({.mode = played.is_tap() ? mode::tap : mode::swap, .items = items},
                           "0123401/2340123/4012340/1234012/3401234/0123401/2340123");
    return after(current, played);
}

constexpr move tap{{3, 3}};
constexpr move swap{{2, 3}, {3, 3}};

TEST_CASE("a line clears its row or its column") {
    CHECK(fired("...-...", tap) == "0123401/2340123/4012340/7777777/3401234/0123401/2340123");
    CHECK(fired("...|...", tap) == "0127401/2347123/4017340/1237012/3407234/0127401/2347123");
}

TEST_CASE("a bomb clears the 3 x 3 around it") {
    CHECK(fired("...B...", tap) == "0123401/2340123/4077740/1277712/3477734/0123401/2340123");
}

TEST_CASE("a colour bomb clears the colour that it is swapped with, or else the commonest") {
    CHECK(fired("..*....", swap) == "0123701/2370123/7012370/1277012/3701237/0123701/2370123");
    CHECK(fired("...*...", tap) == "7123471/2347123/4712347/1237712/3471234/7123471/2347123");
}

TEST_CASE("a blast fires the special items that it catches") {
    CHECK(fired("|..-...", tap) == "7123401/7340123/7012340/7777777/7401234/7123401/7340123");
}

TEST_CASE("line and line clear the row and the column") {
    CHECK(fired("..--...", swap) == "0127401/2347123/4017340/7777777/3407234/0127401/2347123");
}

TEST_CASE("line and bomb clear three rows and three columns") {
    CHECK(fired("..|B...", swap) == "0177701/2377723/7777777/7777777/7777777/0177701/2377723");
}

TEST_CASE("bomb and bomb clear 5 x 5") {
    CHECK(fired("..BB...", swap) == "0123401/2777773/4777770/1777772/3777774/0777771/2340123");
}

TEST_CASE("a colour bomb makes every item of its partner's colour a line or a bomb, and fires them") {
    game lines = marking({.items = rows("...../...../*|...")}, "12301/23123/10231");
    CHECK(after(lines, {{0, 0}, {1, 0}}) == "72371/73173/77271");
    game bombs = marking({.items = rows("....../....../....../*B....")}, "123120/231231/312312/102312");
    CHECK(after(bombs, {{0, 0}, {1, 0}}) == "123177/231277/772312/772312");
}

TEST_CASE("two colour bombs clear the whole board") {
    CHECK(fired("..**...", swap) == "7777777/7777777/7777777/7777777/7777777/7777777/7777777");
}

} // namespace tables_test
