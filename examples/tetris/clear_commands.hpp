// The commands for perfect clears and setups, and their options. Each returns the exit status.
#pragma once

#include "tetris/start_flags.hpp"

namespace tetris_program {

/// The flags that `pc` and `cover` share.
struct queue_flags {
    std::optional<std::string> queue;
    std::optional<std::string> queue_file;
    std::optional<std::string> held;
    std::optional<std::string> kicks;
    bool half_turns = false;
    bool no_hold = false;
    bool hard_drop = false;
    std::optional<std::string> csv;
    bool json = false;

    [[nodiscard]] bool for_people() const { return !json && csv != "-"; }
};

struct pc_command_options {
    queue_flags flags;
    start_options start;
    std::optional<std::int64_t> page;
    std::optional<std::int64_t> lines;
    bool all = false;
    bool minimal = false;
    bool failing = false;
    bool saves = false;
    std::optional<double> time;
    int threads = 1;
};

struct cover_command_options {
    queue_flags flags;
    std::vector<std::string> setups;
    bool mirror = false;
    bool failing = false;
};

struct clear_command_options {
    pc_command_options pc;
    cover_command_options cover;
};

int run_pc(const pc_command_options& options);
int run_cover(const cover_command_options& options);

/// The options must outlive the program's run.
void add_clear_commands(terminal::program& program, clear_command_options& options);

} // namespace tetris_program
