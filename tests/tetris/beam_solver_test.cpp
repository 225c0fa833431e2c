// The beam solvers and the bot: what they find must be playable, and good.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/exhaustive.hpp>

namespace beam_solver_test {
using namespace testing;

template <search::resumable Solver>
auto script_of(Solver solver) {
    solver.advance({});
    return std::pair(solver.best().script, solver.best().score);
}

TEST_CASE("a classic script replays to its score, and is the same on any threads and back end") {
    const auto queue = deal(classic, 12345, 114);
    const auto found = script_of(drop_solver<classic>({}, queue, objective::score, {.width = 300}));
    classic_game played(12345);
    must(play(played, found.first));
    CHECK(played.score() == found.second);
    CHECK_MESSAGE(played.score() > 58, "the exhaustive search's record");
    CHECK(script_of(drop_solver<classic, scalar>({}, queue, objective::score, {.width = 300, .threads = 3})) == found);
}

TEST_CASE("with room for every state, the beam finds the exhaustive search's score") {
    random_generator random(10);
    for (int round = 0; round < 30; ++round) {
        const classic_field well = random_field(classic, random, 20).as_field<classic>();
        const auto queue = deal(classic, random.next(), 3);
        exhaustive_solver<classic> all(well, queue);
        all.advance({});
        CHECK(script_of(drop_solver<classic>(well, queue)).second == all.best().score);
    }
}

TEST_CASE("a guideline script replays to its score from any field, with or without hold") {
    random_generator random(11);
    for (int round = 0; round < 12; ++round) {
        const field well = random_field(guideline, random, 19).as_field<guideline>();
        const basic_situation<guideline> start{
            .field = well, .queue = deal(guideline, random.next(), 25), .settings = {.hold = round % 3 != 0}};
        const objective goal = round % 2 == 0 ? objective::score : objective::survival;
        const auto found = script_of(placement_solver<guideline>(start, goal, {.width = 70, .threads = 2}));
        game played(randomizer(start.queue), start.settings, painted_field(well));
        must(play(played, found.first));
        CHECK(played.score() == found.second);
        const basic_situation<guideline, scalar> same{
            .field = basic_field<guideline, scalar>(bitboard<10, 40, scalar>(well.cells())),
            .queue = start.queue,
            .settings = start.settings};
        CHECK(script_of(placement_solver<guideline, scalar>(same, goal, {.width = 70})) == found);
    }
}

TEST_CASE("the bot attacks with spins, under garbage") {
    game played(3);
    int spins = 0;
    while (played.pieces() < 200) {
        const auto move = suggest(played, {10'000});
        REQUIRE(move);
        const outcome locked = must(played.play(*move));
        spins += locked.placement.spin == spin::full && locked.lines > 0 ? 1 : 0;
        if (played.pieces() % 10 == 0) played.receive_garbage(3);
    }
    CHECK(played.attack() >= 100);
    CHECK(spins >= 10);
}

TEST_CASE("near the top the bot gives a legal move or none, and with no time it still answers") {
    random_generator random(12);
    int without_move = 0;
    for (int round = 0; round < 200; ++round) {
        game played(random.next(), {}, painted_field(random_field(guideline, random, 30).as_field<guideline>()));
        if (round % 2 == 0) played.tap(key::hold);
        const auto move = suggest(played, {.nodes = 2000, .time = search::seconds(0)});
        if (move) must(played.play(*move));
        CHECK((move ? played.state() != game_state::lock_out : true));
        without_move += move ? 0 : 1;
    }
    CHECK((without_move > 0 && without_move < 100));
}

} // namespace beam_solver_test
