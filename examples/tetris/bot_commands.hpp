// The commands for the bot, and their options. Each returns the exit status.
#pragma once

#include "tetris/start_flags.hpp"

namespace tetris_program {

struct bot_command_options {
    std::string rules = "guideline";
    std::optional<std::string> kicks;
    std::optional<std::string> weights;
    std::optional<std::int64_t> nodes;
    std::optional<double> time;
    int games = 10;
    int pieces = 1000;
    std::optional<std::uint64_t> seed;
    int threads = 1;
    bool json = false;

    int search_threads = 1;        // bot
    std::optional<double> garbage; // selfplay

    // versus
    std::optional<std::string> opponent;
    std::vector<std::string> opponent_arguments;
    std::optional<std::string> opponent_weights;
    std::optional<std::int64_t> opponent_nodes;
    std::optional<double> patience;
    std::optional<std::string> record;
    std::optional<std::int64_t> match_threads;

    // tune
    int tuning_games = 20'000;
    int pressure = 30;
    int step = 40;
    int rate = 10;
    std::optional<std::string> out;
};

int run_bot(const bot_command_options& options);
int run_selfplay(const bot_command_options& options);
int run_versus(const bot_command_options& options);
int run_tune(const bot_command_options& options);

/// The options must outlive the program's run.
void add_bot_commands(terminal::program& program, bot_command_options& options);

} // namespace tetris_program
