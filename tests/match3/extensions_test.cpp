// Users' own strategies, detectors, blockers and goals.
#include "drawn.hpp"

namespace extensions_test {
using namespace drawn;

TEST_CASE("a strategy that never rests is stopped") {
    const auto juggle = [](fill_tick& tick, extension_context& own) {
        if (tick.move({0, 0}, {1, 0}) || tick.move({1, 0}, {0, 0})) ++own.memory[0];
        if (own.memory[0] == 4096) own.emit("tired");
    };
    game current = start({.mode = mode::tap, .fill = "juggle"}, "10/20", {.fills = {{"juggle", juggle, false, 1}}});
    recorder camera;
    must(current.play({{1, 0}}, &camera));
    CHECK(picture(current) == "1_/2_");
    CHECK(camera.take().events().back().as<events::custom>()->name == "tired");
    CHECK(current.over());
}

TEST_CASE("a detector makes swaps legal, and its matches make specials") {
    const auto corners = [](const board& cells) {
        const cell_set ends = cell_set::cell({0, 0}) | cell_set::cell({3, 0});
        if ((cells.with_color(0) & ends) != ends) return std::vector<detected_match>{};
        return std::vector<detected_match>{{ends, item_kind::bomb}};
    };
    game current = start({.colors = 8, .specials = true, .spawns = {7}, .detectors = {"corners"}}, "0102",
                         {.detectors = {{"corners", corners}}});
    CHECK(current.legal_moves() == std::vector<move>{{{2, 0}, {3, 0}}});
    CHECK(after(current, {{2, 0}, {3, 0}}) == "7120");
    CHECK(specials(current) == "...B");
}

TEST_CASE("a blocker can fall, be hit, act at the end of a turn, and be a goal") {
    const auto harden = [](turn_end& turn, extension_context& /*unused*/) {
        for (const point at : turn.board.with_blocker(turn.self)) turn.board[at].set_layers(turn.self, 4 + turn.hits);
    };
    const blocker nut{.name = "nut", .falls = true, .hit_by = {.match_beside = true}, .at_turn_end = harden};
    game current = start(
        {.mode = mode::tap, .colors = 8, .goals = {{"nut"}}, .blockers = {{"nut", rows("2../...")}}, .spawns = {5, 6}},
        ".12/002", {.blockers = {nut}});
    CHECK(current.remaining(0) == 2);
    must(current.play({{0, 0}}));
    CHECK(picture(current) == "562/B12");
    CHECK(current.remaining(0) == 5);
}

TEST_CASE("a goal's memory belongs to the game, so copies and previews do not share it") {
    const auto count_up = [](const wave_view& /*unused*/, const goal& /*unused*/, extension_context& own) {
        return static_cast<int>(++own.memory[0]);
    };
    game current = start({.mode = mode::tap, .goals = {{"count", 10}}, .spawns = {0, 0, 0, 0}}, "00",
                         {.goals = {{"count", count_up, 1}}});
    const game copy = current;
    CHECK(current.preview({{0, 0}})->progress[0] == 1);
    must(current.play({{0, 0}}));
    must(current.play({{0, 0}}));
    CHECK(current.remaining(0) == 7);
    CHECK(copy.preview({{0, 0}})->progress[0] == 1);
}

TEST_CASE("a fill or a goal hides the built-in one of its name") {
    const auto idle = [](fill_tick& /*unused*/, extension_context& /*unused*/) {};
    const auto seven = [](const wave_view& /*unused*/, const goal& /*unused*/, extension_context& /*unused*/) {
        return 7;
    };
    game current = start({.mode = mode::tap, .fill = "slide", .goals = {{"collect", 9}}}, "11/00",
                         {.fills = {{"slide", idle}}, .goals = {{"collect", seven}}});
    must(current.play({{0, 0}}));
    CHECK(picture(current) == "11/__");
    CHECK(current.remaining(0) == 2);
}

TEST_CASE("an extension without its function is refused") {
    CHECK(message_of(game::start({.grid = grid(4, "....")}, 0, {.goals = {{"mine", nullptr}}})) ==
          "extensions: the goal 'mine' has no function");
}

TEST_CASE("on_hit sees the board after the clear and before the fill, and may change it; previews leave it out") {
    int calls = 0;
    const auto sprout = [&](wave_hit& hit, extension_context& /*unused*/) {
        ++calls;
        CHECK(to_text(hit.board) == "__B1B");
        CHECK(hit.cells == cell_set::cell({2, 0}));
        CHECK(hit.board[{2, 0}].layers_of(hit.self) == 1);
        hit.board[{0, 0}].item = item{4, item_kind::bomb};
    };
    game current = tapping({.blockers = {{"seed", rows("..2.2")}}}, "00.1.",
                           {.blockers = {{.name = "seed", .hit_by = {.match_beside = true}, .on_hit = sprout}}});
    CHECK(current.preview(current.hint().value()));
    CHECK(calls == 0);
    must(current.play({{0, 0}}));
    CHECK(calls == 1);
    CHECK(picture(current) == "47B1B");
    CHECK(specials(current) == "B....");
}

TEST_CASE("on_hit is told of a blocker that leaves by an exit") {
    const auto quack = [](wave_hit& hit, extension_context& own) { own.emit("quack", hit.cells.first()); };
    game current = start({.mode = mode::tap, .blockers = {{"duck", rows(".1/..")}}}, "1./00",
                         {.blockers = {{.name = "duck", .falls = true, .hit_by = {.exit = true}, .on_hit = quack}}});
    recorder camera;
    must(current.play({{0, 0}}, &camera));
    const auto heard = all_of<events::custom>(camera.take());
    REQUIRE(heard.size() == 1);
    CHECK(heard[0].cell == point{1, 0});
}

TEST_CASE("a custom step strikes the cells that its function returns, whatever the gravity") {
    const auto knight = [](const effect_view& seen, extension_context& /*unused*/) {
        CHECK(seen.color == 1);
        CHECK(seen.struck == cell_set::rectangle({1, 2}, 2, 1));
        CHECK(seen.board.with_color(0) == seen.board.where([](const cell& each) { return each.item->color == 0; }));
        return cell_set::cell(seen.center + point{1, 2}) | cell_set::cell({20, 20});
    };
    level rules{
        .items = rows("...../...../..M../...../....."),
        .rules = rule_book{
            .specials = {{.name = "moth", .letter = 'M', .effect = {{.area = {"X.."}}, {.custom = "knight"}}}}}};
    for (const gravity pull : {gravity::down, gravity::right}) {
        rules.gravity = pull;
        game current = tapping(rules, motley, {.effects = {{"knight", knight}}});
        CHECK(current.preview({{2, 2}})->cleared.count() == 3);
        CHECK(cleared(current, {{2, 2}}) == "...x./...../.xx../...../.....");
    }
}

TEST_CASE("an extension hides a book's blocker of the same name") {
    const level rules{.blockers = {{"pot", rows("..1")}}, .rules = rule_book{.blockers = {{.name = "pot"}}}};
    game current = tapping(rules, "00.", {.blockers = {{.name = "pot", .hit_by = {.match_beside = true}}}});
    CHECK(after(current, {{0, 0}}) == "777");
}

TEST_CASE("a strategy of one's own cannot move an item across a wall") {
    const auto push = [](fill_tick& tick, extension_context& /*unused*/) {
        for (const point at : tick.board().area()) tick.move(at, at + left);
    };
    game current = start({.mode = mode::tap, .fill = "push", .walls = {{{0, 0}, {1, 0}}}}, "0012",
                         {.fills = {{"push", push, false}}});
    CHECK(after(current, {{0, 0}}) == "_12_");
}

TEST_CASE("a detector that names a special which the book lacks is an error") {
    const auto ends = [](const board& cells) {
        const cell_set both = cell_set::cell({0, 0}) | cell_set::cell({3, 0});
        if ((cells.with_color(0) & both) != both) return std::vector<detected_match>{};
        return std::vector<detected_match>{{both, static_cast<item_kind>(9)}};
    };
    auto started =
        game::start({.specials = true, .grid = {"0102"}, .detectors = {"ends"}}, 0, {.detectors = {{"ends", ends}}});
    const std::string message = started ? message_of(started->play({{2, 0}, {3, 0}})) : message_of(started);
    CHECK(message.find("detector") != std::string::npos);
}

TEST_CASE("the three hundredth fill is not taken for another") {
    extensions own;
    for (int i = 0; i < 300; ++i) {
        const auto announce = [i](fill_tick& /*unused*/, extension_context& context) { context.emit("fill", {}, i); };
        own.fills.push_back({"fill" + std::to_string(i), announce});
    }
    game current = start({.mode = mode::tap, .fill = "fill299"}, "0011", own);
    recorder camera;
    must(current.play({{0, 0}}, &camera));
    CHECK(current.fill() == "fill299");
    CHECK(all_of<events::custom>(camera.take()).at(0).value == 299);
}

} // namespace extensions_test
