// The beam solvers: what they find must be playable, and good.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/beam_solver.hpp>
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

} // namespace beam_solver_test
