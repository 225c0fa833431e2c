// The flags of the commands for the bot.
#include "tetris/bot_commands.hpp"

namespace tetris_program {

void add_bot_commands(terminal::program& program, bot_command_options& options) {
    const std::string nodes_help = "The positions that the bot weighs for each move (400,000)";
    program
        .add("bot", "Speak the Tetris Bot Protocol on standard input and output", "--nodes 100000",
             [&] { return run_bot(options.nodes); })
        .number("--nodes", options.nodes, 1, 1'000'000'000, nodes_help);
    program
        .add("selfplay", "Let the bot play, and measure it", "--games 10 --garbage 0.3",
             [&] { return run_selfplay(options); })
        .number("--games", options.games, 1, 1'000'000, "How many games to play")
        .number("--pieces", options.pieces, 1, 100'000'000, "The pieces in a game")
        .number("--nodes", options.nodes, 1, 1'000'000'000, nodes_help)
        .real("--garbage", options.garbage, 0, 40, "Incoming rows for each piece (0)")
        .seed(options.seed, "The seed of the games (12345)")
        .threads(options.threads)
        .json(options.json);
}

} // namespace tetris_program
