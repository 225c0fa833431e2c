// The game's calls, its draws, and the answers that others have measured.
#include "drawn.hpp"
#include "random_levels.hpp"

#include <cellfall/match3/solver.hpp>
#include <cellfall/match3/view.hpp>

namespace game_test {
using namespace drawn;

const level nine_by_nine{.colors = 6, .grid = grid(9, ".........")};
constexpr std::string_view one_move = "312/231/123/001/120";
constexpr move the_move{{2, 0}, {2, 1}};

TEST_CASE("random play on 9 x 9 gives 1.48 waves a move and 11.7 legal swaps") {
    game current = must(game::start(nine_by_nine, 1));
    random_generator random(2);
    constexpr int moves = 300'000;
    double waves = 0;
    double swaps = 0;
    for (int i = 0; i < moves; ++i) {
        swaps += current.move_count();
        waves += current.play(current.move_at(random.below(current.move_count())))->waves;
    }
    CHECK(std::abs(waves / moves - 1.48) < 0.01);
    CHECK(std::abs(swaps / moves - 11.7) < 0.1);
}

#ifdef CELLFALL_CASES_DIR
TEST_CASE("the published script for SameGame's position 10 scores 3,215") {
    const grid all = testing::split(testing::read_file(CELLFALL_CASES_DIR "/samegame/positions.txt"), "\r\n");
    REQUIRE(all.size() == 20 * 15);
    game current = must(game::start({.mode = mode::tap,
                                     .fill = "collapse",
                                     .scoring = scoring::samegame,
                                     .grid = grid(all.begin() + 9 * 15, all.begin() + 10 * 15)}));
    must(play(current, must(parse_moves(testing::read_file(CELLFALL_CASES_DIR "/samegame/position-10-script.txt")))));
    CHECK(current.score() == 3215);
    CHECK(current.over());
}
#endif

TEST_CASE("draws go to the columns from the left, each from the bottom: at the start, and in a fill") {
    game current = must(game::start({.mode = mode::tap, .colors = 8, .grid = rows(".#00#./.#00#.")}, 7));
    random_generator random(7);
    const auto check_columns = [&](int first, int second) {
        for (const point at : {point{first, 0}, point{first, 1}, point{second, 0}, point{second, 1}})
            CHECK(current.board()[at].item->color == random.below(8));
    };
    check_columns(0, 5);
    after(current, {{2, 0}});
    check_columns(2, 3);
}

TEST_CASE("one seed always gives the same start, turns and shuffle") {
    game current = must(game::start({.colors = 4, .specials = true, .grid = grid(5, ".....")}, 2024));
    CHECK(picture(current) == "31012/00232/12311/00331/22122");
    for (int i = 0; i < 10; ++i) must(current.play(current.move_at(0)));
    CHECK(picture(current) == "11321/03102/01002/11311/33032");
    REQUIRE(current.shuffle());
    CHECK(picture(current) == "21231/10110/22011/33031/13300");
    CHECK(must(current.restarted(2024)) == must(game::start(current.level(), 2024)));
}

TEST_CASE("a preview is the first wave, and changes nothing") {
    for (int number = 0; number < 480; ++number) {
        const game before = random_levels::game_number(number);
        if (before.over()) continue;
        game current = before;
        const move played = *current.hint();
        const move_preview seen = *current.preview(played);
        REQUIRE(current == before);
        recorder camera;
        must(current.play(played, &camera));
        const timeline film = camera.take();
        cell_set cleared;
        for (const event& each : film.events()) {
            if (each.wave == 1 && each.as<events::clear>() != nullptr) cleared.set(each.as<events::clear>()->cell);
        }
        REQUIRE(cleared == seen.cleared);
    }
    const game current = start({.goals = {{"color", 5, 0}}}, one_move);
    CHECK(current.preview(the_move)->points == 30);
    CHECK(current.preview(the_move)->progress[0] == 3);
    CHECK(!current.preview({{0, 0}, {1, 0}}));
}

TEST_CASE("the hint serves the goal") {
    CHECK(start({.goals = {{"color", 9, 0}}}, "2304/0021/3413/1124").hint() == move{{2, 2}, {2, 3}});
    CHECK(start({.goals = {{"color", 9, 1}}}, "2304/0021/3413/1124").hint() == move{{2, 0}, {2, 1}});
}

TEST_CASE("the hint is the first legal move whose preview is worth most, and neither draws") {
    for (int number = 0; number < 1440; ++number) {
        CAPTURE(number);
        game current = number < 480 ? random_levels::game_number(number) : random_levels::book_game_number(number);
        for (int turn = 0; turn < 3 && !current.over(); ++turn) {
            const game before = current;
            const std::vector<move> moves = current.legal_moves();
            const move best =
                *std::ranges::max_element(moves, {}, [&](move each) { return current.preview(each)->worth; });
            REQUIRE(to_text(current.hint().value()) == to_text(best));
            REQUIRE(current == before);
            must(current.play(best));
        }
    }
}

TEST_CASE("a preview gives away nothing of the game's generator") {
    for (int number = 0; number < 240; ++number) {
        CAPTURE(number);
        const game current = random_levels::book_game_number(number);
        const sandbox imagined = player_view(current).imagine(99);
        for (const move each : current.legal_moves()) {
            REQUIRE(current.preview(each)->cleared == imagined.view().preview(each)->cleared);
            REQUIRE(current.preview(each)->worth == imagined.view().preview(each)->worth);
        }
    }
}

TEST_CASE("the solver's script for a random book replays to its end") {
    for (int number = 0; number < 96; ++number) {
        CAPTURE(number);
        level rules = random_levels::book_game_number(number).level();
        rules.moves = 3;
        game current = must(game::start(rules, static_cast<std::uint64_t>(number)));
        const solution found = solve(current, {.width = 2});
        must(play(current, found.script));
        REQUIRE(current.over());
        REQUIRE(current == found.end);
    }
}

TEST_CASE("stepping through a turn is playing it") {
    game whole = must(game::start(nine_by_nine, 3));
    game stepped = whole;
    for (int i = 0; i < 50; ++i) {
        const move played = whole.move_at(0);
        REQUIRE(stepped.begin_turn(played));
        CHECK(stepped.move_count() == 0);
        CHECK(message_of(stepped.blast(cell_set::all())) == "the last turn has not ended");
        int waves = 0;
        while (stepped.step()) ++waves;
        CHECK(waves == whole.play(played)->waves);
        REQUIRE(stepped == whole);
    }
}

TEST_CASE("waves on a bare board, which take a short cut, come out as they do step by step") {
    for (int number = 0; number < 120; ++number) {
        const auto side = static_cast<std::size_t>(4 + number % 29);
        game whole = must(game::start({.colors = side < 10 ? 3 + number % 3 : 5,
                                       .gravity = static_cast<gravity>(number % 4),
                                       .specials = number % 5 == 0,
                                       .grid = grid(side, std::string(side, '.')),
                                       .goals = {{"color", 9999, 1}, {"run", 99, 0, 4}, {"score", 99'999}}}));
        for (int i = 0; i < 10 && !whole.over(); ++i) {
            game stepped = whole;
            must(whole.play(stepped.move_at(0)));
            REQUIRE(stepped.begin_turn(stepped.move_at(0)));
            while (stepped.step()) {
            }
            REQUIRE(stepped == whole);
        }
    }
}

TEST_CASE("a game is won by its goals, lost by its moves, and brought back by more") {
    game current = start({.moves = 1, .goals = {{"score", 1000}}}, one_move);
    must(current.play(the_move));
    CHECK(current.state() == game_state::lost);
    CHECK(!current.hint());
    current.add_moves(2);
    CHECK(current.state() == game_state::playing);
    CHECK(current.moves_left() == 2);

    game last_move = start({.moves = 1, .goals = {{"color", 3, 0}}}, one_move);
    must(last_move.play(the_move));
    CHECK(last_move.state() == game_state::won);
}

TEST_CASE("a booster blasts and an edit cascades, and neither spends a move") {
    game current = start({.colors = 8, .spawns = {5, 6, 7, 5}}, one_move);
    CHECK(current.blast(cell_set::cell({0, 4}))->points == 10);
    CHECK(picture(current) == "512/231/123/001/120");
    board changed = current.board();
    changed[{2, 1}].item = item{0};
    CHECK(must(current.edit(changed)).waves == 1);
    CHECK(current.score() == 40);
    CHECK(current.moves_made() == 0);
}

TEST_CASE("a hammer that misses the board is refused") {
    game current = start({.mode = mode::tap}, "#11/022");
    const game before = current;
    CHECK(message_of(current.blast_cell({-1, 0})) == "the cell -1,0 is not on the board");
    CHECK(!current.blast_cell({3, 0}));
    CHECK(!current.blast_cell({0, 1}));
    CHECK(current == before);
    CHECK(must(current.blast_cell({0, 0})).points == 10);
}

TEST_CASE("a collectible scores the same whether a blast or an edit lets it fall") {
    game blasted = start({.mode = mode::tap, .items = rows("C../...")}, ".11/022");
    game edited = blasted;
    board changed = edited.board();
    changed[{0, 0}].item.reset();
    CHECK(must(blasted.blast(cell_set::cell({0, 0}))).points == 10 + 20);
    CHECK(must(edited.edit(changed)).points == 20);
}

TEST_CASE("a shuffle that finds nothing draws nothing") {
    game current = start({}, "0010000");
    const game before = current;
    CHECK(message_of(current.shuffle()) == "no arrangement with a move and no match was found");
    CHECK(current == before);
}

TEST_CASE("a bad edit is refused with its place") {
    game current = start({}, one_move);
    const game before = current;
    board changed = current.board();
    changed[{1, 2}].item = item{7};
    CHECK(message_of(current.edit(changed)) == "cell 1,2: the level has no such colour");
    changed[{1, 2}] = {.hole = true};
    CHECK(message_of(current.edit(changed)) == "cell 1,2: holes cannot change");
    CHECK(message_of(current.edit(board())) == "the board: is not of this level");
    CHECK(current == before);
}

TEST_CASE("a new strategy runs at once") {
    game current = start({.mode = mode::tap, .colors = 8, .fill = "collapse", .spawns = {5, 6}}, "112/003");
    must(current.play({{0, 0}}));
    CHECK(picture(current) == "__2/113");
    CHECK(message_of(current.set_fill("rise")) ==
          "fill: 'rise' is not one of replace, fall, fall-through, slide, flow, collapse");
    must(current.set_fill("Fall"));
    CHECK(picture(current) == "562/113");
    CHECK(current.fill() == "fall");
}

TEST_CASE("a dead board is shuffled, and if no shuffle helps the game ends") {
    game saved = start({.mode = mode::tap, .colors = 8, .goals = {{"score", 99}}, .spawns = {1, 5}}, "1200");
    must(saved.play({{2, 0}}));
    CHECK(!saved.over());
    CHECK(saved.move_count() == 1);

    game doomed = start({.mode = mode::tap, .colors = 8, .goals = {{"score", 99}}, .spawns = {4, 5}}, "1200");
    must(doomed.play({{2, 0}}));
    CHECK(picture(doomed) == "1245");
    CHECK(doomed.state() == game_state::lost);
}

TEST_CASE("a level that would cascade for ever ends its turn") {
    game current = start({.colors = 4, .weights = {1, 0, 0, 0}}, one_move);
    CHECK(current.play(the_move)->waves == max_waves);
    CHECK(!current.in_turn());
}

TEST_CASE("every call that is refused says why, and changes nothing") {
    game current = start({.moves = 1}, one_move);
    const game fresh = current;
    CHECK(message_of(current.play({{0, 0}, {1, 0}})) == "the swap makes no match");
    CHECK(message_of(current.begin_turn({{0, 0}, {-1, 0}})) == "-1,0 is outside the 3 x 5 board");
    CHECK(current == fresh);
    must(current.play(the_move));
    const game ended = current;
    for (const std::string& cause :
         {message_of(current.play(the_move)), message_of(current.blast(cell_set::all())), message_of(current.shuffle()),
          message_of(current.edit(fresh.board())), message_of(current.set_fill("slide"))}) {
        CHECK(cause == "the game is already won");
    }
    CHECK(current == ended);
}

TEST_CASE("a script stops at an illegal move, and says why") {
    const auto refusal = [](std::string_view script) {
        game current = start({.moves = 1, .ice = rows("1../.../.../.../...")}, one_move);
        return message_of(play(current, must(parse_moves(script))));
    };
    CHECK(refusal("2,0:2,1") == "no error");
    CHECK(refusal("0,0:1,0") == "move 1: 0,0:1,0 cannot be played: the swap makes no match");
    CHECK(refusal("0,0:2,0").ends_with("the cells are not neighbours"));
    CHECK(refusal("2,0:3,0").ends_with("3,0 is outside the 3 x 5 board"));
    CHECK(refusal("0,4:1,4").ends_with("the item at 0,4 is pinned"));
    CHECK(refusal("0,0").ends_with("this level is played by swaps, written x,y:x,y"));
    CHECK(refusal("2,0:2,1 0,0:1,0") == "move 2: 0,0:1,0 cannot be played: the game is already won");
}

} // namespace game_test
