// From estimates to answers: how skilled a game's real players are, and which move limit and stars suit a level.
#pragma once

#include <cellfall/match3/detail/tuning/calibrator.hpp>
#include <cellfall/match3/detail/tuning/tuner.hpp>
#include <cellfall/match3/tuning_types.hpp>

#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Finds the skill whose win rates lie nearest to those seen. Each level needs goals.
[[nodiscard]] inline result<calibration> calibrate(std::span<const observation> seen,
                                                   const tuning_options& options = {}, const extensions& own = {}) {
    return detail::calibrator(seen, options, own).best_fit();
}

/// Finds the move limit at which a player of some skill wins nearest to a share of the games, and then stars for that
/// limit: as many as the level has, or else three. Every win earns the first, and 15% of wins the last.
[[nodiscard]] inline result<tuned_level> tune(const level& source, double win_rate, double skill = 0.5,
                                              const tuning_options& options = {}, const extensions& own = {}) {
    return detail::tune_level(source, win_rate, skill, detail::trial_runs(options, own));
}

}}} // namespace cellfall::CELLFALL_ABI::match3
