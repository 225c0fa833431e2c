// The commands for the bot, and their options. Each returns the exit status.
#pragma once

#include "tetris/start_flags.hpp"

namespace tetris_program {

struct bot_command_options {
    int games = 10;
    int pieces = 1000;
    std::optional<std::int64_t> nodes;
    std::optional<double> garbage;
    std::optional<std::uint64_t> seed;
    int threads = 1;
    bool json = false;
};

int run_selfplay(const bot_command_options& options);
int run_bot(std::optional<std::int64_t> nodes);

/// The options must outlive the program's run.
void add_bot_commands(terminal::program& program, bot_command_options& options);

} // namespace tetris_program
