// What `calibrate` and `tune` take and give.
#pragma once

#include <cellfall/match3/level.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// How `calibrate` and `tune` play.
struct tuning_options {
    std::uint64_t games = 1000; ///< Of each level, in each run.
    std::uint64_t seed = 0;
    int threads = 1;
    /// Asked about 20 times a second, with the games played so far. If it returns false, the call fails as stopped.
    std::function<bool(std::uint64_t games)> keep_going{};
};

/// What real players made of a level.
struct observation {
    level source;
    std::uint64_t attempts = 0;
    std::uint64_t wins = 0;
};

/// What `calibrate` finds.
struct calibration {
    double skill = 0; ///< For a `skilled_player`.
    /// The root mean square of the gaps between the win rates seen and those at this skill. A level counts for more
    /// the more often it was attempted, but never for more than its simulated games do.
    double error = 0;
    double chance_error = 0;         ///< What `error` would be by chance alone, if the skill explained everything.
    std::vector<double> win_rates{}; ///< At this skill, for each observation.
};

/// What `tune` finds.
struct tuned_level {
    std::optional<int> moves{}; ///< Nothing if no limit meets the target.
    /// At that limit, in games other than those that chose it. Without one, the nearest that any limit came.
    double win_rate = 0;
    std::vector<std::int64_t> stars{}; ///< Rising scores, for the level's `stars`.
    std::string obstacle{};            ///< Why there is no limit.
};

}}} // namespace cellfall::CELLFALL_ABI::match3
