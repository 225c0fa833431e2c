// What a match between bots comes to, and how that is printed.
#pragma once

#include "tetris/scene.hpp"

#include <cellfall/tetris/versus.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace tetris_program {

/// Each pair is for our bot, and then its opponent.
struct versus_result {
    std::optional<int> winner{};
    int rounds = 0;
    std::string reason{};
    std::array<int, 2> attack{};
    std::array<double, 2> processor_seconds{};
};

struct versus_report {
    std::map<std::uint64_t, versus_result> games{}; ///< By number, those that have ended.
    versus_tally tally{};
    double seconds = 0;
    bool finished = false;
};

[[nodiscard]] std::string score_line(const versus_tally& tally);

void print_report(const versus_report& match, bool json);

} // namespace tetris_program
