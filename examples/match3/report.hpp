// An estimate in words, and drawn.
#pragma once

#include "match3/level_file.hpp"

#include <cellfall/match3/difficulty.hpp>

#include <string>
#include <vector>

namespace match3_program {

struct measured_level {
    loaded_level loaded;
    difficulty found;
};

/// Rows of cells, the header first.
using text_table = std::vector<std::vector<std::string>>;

/// As lines that are safe for a terminal, with the first column to the left and the others to the right.
[[nodiscard]] std::string aligned(const text_table& table);

/// Only none is 0%, and only all is 100%.
[[nodiscard]] std::string percent(double share);

/// Says on stderr what Ctrl-C has left undone, and returns the exit status for that.
[[nodiscard]] int stopped_early(std::string_view undone);

struct histogram_bar {
    std::string label;
    std::uint64_t games = 0;
    bool in_time = false;
};

/// At most about so many bars of equal span, none of which straddles the move limit.
[[nodiscard]] std::vector<histogram_bar> bars_of(const std::vector<std::uint64_t>& needed, std::optional<int> limit,
                                                 int most);

struct left_blocker {
    point cell;
    double share = 0; ///< Of the lost games.
};

/// The cells in which a lost game left one, the most often first.
[[nodiscard]] std::vector<left_blocker> blockers_left_in(const measured_level& measured);

/// "won 34% +- 1 of the time, and 24 moves would make it 50%"; or the mean score, on a level without goals.
[[nodiscard]] std::string summary_of(const difficulty& found, const level& source, double target, bool unicode);

/// Sentences on why games were lost, and on their scores.
[[nodiscard]] std::vector<std::string> findings_of(const measured_level& measured);

/// Lines with a histogram of the moves needed, and then the findings.
[[nodiscard]] std::string details_of(const measured_level& measured, bool unicode);

/// A row for each level.
[[nodiscard]] text_table pack_table(const std::vector<measured_level>& pack);

/// In html_report.cpp. `method` says who played, and how much.
[[nodiscard]] std::string html_report(const std::vector<measured_level>& pack, std::string_view method, double target);

} // namespace match3_program
