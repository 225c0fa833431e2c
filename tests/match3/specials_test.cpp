// A drawn board for each key of a book's specials: how one is made, set off, scored and timed.
#include "drawn.hpp"

namespace specials_test {
using namespace drawn;

const std::vector<effect_step> its_row{{.rows = 1}};
const grid square{"XX", "XX"};

level with_specials(std::vector<special_traits> all, std::string_view items = "") {
    return {.items = rows(items), .rules = rule_book{.specials = std::move(all)}};
}

std::string made(const level& rules, std::string_view before, move played) {
    game current = played.is_tap() ? tapping(rules, before) : marking(rules, before);
    after(current, played);
    return specials(current);
}

TEST_CASE("a square is a match by itself, and the swap that makes one is legal") {
    const level rules = with_specials({{.name = "moth", .letter = 'M', .made_by = {square}}});
    game current = marking(rules, "123/010/002");
    CHECK(!marking({}, "123/010/002").is_legal({{2, 1}, {1, 1}}));
    CHECK(after(current, {{2, 1}, {1, 1}}) == "123/701/772");
    CHECK(specials(current) == ".../.M./...");
}

TEST_CASE("a picture makes its special in any rotation or mirror") {
    const level rules = with_specials({{.name = "moth", .letter = 'M', .made_by = {{"XX.", ".XX"}}}});
    CHECK(made(rules, "0021/2010", {{3, 0}, {2, 0}}) == "..../..M.");
    CHECK(made(rules, "2001/0103/1034", {{1, 0}, {1, 1}}) == "..../.M../....");
    CHECK(made(rules, "01/00/21/30", {{1, 0}, {1, 1}}) == "../../.M/..");
}

TEST_CASE("a picture need not be joined up") {
    const level rules = with_specials({{.name = "moth", .letter = 'M', .made_by = {{"X..", ".X.", "..X"}}}});
    game current = marking(rules, "012/304/501");
    CHECK(after(current, {{1, 0}, {2, 0}}) == "712/374/510");
    CHECK(specials(current) == ".../.../..M");
}

TEST_CASE("a run and a picture that share a cell are one match, which makes one item") {
    const level rules = with_specials(
        {{.name = "wasp", .letter = 'W', .made_by = {{"XXX"}}}, {.name = "moth", .letter = 'M', .made_by = {square}}});
    game current = marking(rules, "102/010/003");
    CHECK(after(current, {{1, 2}, {1, 1}}) == "112/707/773");
    CHECK(specials(current) == ".../.M./...");
}

TEST_CASE("of pictures with as many cells, the first listed wins") {
    const special_traits wasp{.name = "wasp", .letter = 'W', .made_by = {{"XXXX"}}};
    const special_traits moth{.name = "moth", .letter = 'M', .made_by = {square}};
    CHECK(made(with_specials({wasp, moth}), "1023/0100/0045", {{1, 2}, {1, 1}}) == "..../.W../....");
    CHECK(made(with_specials({moth, wasp}), "1023/0100/0045", {{1, 2}, {1, 1}}) == "..../.M../....");
}

TEST_CASE("tall and wide are as seen on the screen, whatever the gravity") {
    level rules = with_specials({{.name = "moth", .letter = 'M', .made_by = {{"XXX"}}, .when = made_when::tall},
                                 {.name = "wasp", .letter = 'W', .made_by = {{"XXX"}}, .when = made_when::wide}});
    for (const gravity pull : {gravity::down, gravity::left}) {
        rules.gravity = pull;
        CHECK(made(rules, "120/001", {{2, 1}, {2, 0}}) == ".../..W");
        CHECK(made(rules, "10/02/03", {{1, 2}, {0, 2}}) == "M./../..");
    }
}

TEST_CASE("a square group lies across the gravity") {
    level rules = with_specials({{.name = "moth", .letter = 'M', .group = 4, .when = made_when::tall},
                                 {.name = "wasp", .letter = 'W', .group = 4, .when = made_when::wide}});
    CHECK(made(rules, "00/00", {{0, 0}}) == "../W.");
    rules.gravity = gravity::right;
    CHECK(made(rules, "00/00", {{0, 0}}) == "../M.");
}

TEST_CASE("random entries that tie take one draw") {
    level rules = with_specials({{.name = "moth", .letter = 'M', .group = 2, .when = made_when::random},
                                 {.name = "wasp", .letter = 'W', .group = 2, .when = made_when::random}});
    const game first = tapping(rules, "00");
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        game current = must(first.restarted(seed));
        after(current, {{0, 0}});
        CHECK(specials(current) == (random_generator(seed).below(2) == 0 ? "M." : "W."));
    }
}

TEST_CASE("the largest group that fits wins") {
    const level rules =
        with_specials({{.name = "moth", .letter = 'M', .group = 3}, {.name = "wasp", .letter = 'W', .group = 5}});
    CHECK(made(rules, "001234", {{1, 0}}) == "......");
    CHECK(made(rules, "000012", {{1, 0}}) == ".M....");
    CHECK(made(rules, "000000", {{1, 0}}) == ".W....");
}

TEST_CASE("a special without a colour is born without one") {
    game current = tapping(with_specials({{.name = "moth", .letter = 'M', .group = 3, .colored = false}}), "000");
    CHECK(after(current, {{1, 0}}) == "7*7");
}

TEST_CASE("a special that does not match keeps its colour, but joins no group and escapes colour steps") {
    const level rules = with_specials({{.name = "moth", .letter = 'M', .matches = false},
                                       {.name = "wasp", .letter = 'W', .effect = {{.color = step_color::own}}}},
                                      "..M..W");
    CHECK(picture(tapping(rules, "000010")) == "000010");
    CHECK(cleared(tapping(rules, "000010"), {{0, 0}}) == "xx....");
    CHECK(cleared(tapping(rules, "000010"), {{5, 0}}) == "xx.x.x");
}

TEST_CASE("in swap mode, fires_on lets a tap or any swap set a special off, for a move") {
    const level rules = with_specials({{.name = "moth", .letter = 'M', .fires_on = {.tap = true}, .effect = its_row},
                                       {.name = "wasp", .letter = 'W', .fires_on = {.swap = true}, .effect = its_row}},
                                      "M../..W");
    game current = marking(rules, "012/345");
    CHECK(to_text(current.legal_moves()) == "2,0:2,1 1,0:2,0 0,1");
    CHECK(cleared(game(current), {{2, 0}, {2, 1}}) == "xxx/...");
    CHECK(cleared(game(current), {{2, 1}, {2, 0}}) == "xxx/...");
    CHECK(cleared(current, {{0, 1}}) == "xxx/...");
    CHECK(current.moves_made() == 1);
}

TEST_CASE("a special with no effect is a plain item for taps, and counts as fired when it is cleared") {
    level rules = with_specials({{.name = "coin", .letter = 'O', .points = 500}}, "O.O");
    rules.goals = {{.type = "special", .count = 2, .name = "coin"}};
    game current = tapping(rules, "001");
    CHECK(!current.is_legal({{2, 0}}));
    CHECK(cleared(current, {{0, 0}}) == "xx.");
    CHECK(current.score() == 2 * 10 + 500);
    CHECK(current.remaining(0) == 1);
}

TEST_CASE("the book's points and a special's own are multiplied by the wave's number") {
    level rules = with_specials({{.name = "coin", .letter = 'O', .points = 100}}, ".O../....");
    rules.rules->points = {.item = 1, .layer = 7};
    rules.jelly = rows("..../.2..");
    rules.fill = "collapse";
    // The zeros go, and then the ones drop into a run.
    constexpr move played{{2, 1}, {2, 0}};
    CHECK(must(start(rules, "2102/0011").play(played)) == outcome{2, (3 + 7) + 2 * (3 + 7 + 100)});
    rules.scoring = scoring::samegame;
    CHECK(must(start(rules, "2102/0011").play(played)) == outcome{2, 1 + 1});
}

const special_traits fuse{.name = "fuse", .letter = 'F', .group = 3, .timer = 2};

int timer_at(const game& current, point at) { return current.board()[at].item.value().timer; }

TEST_CASE("a timer counts down after each move, and at 0 the game is lost") {
    game current = tapping(with_specials({fuse}, "...F"), "0012");
    CHECK(timer_at(current, {3, 0}) == 2);
    must(current.play({{0, 0}}));
    CHECK(timer_at(current, {3, 0}) == 1);
    CHECK(!current.ending());
    must(current.play({{0, 0}}));
    CHECK(current.ending() == game_ending::timer);
    CHECK(current.state() == game_state::lost);
    current.add_moves(5);
    CHECK(current.state() == game_state::lost);
}

TEST_CASE("a timer waits in the move in which it arrived, and after a booster") {
    game current = tapping(with_specials({fuse}), "000122");
    must(current.play({{0, 0}}));
    CHECK(timer_at(current, {0, 0}) == 2);
    must(current.blast(cell_set::cell({3, 0})));
    CHECK(timer_at(current, {0, 0}) == 2);
    must(current.play({{4, 0}}));
    CHECK(timer_at(current, {0, 0}) == 1);
}

TEST_CASE("a move that wins beats a timer") {
    level rules = with_specials({fuse}, "...F");
    rules.goals = {{"color", 2, 7}};
    game current = tapping(rules, "0012");
    must(current.play({{0, 0}}));
    must(current.play({{0, 0}}));
    CHECK(current.ending() == game_ending::won);
}

TEST_CASE("a timer's count is a special_made with the id that it had") {
    game current = tapping(with_specials({fuse}, "...F"), "0012");
    recorder camera;
    camera.sync(current.board());
    const token_id id = camera.id_at({3, 0});
    must(current.play({{0, 0}}, &camera));
    const auto changes = all_of<events::special_made>(camera.take());
    REQUIRE(changes.size() == 1);
    CHECK(changes[0].id == id);
    CHECK(changes[0].item.timer == 1);
}

} // namespace specials_test
