// The solve command.
#include "terminal/json_line.hpp"
#include "tetris/advice.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/exhaustive.hpp>

namespace tetris_program {
namespace {

std::vector<piece> queue_to_solve(const rules& ruleset, const solve_options& options) {
    std::vector<piece> queue = read_queue(ruleset, options.start, static_cast<int>(options.pieces.value_or(114)));
    if (options.pieces > std::ssize(queue))
        throw terminal::bad_input("--pieces: --queue has only " + terminal::counted(queue.size(), "piece"));
    if (options.pieces) queue.resize(static_cast<std::size_t>(*options.pieces));
    return queue;
}

beam_request request_for(const rules& ruleset, const solve_options& options) {
    beam_request request{queue_to_solve(ruleset, options),
                         options.objective == "score" ? objective::score : objective::survival,
                         {.threads = options.threads}};
    if (options.beam_width) request.options.width = static_cast<int>(*options.beam_width);
    if (options.max_moves) request.limit.nodes = static_cast<std::uint64_t>(*options.max_moves);
    if (options.time || (options.method == "beam" && !options.beam_width && !options.max_moves)) {
        request.options.time = request.limit.time = search::seconds(options.time.value_or(1));
    }
    return request;
}

found_script<drop> solve_exhaustively(const classic_field& start, beam_request request, bool print_records) {
    exhaustive_solver<classic> solver(start, request.queue, request.options.threads);
    request.limit.nodes -= solver.nodes();
    terminal::progress_line progress;
    solver.on_record([&](const exhaustive_record& record) {
        if (!print_records) return;
        progress.wipe();
        terminal::print("score " + terminal::grouped(record.score) + " after " +
                        terminal::counted(record.nodes_before, "move") + "\n  " + to_text(record.script) + "\n");
    });
    const search::progress spent = search::run(solver, request.limit, [&](search::progress so_far) {
        return progress.show("best " + terminal::grouped(solver.best().score) + ", " +
                             terminal::work_done(so_far.nodes, "move", so_far.elapsed.count()));
    });
    return {solver.best().script, solver.nodes(), spent.elapsed, solver.finished()};
}

/// What it prints comes from playing the script in a real game, not from the solver.
template <const rules& Rules, std::regular Move>
void print_solution(basic_game<Rules> played, const found_script<Move>& found, const std::string& script,
                    const std::string& fumen, bool as_json) {
    terminal::take(play(played, found.script), "the solver's script");
    if (as_json) {
        terminal::print_json({{"score", played.score()},
                              {"lines", played.lines()},
                              {"pieces", played.pieces()},
                              {"moves_searched", found.nodes},
                              {"seconds", found.elapsed.count()},
                              {"script", script},
                              {"backend", default_backend::name},
                              {"finished", found.finished},
                              {"field", to_text(played.painted_field())},
                              {"fumen", fumen.empty() ? terminal::json_value() : terminal::json_value(fumen)}});
        return;
    }
    terminal::print(draw_field(capture(played.painted_field())) + summary_of(standing_of(played)) +
                    "Script: " + script + (fumen.empty() ? "" : "\nFumen: ") + fumen + "\nSearched " +
                    terminal::work_done(found.nodes, "move", found.elapsed.count()) + " on " +
                    std::string(default_backend::name) + (terminal::interrupted() ? "\nStopped early\n" : "\n"));
}

} // namespace

int run_solve(const solve_options& options) {
    const bool exhaustive = options.method == "exhaustive";
    if (exhaustive && (options.rules != "classic" || options.objective != "score" || options.beam_width)) {
        throw terminal::bad_input(
            "--method: the exhaustive search is for score under the classic rules, and has no beam width");
    }
    if (options.records && !exhaustive) throw terminal::bad_input("--records: is for --method exhaustive");
    if (options.rules == "classic") {
        const beam_request request = request_for(classic, options);
        const classic_game start(randomizer(request.queue), classic.settings, read_field<classic>(options.start));
        terminal::catch_interrupts();
        const auto found = exhaustive ? solve_exhaustively(start.field(), request, options.records && !options.json)
                                      : solve_by_beam(start.field(), request);
        print_solution(start, found, to_text(found.script), "", options.json);
    } else {
        const beam_request request = request_for(guideline, options);
        const game start(randomizer(request.queue), guideline.settings, read_field<guideline>(options.start));
        terminal::catch_interrupts();
        const auto found = solve_by_beam(start.field(), request);
        print_solution(start, found, to_text(guideline, found.script), fumen_of(start.painted_field(), found.script),
                       options.json);
    }
    return 0;
}

} // namespace tetris_program
