// The commands of cellfall-match3, and their options. Each returns the exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace match3_program {

/// What the command line changes in a level. Whatever is empty stays as it is.
struct level_overrides {
    std::string mode;
    std::string fill;
    std::string gravity;
    std::optional<std::int64_t> colors;
    std::optional<std::int64_t> move_limit;
};

/// The game that a command starts from.
struct start_options {
    std::optional<std::string> level;
    level_overrides overrides;
    std::optional<std::uint64_t> seed;
};

struct edit_options {
    std::optional<std::string> file;
    level_overrides overrides;
};

struct check_options {
    std::vector<std::string> levels;
    level_overrides overrides;
    bool json = false;
};

struct replay_options {
    start_options start;
    std::optional<std::string> script;
    std::optional<std::string> file;
    std::optional<double> speed;
    bool json = false;
};

struct estimate_request {
    std::vector<std::string> levels;
    level_overrides overrides;
    std::optional<std::int64_t> games;
    std::optional<std::int64_t> first_game;
    std::optional<std::int64_t> max_moves;
    std::string player = "greedy";
    std::optional<double> skill;
    std::optional<std::string> csv;
    std::optional<std::string> report;
    std::optional<double> target_win_rate;
    std::optional<std::uint64_t> seed;
    int threads = 1;
    bool json = false;
};

struct pack_options {
    std::vector<std::string> levels;
    std::optional<std::int64_t> games;
    std::optional<std::uint64_t> seed;
    int threads = 1;
    bool json = false;
};

struct calibrate_request {
    pack_options pack;
    std::optional<std::string> observed;
};

struct tune_request {
    pack_options pack;
    std::optional<double> from;
    std::optional<double> to;
    std::optional<std::string> targets;
    std::optional<double> skill;
    bool write = false;
};

struct solve_options {
    start_options start;
    std::optional<double> time;
    std::optional<std::int64_t> beam_width;
    int threads = 1;
    bool json = false;
};

struct import_options {
    std::optional<std::string> file;
    bool unchecked = false;
};

int run_play(const start_options& options);
int run_edit(const edit_options& options);
int run_levels(bool json);
int run_check(const check_options& options);
int run_replay(const replay_options& options);
int run_estimate(const estimate_request& request);
int run_calibrate(const calibrate_request& request);
int run_tune(const tune_request& request);
int run_solve(const solve_options& options);
int run_import(const import_options& options);
int run_schema();

} // namespace match3_program
