// Runs the beam solvers and the bot.
#include "tetris/advice.hpp"

#include "terminal/console.hpp"

#include <algorithm>

namespace tetris_program {
namespace {

template <search::resumable Solver>
found_script<typename Solver::move> run_beam(Solver solver, search::budget limit) {
    terminal::progress_line progress;
    const search::progress spent = search::run(solver, limit, [&](search::progress so_far) {
        return progress.show("best " + terminal::grouped(solver.best().score) + ", width " +
                             terminal::grouped(solver.width()) + ", " +
                             terminal::work_done(so_far.nodes, "move", so_far.elapsed.count()));
    });
    return {solver.best().script, solver.nodes(), spent.elapsed, solver.finished()};
}

} // namespace

std::optional<placement> advise(const classic_game& played, std::uint64_t nodes) {
    // The solver plays its last piece for points alone, so it is given one more to make room for.
    std::vector<piece> queue = situation_of(played).queue;
    queue.push_back(piece::t);
    const auto width = static_cast<int>(std::clamp<std::uint64_t>(nodes / 400, 1, 1000));
    drop_solver<classic> solver(played.field(), queue, objective::survival, {.width = width});
    solver.advance({});
    const std::vector<drop> script = solver.best().script;
    if (played.over() || script.empty()) return std::nullopt;
    const drop first = script[0];
    return placement{
        played.field().dropped({queue[0], static_cast<orientation>(first.turns), classic.spawn + first.shift * right})};
}

found_script<drop> solve_by_beam(const classic_field& start, const beam_request& request) {
    return run_beam(drop_solver<classic>(start, request.queue, request.goal, request.options), request.limit);
}

found_script<placement> solve_by_beam(const field& start, const beam_request& request) {
    return run_beam(
        placement_solver<guideline>({.field = start, .queue = request.queue}, request.goal, request.options),
        request.limit);
}

} // namespace tetris_program
