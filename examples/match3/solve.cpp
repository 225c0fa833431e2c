// The solve command.
#include "match3/names.hpp"
#include "match3/play.hpp"
#include "terminal/console.hpp"
#include "terminal/json_line.hpp"

#include <cellfall/match3/script.hpp>
#include <cellfall/match3/solver.hpp>

#include <chrono>

namespace match3_program {

int run_solve(const solve_options& options) {
    namespace search = cellfall::search;
    const loaded_level loaded = load_level(options.start.level, options.start.overrides);
    const game start = terminal::take(game::start(loaded.source, options.start.seed.value_or(0)), loaded.label);
    search::beam_options beam{.threads = options.threads};
    if (options.beam_width) beam.width = static_cast<int>(*options.beam_width);
    if (options.time || !options.beam_width) beam.time = search::seconds(options.time.value_or(1));

    terminal::catch_interrupts();
    solver searcher(start, beam);
    if (searcher.width() < options.beam_width) {
        throw terminal::bad_input(join("--beam-width: is ", terminal::grouped(*options.beam_width),
                                       ", and the most that fits in memory for ", loaded.label, " is ",
                                       terminal::grouped(searcher.width())));
    }
    terminal::progress_line progress;
    const auto began = std::chrono::steady_clock::now();
    const auto elapsed = [&] { return search::seconds(std::chrono::steady_clock::now() - began).count(); };
    const solution found = searcher.run(beam.time.value_or(search::budget{}.time), [&] {
        return progress.show(join(terminal::fixed(elapsed(), 1), " s, width ", terminal::grouped(searcher.width()),
                                  ". ", outcome_of(searcher.best_searched().end)));
    });
    progress.wipe();
    if (options.json) {
        terminal::print_json({{"score", found.end.score()},
                              {"state", name_for(found.end.state(), state_names)},
                              {"moves", found.end.moves_made()},
                              {"script", to_text(found.script)},
                              {"moves_searched", searcher.nodes()},
                              {"seconds", elapsed()}});
        return 0;
    }
    terminal::print(print_board(found.end) + outcome_of(found.end) + "\n" + unmet_goals(found.end) +
                    "Script: " + to_text(found.script) + "\nSearched " +
                    terminal::work_done(searcher.nodes(), "move", elapsed()) + "\n");
    return 0;
}

} // namespace match3_program
