// The tune command: weights for the bot, by versus play.
#include "terminal/files.hpp"
#include "terminal/text.hpp"
#include "tetris/any_game.hpp"
#include "tetris/bot_setup.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/bot_tuner.hpp>
#include <cellfall/tetris/weights_file.hpp>

namespace tetris_program {

int run_tune(const bot_command_options& options) {
    const std::string out = options.out.value_or("-");
    terminal::check_writable(out);
    const bot_tuning_options defaults;
    const bot_tuning_options chosen{.start = read_weights(options.weights),
                                    .games = static_cast<std::uint64_t>(options.tuning_games),
                                    .nodes =
                                        options.nodes ? static_cast<std::uint64_t>(*options.nodes) : defaults.nodes,
                                    .pieces = options.pieces,
                                    .pressure_percent = options.pressure,
                                    .step_percent = options.step,
                                    .rate_per_mille = options.rate,
                                    .seed = options.seed.value_or(default_seed),
                                    .threads = options.threads};
    const std::string text = under_rules(**rules_named(options.rules), [&] < const rules& Rules > {
        bot_tuner<Rules> tuner(chosen, read_start<Rules>(options));
        terminal::catch_interrupts();
        terminal::progress_line progress;
        search::run(tuner, {}, [&](search::progress so_far) {
            return progress.show(terminal::work_done(so_far.nodes, "game", so_far.elapsed.count()));
        });
        return terminal::join("# For the ", Rules.name, " rules, after ", terminal::counted(tuner.nodes(), "game"),
                              "\n", to_text(tuner.weights()));
    });
    terminal::write_file(out, text);
    return 0;
}

} // namespace tetris_program
