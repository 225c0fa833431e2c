// The flags of the commands for perfect clears.
#include "tetris/clear_commands.hpp"

namespace tetris_program {

void add_clear_commands(terminal::program& program, clear_command_options& options) {
    with_field(program.add("pc", "Find perfect clears",
                           "--field XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X --queue '*p4'",
                           [&] { return run_pc(options); }),
               options.start)
        .text("--queue", options.start.queue, "A pattern of queues, such as T,*p4 or [SZL]!")
        .number("--lines", options.lines, 1, 8, "The rows to clear")
        .flag("--no-hold", options.no_hold, "Play the pieces in their order")
        .flag("--hard-drop", options.hard_drop, "Only drop pieces straight down")
        .text("--kicks", options.kicks, kicks_help)
        .flag("--half-turns", options.half_turns, "Allow half turns")
        .flag("--all", options.all, "Give every distinct tiling")
        .threads(options.threads)
        .json(options.json);
}

} // namespace tetris_program
