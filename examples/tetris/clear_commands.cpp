// The flags of the commands for perfect clears and setups.
#include "tetris/clear_commands.hpp"

namespace tetris_program {
namespace {

terminal::command with_queues(terminal::command command, queue_flags& flags) {
    return command.text("--queue", flags.queue, "A pattern of queues, such as T,*p4 or [SZL]!")
        .text("--queue-file", flags.queue_file, "Read patterns from a file, one on each line, or - for standard input")
        .exclusive("--queue", "--queue-file")
        .text("--held", flags.held, "The piece that starts in the hold")
        .flag("--no-hold", flags.no_hold, "Play the pieces in their order")
        .exclusive("--held", "--no-hold")
        .flag("--hard-drop", flags.hard_drop, "Only drop pieces straight down")
        .text("--kicks", flags.kicks, kicks_help)
        .flag("--half-turns", flags.half_turns, "Allow half turns");
}

void add_pc(terminal::program& program, pc_command_options& options) {
    const terminal::command command =
        program.add("pc", "Find perfect clears", "--field XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X --queue '*p4'",
                    [&] { return run_pc(options); });
    with_queues(with_field(command, options.start), options.flags)
        .number("--page", options.page, 1, 100'000, "The page of the fumen to start from (1)")
        .number("--lines", options.lines, 1, 8, "The rows to clear (the file's, or 4)")
        .flag("--all", options.all, "Give every distinct tiling")
        .flag("--minimal", options.minimal, "Give the fewest tilings that solve every solvable queue")
        .flag("--failing", options.failing, "List the queues that have no solution")
        .flag("--saves", options.saves, "Count the queues that can leave each piece over")
        .real("--time", options.time, 0, 1e9, "Stop after so many seconds (no limit, but 10 to prove --minimal)")
        .text("--csv", options.flags.csv, "Write a row for each queue, or with --all or --minimal for each tiling")
        .threads(options.threads)
        .json(options.flags.json);
}

void add_cover(terminal::program& program, cover_command_options& options) {
    terminal::command command =
        program.add("cover", "Count the queues that can build a setup",
                    "v115@vhF2OJTtBSxB0qBJmBlpB --queue '*p7' --mirror", [&] { return run_cover(options); });
    command.texts("FUMEN", options.setups, "Fumens with a locked piece on each page, or files with one on each line");
    with_queues(command, options.flags)
        .flag("--mirror", options.mirror, "Add each setup's mirror image after it")
        .flag("--failing", options.failing, "List the queues that can build none")
        .text("--csv", options.flags.csv, "Write a row for each queue, with a column for each setup")
        .json(options.flags.json);
}

} // namespace

void add_clear_commands(terminal::program& program, clear_command_options& options) {
    add_pc(program, options.pc);
    add_cover(program, options.cover);
}

} // namespace tetris_program
