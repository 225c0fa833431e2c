// The commands of cellfall-tetris, and their options. Each returns the exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tetris_program {

/// What --spins takes, in the order of `spin_rule`.
inline const std::vector<std::string> spin_names{"none", "t", "all", "all-mini"};

/// The field and the pieces that a command starts from.
struct start_options {
    std::optional<std::uint64_t> seed;
    std::optional<std::string> queue;
    std::optional<std::string> field;
    std::optional<std::string> field_file;
};

/// A choice that is not made is empty.
struct play_options {
    std::string rules;
    std::string mode;
    std::string opponent;
    std::optional<std::string> level; ///< Its range depends on the rules.
    std::optional<std::string> kicks;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> record;
    std::optional<std::string> config;
    bool bot = false;
};

struct solve_options {
    start_options start;
    std::string rules = "classic";
    std::string method = "beam";
    std::string objective = "score";
    std::optional<std::int64_t> beam_width;
    std::optional<std::int64_t> pieces;
    std::optional<double> time;
    std::optional<std::int64_t> max_moves;
    int threads = 1;
    bool records = false;
    bool json = false;
};

struct replay_options {
    start_options start;
    std::optional<std::string> script;
    std::optional<std::string> file;
    std::optional<std::string> opponent_file;
    std::optional<double> speed;
    bool json = false;
};

struct perft_command_options {
    start_options start;
    std::string spins = "none";
    std::optional<std::string> kicks;
    bool half_turns = false;
    std::string gravity = "0";
    bool single = false;
    int threads = 1;
    bool json = false;
};

struct evaluate_options {
    std::string controller = "bcts";
    std::string height = "10";
    int games = 100;
    std::optional<std::uint64_t> seed;
    int threads = 1;
    bool json = false;
};

int run_evaluate(const evaluate_options& options);
int run_perft(const perft_command_options& options);
int run_play(const play_options& options);
int run_solve(const solve_options& options);
int run_replay(const replay_options& options);

/// A whole command line, without the program's name.
int run_program(const std::vector<std::string>& arguments);

} // namespace tetris_program
