// A drawn board for each step of an effect, and for combos.
#include "drawn.hpp"

namespace effects_test {
using namespace drawn;
using steps = std::vector<effect_step>;

const steps its_row{{.rows = 1}};
const steps its_column{{.columns = 1}};
const steps plus{{.area = {".X.", "XXX", ".X."}}};
constexpr move middle{{2, 2}};
constexpr move into_middle{{1, 2}, {2, 2}};

/// A moth with this effect, which any swap fires too; a wasp that clears its row; and a newt that clears its column.
level with_moth(steps effect, std::string_view middle_row = "..M..") {
    grid items(5, ".....");
    items[2] = middle_row;
    return {.items = items,
            .rules = rule_book{
                .specials = {{.name = "moth", .letter = 'M', .fires_on = {.swap = true}, .effect = std::move(effect)},
                             {.name = "wasp", .letter = 'W', .effect = its_row},
                             {.name = "newt", .letter = 'N', .effect = its_column}}}};
}

std::string tapped(const level& rules, std::string_view cells = motley) {
    return cleared(tapping(rules, cells), middle);
}

std::string swapped(const level& rules, move played = into_middle) { return cleared(marking(rules, motley), played); }

TEST_CASE("rows, columns and areas are as seen on the screen, whatever the gravity") {
    for (const gravity pull : {gravity::down, gravity::up, gravity::left, gravity::right}) {
        const auto with_pull = [&](const effect_step& step) {
            level rules = with_moth({step});
            rules.gravity = pull;
            return tapped(rules);
        };
        CHECK(with_pull({.rows = 3}) == "...../xxxxx/xxxxx/xxxxx/.....");
        CHECK(with_pull({.columns = 1}) == "..x../..x../..x../..x../..x..");
        CHECK(with_pull({.area = {"XX...", ".....", "....X"}}) == "...../xx.../..x../....x/.....");
    }
}

TEST_CASE("an area is cut off at the board's edges") {
    CHECK(cleared(tapping(with_moth({{.area = grid(3, "XXXXX")}}, "M...."), motley), {{0, 2}}) ==
          "...../xxx../xxx../xxx../.....");
}

TEST_CASE("board clears everything") { CHECK(tapped(with_moth({{.board = true}})) == "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx"); }

TEST_CASE("a colour step takes its own colour, its partner's, or the commonest") {
    CHECK(tapped(with_moth({{.color = step_color::own}})) == ".x.../....x/..x../x..../...x.");
    CHECK(swapped(with_moth({{.color = step_color::partner}}, ".M...")) == ".x.../....x/.xx../x..../...x.");
    CHECK(tapped(with_moth({{.color = step_color::commonest}}), "01234/23401/40123/12340/34014") ==
          "....x/..x../x.x../...x./.x..x");
}

TEST_CASE("with no partner a colour step takes the commonest that is not yet struck, and of a tie the lowest") {
    CHECK(tapped(with_moth({{.color = step_color::partner}})) == "x..../...x./.xx../....x/..x..");
    CHECK(tapped(with_moth({{.area = {"X.."}}, {.color = step_color::partner}})) == "..x../x..../.xxx./.x.../....x");
}

TEST_CASE("a colour step hits what is beside its items only if it says so") {
    for (const bool beside : {false, true}) {
        game current =
            tapping(with_moth({{.color = step_color::own, .beside = beside}}), "S1234/23401/40123/12340/34012");
        CHECK(after(current, middle).starts_with(beside ? "77234" : "S7234"));
    }
}

TEST_CASE("into turns the items into its specials by turns, in reading order, and all fire") {
    const level rules = with_moth({{.color = step_color::own, .into = {"wasp", "newt"}}});
    CHECK(tapped(rules, "01234/12301/23012/34123/12340") == "xxxxx/...x./..xx./...x./xxxxx");
}

TEST_CASE("seek takes what a goal needs, in the manual's order, and then any item") {
    level rules = with_moth({{.seek = 1}});
    rules.ice = rows("2..../...../...../...../.....");
    rules.jelly = rows("...../...../...../...../....1");
    rules.goals = {{"jelly"}, {"color", 1, 5}};
    constexpr std::string_view cells = "01235/23401/40123/12340/34012";
    CHECK(tapped(rules, cells) == "...../...../..x../...../....x");
    rules.jelly = {};
    CHECK(tapped(rules, cells) == "....x/...../..x../...../.....");
    rules.goals = {};
    game current = tapping(rules, cells);
    CHECK(cleared(current, middle) == "...../...../..x../...../.....");
    CHECK(layers(current, blocker_id::ice) == "1..../...../...../...../.....");
}

TEST_CASE("seek takes an item below a collectible that is needed") {
    level rules = with_moth({{.seek = 1}});
    rules.items[3] = "C....";
    rules.goals = {{"collect", 1}};
    CHECK(tapped(rules, "01234/23401/40123/.2340/34012") == "...../...../..x../...../x....");
}

TEST_CASE("seek draws among equals in column order, and never takes a cell twice") {
    level rules = with_moth({{.seek = 2}});
    rules.items = rows("M../...");
    const game first = tapping(rules, "012/345");
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        std::vector<point> rest{{0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 1}};
        random_generator random(seed);
        rest.erase(rest.begin() + random.below(5));
        rest.erase(rest.begin() + random.below(4));
        game current = must(first.restarted(seed));
        after(current, {{0, 1}});
        CHECK(current.board().with_color(7).count() == 3);
        CHECK(std::ranges::none_of(rest, [&](point at) { return current.board()[at].item->color == 7; }));
    }
}

TEST_CASE("then is centred on the cell that is found") {
    level rules = with_moth({{.seek = 1, .then = plus}});
    rules.goals = {{"color", 1, 5}};
    CHECK(tapped(rules, "01235/23401/40123/12340/34012") == "...xx/....x/..x../...../.....");
}

TEST_CASE("with again an item stays, armed, and falls; it does those steps in the next wave") {
    level rules = with_moth({{.columns = 1}, {.again = its_row}});
    rules.mode = mode::tap;
    game current = start(rules, motley);
    CHECK(cleared(current, middle) == "..x../..x../...../..x../..x..");
    CHECK(current.board()[{2, 0}].item.value().armed);
    CHECK(next_cleared(current) == "...../...../...../...../xxxxx");
    CHECK(!current.step());
    CHECK(current.score() == 4 * 10 + 2 * 5 * 10);
}

TEST_CASE("blasts spare an item that has just been armed") {
    game current = tapping(with_moth({{.rows = 1}, {.again = its_column}}, "W.M.."), motley);
    CHECK(cleared(current, middle) == "...../...../xx.xx/...../.....");
    CHECK(next_cleared(current) == "..x../..x../..x../..x../..x..");
}

level with_combo(special_combo combo, std::string_view middle_row) {
    level rules = with_moth(plus, middle_row);
    rules.rules->combos = {std::move(combo)};
    return rules;
}

TEST_CASE("a combo replaces both effects, either way round, and is centred on the cell moved to") {
    const level rules = with_combo({{"moth", "wasp"}, {"newt"}, {{.area = {"X..", "...", "..X"}}}}, ".NW..");
    CHECK(swapped(rules) == "...../.x.../.xx../...x./.....");
    CHECK(swapped(rules, {{2, 2}, {1, 2}}) == "...../x..../.xx../..x../.....");
}

TEST_CASE("in a combo, own is the item named first") {
    const std::string ones = ".x.../....x/.xx../x..../...x.";
    CHECK(swapped(with_combo({{"wasp"}, {"newt"}, {{.color = step_color::own}}}, ".NW..")) == ones);
    CHECK(swapped(with_combo({{"newt"}, {"wasp"}, {{.color = step_color::partner}}}, ".NW..")) == ones);
}

TEST_CASE("the first listed combo that fits is used") {
    level rules = with_combo({{"wasp", "moth"}, {"newt"}, its_row}, ".NW..");
    rules.rules->combos.push_back({{"newt"}, {"wasp"}, its_column});
    CHECK(swapped(rules) == "...../...../xxxxx/...../.....");
}

TEST_CASE("two swapped specials without a combo both fire, where they land") {
    CHECK(swapped(with_moth(plus, ".WN..")) == ".x.../.x.../xxxxx/.x.../.x...");
}

TEST_CASE("a combo with again leaves both items, and each does those steps from its own cell") {
    game current = marking(with_combo({{"wasp"}, {"newt"}, {{.again = its_column}}}, ".NW.."), motley);
    CHECK(cleared(current, into_middle) == "...../...../...../...../.....");
    CHECK(next_cleared(current) == ".xx../.xx../.xx../.xx../.xx..");
}

TEST_CASE("a combo with into fires from the first item's cell, and its partner fires as it is") {
    const level rules =
        with_combo({{"moth"}, {"wasp"}, {{.color = step_color::partner, .into = {"newt"}}, {.columns = 1}}}, ".WM..");
    CHECK(cleared(marking(rules, "01234/23401/45123/12340/34015"), into_middle) == ".x..x/.x..x/xxxxx/.x..x/.x..x");
}

TEST_CASE("with touch_combos a tap takes the specials that are joined to it, and the first combo among them fires") {
    level rules = with_combo({{"wasp"}, {"newt"}, {{.area = {"X..", "...", "..."}}}}, "NWM.N");
    CHECK(tapped(rules) == "x...x/x.x.x/xxxxx/x.x.x/x...x");
    rules.rules->touch_combos = true;
    CHECK(tapped(rules) == "...../.x.../xxx../...../.....");
}

TEST_CASE("with touch_combos, joined specials that make no combo all fire") {
    level rules = with_moth({{.area = {"X"}}}, "..MN.");
    CHECK(tapped(rules) == "...../...../..x../...../.....");
    rules.rules->touch_combos = true;
    CHECK(tapped(rules) == "...x./...x./..xx./...x./...x.");
}

TEST_CASE("effects that feed each other for ever end their turn at the bound, and nothing stays armed") {
    // Each moth, when it bursts for the second time, turns the items that have just come into moths.
    level rules = with_moth({{.again = {{.color = step_color::commonest, .into = {"moth"}}}}});
    rules.mode = mode::tap;
    game current = start(rules, motley);
    CHECK(must(current.play(middle)).waves == max_waves);
    CHECK(!current.in_turn());
    CHECK(current.board().where([](const cell& each) { return each.item && each.item->armed; }).none());
    CHECK(current.play(current.hint().value()));
}

} // namespace effects_test
