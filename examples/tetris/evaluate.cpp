// The evaluate command: the benchmark of one-piece controllers.
#include "terminal/json_line.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/evaluation.hpp>

#include <map>

namespace tetris_program {
namespace {

template <int Height>
int evaluate_on(const evaluate_options& options) {
    const std::map<std::string, features> controllers{
        {"dellacherie", dellacherie}, {"bcts", bcts}, {"dt10", dt10}, {"dt20", dt20}};
    evaluator<benchmark_rules<Height>> games(
        controllers.at(options.controller),
        {static_cast<std::uint64_t>(options.games), options.seed.value_or(default_seed), options.threads});
    terminal::progress_line progress;
    terminal::catch_interrupts();
    const double seconds =
        search::run(games, {}, [&](search::progress so_far) {
            return progress.show(terminal::counted(games.so_far().games, "game") + ", " +
                                 terminal::work_done(games.so_far().lines, "row", so_far.elapsed.count()));
        }).elapsed.count();
    progress.wipe();

    const evaluation_result found = games.so_far();
    if (options.json) {
        terminal::print_json({{"mean_lines", found.mean_lines},
                              {"standard_error", found.standard_error},
                              {"lines", found.lines},
                              {"games", found.games},
                              {"seconds", seconds},
                              {"finished", games.finished()}});
    } else {
        terminal::print(terminal::grouped(std::llround(found.mean_lines)) + " +- " +
                        terminal::grouped(std::llround(found.standard_error)) + " rows a game over " +
                        terminal::counted(found.games, "game") + "\n" +
                        terminal::work_done(found.lines, "row", seconds) +
                        (games.finished() ? "\n" : "\nStopped early\n"));
    }
    return 0;
}

} // namespace

int run_evaluate(const evaluate_options& options) {
    return options.height == "10" ? evaluate_on<10>(options) : evaluate_on<20>(options);
}

} // namespace tetris_program
