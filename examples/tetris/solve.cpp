// The solve command.
#include "terminal/json_line.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/exhaustive.hpp>

namespace tetris_program {
namespace {

using terminal::counted;
using terminal::grouped;

std::vector<piece> queue_to_solve(const rules& game, const solve_options& options) {
    std::vector<piece> queue = read_queue(game, options.start, static_cast<int>(options.pieces.value_or(114)));
    if (options.pieces > std::ssize(queue)) {
        throw terminal::bad_input("--pieces: --queue has only " + counted(queue.size(), "piece"));
    }
    if (options.pieces) queue.resize(static_cast<std::size_t>(*options.pieces));
    return queue;
}

} // namespace

int run_solve(const solve_options& options) {
    const auto queue = queue_to_solve(classic, options);
    classic_game game(randomizer(queue), classic.settings, read_field<classic>(options.start));
    exhaustive_solver<classic> solver(game.field(), queue, options.threads);
    search::budget limit;
    if (options.max_moves) limit.nodes = static_cast<std::uint64_t>(*options.max_moves) - solver.nodes();
    if (options.time || (options.method.empty() && !options.max_moves))
        limit.time = search::seconds(options.time.value_or(3));

    terminal::progress_line progress;
    solver.on_record([&](const exhaustive_record& record) {
        if (!options.records || options.json) return;
        progress.wipe();
        terminal::print("score " + grouped(record.score) + " after " + counted(record.nodes_before, "move") + "\n  " +
                        to_text(record.script) + "\n");
    });
    terminal::catch_interrupts();
    const search::progress spent = search::run(solver, limit, [&](search::progress so_far) {
        return progress.show("best " + grouped(solver.best().score) + ", " +
                             terminal::work_done(so_far.nodes, "move", so_far.elapsed.count()));
    });
    progress.wipe();

    const std::string script = to_text(solver.best().script);
    terminal::take(play(game, solver.best().script), "the solver's script");
    if (options.json) {
        terminal::print_json({{"score", game.score()},
                              {"lines", game.lines()},
                              {"pieces", game.pieces()},
                              {"moves_searched", solver.nodes()},
                              {"seconds", spent.elapsed.count()},
                              {"script", script},
                              {"backend", default_backend::name},
                              {"finished", solver.finished()},
                              {"field", game.painted_field().to_text()}});
        return 0;
    }
    terminal::print(draw_field(capture(game.painted_field())) + "Score " + grouped(game.score()) + ": " +
                    counted(game.lines(), "row") + " with " + counted(game.pieces(), "piece") + "\nScript: " + script +
                    "\nSearched " + terminal::work_done(solver.nodes(), "move", spent.elapsed.count()) + " on " +
                    std::string(default_backend::name) + "\n");
    return 0;
}

} // namespace tetris_program
