// cellfall-tetris: the command line.
#include "tetris/bot_commands.hpp"
#include "tetris/clear_commands.hpp"
#include "tetris/start_flags.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

namespace tetris_program {
namespace {

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

void add_play(terminal::program& program, play_options& options) {
    program
        .add("play", "Play in the terminal (the default); with no flag but --config, from a menu",
             "--mode versus --rules league --opponent hard", [&] { return run_play(options); })
        .choice("--mode", options.mode, {"marathon", "sprint", "ultra", "dig", "versus"}, "What to play for (no goal)")
        .choice("--rules", options.rules, {"guideline", "classic", "league", "nes", "tgm"}, "The rule set (guideline)")
        .choice("--opponent", options.opponent, {"easy", "normal", "hard", "expert"},
                "The bot's strength in versus (normal)")
        .text("--level", options.level, "The level to start at (the rules' first)")
        .text("--kicks", options.kicks, "For guideline and league: srs, srs+, none, league, or a .properties file")
        .seed(options.seed, "The seed of the pieces (a new one for each game)")
        .flag("--bot", options.bot, "Watch the bot play")
        .text("--record", options.record, "Save the last game played to this file, for replay")
        .text("--config", options.config, "Read keys and handling from this file, not the usual cellfall/tetris.conf");
}

void add_solve(terminal::program& program, solve_options& options) {
    with_start(program.add("solve", "Search for the best way to play a queue", "--pieces 114 --time 10",
                           [&] { return run_solve(options); }),
               options.start)
        .choice("--rules", options.rules, {"classic", "guideline"}, "The rule set")
        .choice("--method", options.method, {"beam", "exhaustive"}, "How to search")
        .choice("--objective", options.objective, {"score", "survival"}, "What to search for")
        .number("--beam-width", options.beam_width, 1, 1 << 22,
                "One pass of this width, the same on any machine; with --time, the first width")
        .number("--pieces", options.pieces, 1, 100'000, "How many pieces to play (114, or the whole of --queue)")
        .real("--time", options.time, 0, 1e9, "Stop after so many seconds (1, for a beam with no other limit)")
        .number("--max-moves", options.max_moves, 1, unlimited, "Stop after searching so many moves")
        .flag("--records", options.records, "Print each new best score of an exhaustive search")
        .threads(options.threads)
        .json(options.json);
}

void add_replay(terminal::program& program, replay_options& options) {
    with_start(program.add("replay", "Play a script or a recording, animated on a terminal",
                           "--queue IIO '0:-3 0:1 0:4'", [&] { return run_replay(options); }),
               options.start)
        .text("SCRIPT", options.script, "Moves between spaces: classic (1:-3) or guideline (T:north:4,0)")
        .text("--file", options.file, "Read the script or recording from a file, or - for standard input")
        .exclusive("SCRIPT", "--file")
        .text("--opponent-file", options.opponent_file, "With a recording, show this other side of its game beside it")
        .real("--speed", options.speed, 0.1, 1000, "How fast to animate (1)")
        .json(options.json);
}

void add_perft(terminal::program& program, perft_command_options& options) {
    with_field(
        program.add("perft", "Count the ways to place a queue", "--queue IOLJSZ", [&] { return run_perft(options); }),
        options.start)
        .text("--queue", options.start.queue, "The pieces' letters")
        .choice("--spins", options.spins, spin_names, "Which spins count as placements of their own")
        .text("--kicks", options.kicks, kicks_help)
        .flag("--half-turns", options.half_turns, "Allow half turns")
        .choice("--gravity", options.gravity, {"0", "20"}, "At 20, a piece drops to rest after every move")
        .flag("--single", options.single, "Search one field a call, not batches")
        .number("--threads", options.threads, 1, 256, "Threads to use")
        .json(options.json);
}

void add_evaluate(terminal::program& program, evaluate_options& options) {
    program
        .add("evaluate", "Measure the rows that a published controller clears", "--controller dt10 --games 2000",
             [&] { return run_evaluate(options); })
        .choice("--controller", options.controller, {"dellacherie", "bcts", "dt10", "dt20"}, "Whose weights to use")
        .choice("--height", options.height, {"10", "20"}, "The field's height; at 20 a game lasts for minutes")
        .number("--games", options.games, 1, 1'000'000'000, "How many games to play")
        .seed(options.seed, "The seed of the games (12345)")
        .threads(options.threads)
        .json(options.json);
}

/// lightln2/Tetriss spells two commands `-solve N` and `-replay SCRIPT`.
std::vector<std::string> respelled(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments[0] == "-solve") {
        arguments[0] = "--pieces";
        arguments.insert(arguments.begin(), {"solve", "--method", "exhaustive", "--records"});
        const auto sets_threads = [](const std::string& each) { return each.starts_with("--threads"); };
        if (std::ranges::none_of(arguments, sets_threads)) arguments.insert(arguments.begin() + 1, "--threads=1");
    }
    if (!arguments.empty() && arguments[0] == "-replay") arguments[0] = "replay";
    return arguments;
}

} // namespace

int run_program(const std::vector<std::string>& arguments) {
    terminal::program program("cellfall-tetris", "Falling-block games and their solvers.");
    play_options play;
    solve_options solve;
    replay_options replay;
    perft_command_options perft;
    clear_command_options clears;
    evaluate_options evaluate;
    bot_command_options bots;
    add_play(program, play);
    add_solve(program, solve);
    add_replay(program, replay);
    add_perft(program, perft);
    add_clear_commands(program, clears);
    add_evaluate(program, evaluate);
    add_bot_commands(program, bots);
    return program.run(respelled(arguments));
}

} // namespace tetris_program
