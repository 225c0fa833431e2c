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

} // namespace extensions_test
