// The flags of the commands for the bot.
#include "tetris/bot_commands.hpp"

namespace tetris_program {
namespace {

constexpr std::int64_t most_nodes = 1'000'000'000;

terminal::command with_rules(terminal::command command, bot_command_options& options,
                             const std::vector<std::string>& names = {"guideline", "classic", "league", "nes", "tgm"}) {
    return command.choice("--rules", options.rules, names, "The rule set")
        .text("--kicks", options.kicks, "For guideline and league: srs, srs+, none, league, or a .properties file")
        .text("--weights", options.weights, "Read the bot's weights from this file");
}

terminal::command with_budget(terminal::command command, bot_command_options& options) {
    return command
        .number("--nodes", options.nodes, 1, most_nodes, "The positions that the bot weighs for each move (400,000)")
        .real("--time", options.time, 0, 3600, "The seconds that it thinks for each move, in place of those nodes");
}

terminal::command with_games(terminal::command command, bot_command_options& options) {
    return with_budget(with_rules(command, options), options)
        .number("--games", options.games, 1, 1'000'000, "How many games to play")
        .number("--pieces", options.pieces, 1, 100'000'000, "The most pieces in a game")
        .seed(options.seed, "The seed of the games (12345)")
        .json(options.json);
}

void add_versus(terminal::program& program, bot_command_options& options) {
    with_games(program.add("versus", "Referee a match between our bot and another",
                           "--opponent cellfall-bot --games 20 --time 0.02", [&] { return run_versus(options); }),
               options)
        .text("--opponent", options.opponent, "A program that speaks the Tetris Bot Protocol (our own bot)")
        .repeated("--opponent-arg", options.opponent_arguments, "An argument for that program; give it once for each")
        .real("--patience", options.patience, 0.01, 3600, "The seconds that it has for an answer, once asked (5)")
        .text("--opponent-weights", options.opponent_weights, "The weights of our bot as the opponent")
        .number("--opponent-nodes", options.opponent_nodes, 1, most_nodes, "Its nodes for each move (the same budget)")
        .exclusive("--opponent", "--opponent-weights")
        .exclusive("--opponent", "--opponent-nodes")
        .text("--record", options.record, "Save both sides of each game in this folder, for replay")
        .number("--threads", options.match_threads, 1, 256,
                "Games at once (all cores, or 1 with --opponent or --time)");
}

void add_tune(terminal::program& program, bot_command_options& options) {
    with_rules(program.add("tune", "Tune the bot's weights by versus play, and print them",
                           "--rules league --games 20000 --out league.weights", [&] { return run_tune(options); }),
               options)
        .number("--games", options.tuning_games, 0, 1'000'000'000, "How many games to play; 0 prints the start")
        .number("--nodes", options.nodes, 1, 1'000'000, "The positions that each bot weighs for a move (5,000)")
        .number("--pieces", options.pieces, 1, 100'000, "The most pieces in a game")
        .number("--pressure", options.pressure, 0, 100, "The percent chance that an attack arrives twice")
        .number("--step", options.step, 0, 1000, "How far a trial moves each weight, in percent")
        .number("--rate", options.rate, 0, 1000, "The thousandths of a step that a won game earns")
        .text("--out", options.out, "Write the weights to this file")
        .seed(options.seed, "The seed of the games (12345)")
        .threads(options.threads);
}

} // namespace

void add_bot_commands(terminal::program& program, bot_command_options& options) {
    with_budget(with_rules(program.add("bot", "Speak the Tetris Bot Protocol on standard input and output",
                                       "--time 0.05", [&] { return run_bot(options); }),
                           options, {"guideline", "league"}),
                options)
        .number("--threads", options.search_threads, 1, 256, "Threads to think on");
    with_games(program.add("selfplay", "Let the bot play, and measure it", "--games 10 --garbage 0.3",
                           [&] { return run_selfplay(options); }),
               options)
        .real("--garbage", options.garbage, 0, 40, "Incoming rows for each piece (0)")
        .threads(options.threads);
    add_versus(program, options);
    add_tune(program, options);
}

} // namespace tetris_program
