// cellfall-tetris: the command line.
#include "terminal/command_line.hpp"
#include "tetris/commands.hpp"

#include <limits>
#include <string>
#include <vector>

namespace tetris_program {
namespace {

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

terminal::command with_field(terminal::command command, start_options& start) {
    return command.text("--field", start.field, "Rows from the top, joined by /, with _ for empty and X for filled")
        .text("--field-file", start.field_file, "Read the field from a file, or - for standard input")
        .exclusive("--field", "--field-file");
}

terminal::command with_start(terminal::command command, start_options& start) {
    return with_field(command, start)
        .seed(start.seed, "The seed of the pieces (12345)")
        .text("--queue", start.queue, "The pieces' letters, in place of a seed; X is the classic surprise")
        .exclusive("--seed", "--queue");
}

void add_play(terminal::program& program, play_options& options) {
    program
        .add("play", "Play in the terminal (the default)", "--rules classic --level 5",
             [&] { return run_play(options); })
        .choice("--rules", options.rules, {"classic"}, "The rule set")
        .seed(options.seed, "The seed of the pieces (a new one for each game)")
        .number("--level", options.level, 1, 30, "The level to start at");
}

void add_solve(terminal::program& program, solve_options& options) {
    with_start(program.add("solve", "Search for the best way to play a queue", "--method exhaustive --pieces 6",
                           [&] { return run_solve(options); }),
               options.start)
        .choice("--rules", options.rules, {"classic"}, "The rule set")
        .choice("--method", options.method, {"exhaustive"}, "How to search")
        .number("--pieces", options.pieces, 1, 100'000, "How many pieces to play (114, or the whole of --queue)")
        .real("--time", options.time, 0, 1e9, "Stop after so many seconds")
        .number("--max-moves", options.max_moves, 1, unlimited, "Stop after searching so many moves")
        .flag("--records", options.records, "Print each new best score as it is found")
        .threads(options.threads)
        .json(options.json);
}

void add_replay(terminal::program& program, replay_options& options) {
    with_start(program.add("replay", "Play a script, animated on a terminal", "--queue IIO '0:-3 0:1 0:4'",
                           [&] { return run_replay(options); }),
               options.start)
        .text("SCRIPT", options.script, "Moves between spaces")
        .text("--file", options.file, "Read the script from a file, or - for standard input")
        .exclusive("SCRIPT", "--file")
        .real("--speed", options.speed, 0.1, 1000, "How fast to animate (1)")
        .json(options.json);
}

/// lightln2/Tetriss spells two commands `-solve N` and `-replay SCRIPT`.
std::vector<std::string> respelled(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments[0] == "-solve") {
        arguments[0] = "--pieces";
        arguments.insert(arguments.begin(), {"solve", "--method", "exhaustive", "--threads", "1", "--records"});
    }
    if (!arguments.empty() && arguments[0] == "-replay") arguments[0] = "replay";
    return arguments;
}

} // namespace
} // namespace tetris_program

int main(int argc, char** argv) {
    using namespace tetris_program;
    terminal::program program("cellfall-tetris", "Falling-block games and their solvers.");
    play_options play;
    solve_options solve;
    replay_options replay;
    add_play(program, play);
    add_solve(program, solve);
    add_replay(program, replay);
    return program.run(respelled({argv + 1, argv + argc}));
}
