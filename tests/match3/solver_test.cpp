// The solver, against a plain exhaustive search and against the game itself.
#include "drawn.hpp"

#include <cellfall/match3/solver.hpp>

#include <tuple>

namespace solver_test {
using namespace drawn;

level samegame(int width, int height, int colors, gravity pull = gravity::down) {
    return {.mode = mode::tap,
            .colors = colors,
            .fill = "collapse",
            .gravity = pull,
            .scoring = scoring::samegame,
            .grid = grid(static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), '.'))};
}

const level reds{.moves = 12, .specials = true, .grid = grid(7, "......."), .goals = {{"color", 40, 0}}};

/// Higher is better: a win, then fewer moves to it, then the score.
std::tuple<bool, int, std::int64_t> merit(const game& ended) {
    const bool won = ended.state() == game_state::won && !ended.level().goals.empty();
    return {won, won ? -ended.moves_made() : 0, ended.score()};
}

auto best_merit(const game& current) -> decltype(merit(current)) {
    auto best = merit(current);
    for (const move each : current.legal_moves()) {
        game next = current;
        must(next.play(each));
        best = std::max(best, best_merit(next));
    }
    return best;
}

game replayed(game current, const solution& found) {
    REQUIRE(play(current, found.script));
    CHECK(current == found.end);
    return current;
}

TEST_CASE("a beam with room for every state finds SameGame's best score, under any gravity") {
    for (const gravity pull : {gravity::down, gravity::up, gravity::left, gravity::right}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const game first = must(game::start(samegame(5, 4, 3, pull), seed));
            CHECK(merit(replayed(first, solve(first, {.width = 10'000}))) == best_merit(first));
        }
    }
}

TEST_CASE("it finds the fewest moves that win, and then the most points") {
    const level small{.colors = 4, .moves = 3, .specials = true, .grid = grid(5, "....."), .goals = {{"color", 8, 0}}};
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const game first = must(game::start(small, seed));
        REQUIRE(std::get<0>(best_merit(first)));
        CHECK(merit(replayed(first, solve(first, {.width = 10'000}))) == best_merit(first));
    }
}

TEST_CASE("a move limit, a hole, a blocker or a larger least group each change SameGame's best score") {
    std::vector<level> levels(4, samegame(5, 4, 3));
    levels[0].moves = 2;
    levels[1].grid[2][1] = '#';
    levels[2].grid[2][1] = 'S';
    levels[3].min_group = 3;
    for (const level& each : levels) {
        const game first = must(game::start(each, 1));
        CHECK(merit(replayed(first, solve(first, {.width = 10'000}))) == best_merit(first));
    }
}

TEST_CASE("the answer depends on the width alone, and not on the threads or the slices") {
    for (const level& each : {reds, samegame(10, 10, 4)}) {
        const game first = must(game::start(each, 3));
        solver sliced(first, {.width = 200, .threads = 3});
        while (!sliced.finished()) sliced.advance({.nodes = 500});
        CHECK(sliced.best().script == solve(first, {.width = 200}).script);
    }
}

TEST_CASE("on large boards it scores at least twice what the hints do") {
    for (const level& each : {samegame(15, 15, 5), samegame(16, 16, 4), samegame(20, 17, 5)}) {
        const game first = must(game::start(each, 5));
        const game hinted = replayed(first, solver(first).best());
        CHECK(hinted.over());
        CHECK(replayed(first, solve(first, {.width = 30})).score() >= 2 * hinted.score());
    }
}

TEST_CASE("a game that has ended needs no moves, and one that never ends gets a bounded script") {
    const solution won = solve(must(game::start(reds, 1)));
    REQUIRE(won.end.state() == game_state::won);
    CHECK(solve(won.end).script.empty());
    const game endless = must(game::start({.grid = grid(6, "......")}));
    CHECK(std::ssize(solve(endless, {.width = 1}).script) == max_solution_moves);
}

TEST_CASE("a turn in progress is played out first") {
    game begun = must(game::start(reds, 2));
    game played = begun;
    REQUIRE(begun.begin_turn(begun.move_at(0)));
    must(played.play(played.move_at(0)));
    CHECK(solve(begun, {.width = 5}).script == solve(played, {.width = 5}).script);
}

} // namespace solver_test
