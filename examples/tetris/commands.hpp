// The commands of cellfall-tetris, and their options. Each returns the exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tetris_program {

/// The field and the pieces that a command starts from.
struct start_options {
    std::optional<std::uint64_t> seed;
    std::optional<std::string> queue;
    std::optional<std::string> field;
    std::optional<std::string> field_file;
};

struct play_options {
    std::string rules = "classic";
    std::optional<std::uint64_t> seed;
    int level = 1;
};

struct solve_options {
    start_options start;
    std::string rules = "classic";
    std::string method;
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
    std::optional<double> speed;
    bool json = false;
};

int run_play(const play_options& options);
int run_solve(const solve_options& options);
int run_replay(const replay_options& options);

} // namespace tetris_program
