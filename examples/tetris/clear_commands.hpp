// The commands for perfect clears, and their options. Each returns the exit status.
#pragma once

#include "tetris/start_flags.hpp"

namespace tetris_program {

struct clear_command_options {
    start_options start;
    int lines = 4;
    std::optional<std::string> kicks;
    bool half_turns = false;
    bool no_hold = false;
    bool hard_drop = false;
    bool all = false;
    int threads = 1;
    bool json = false;
};

int run_pc(const clear_command_options& options);

/// The options must outlive the program's run.
void add_clear_commands(terminal::program& program, clear_command_options& options);

} // namespace tetris_program
