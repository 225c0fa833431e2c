// Chooses a level's move limit from the moves that its games needed, and its stars from the scores of their wins.
#pragma once

#include <cellfall/match3/detail/tuning/trial_runs.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A limit meets a target if its win rate is this near, and none is tried past `max_tuned_moves`.
inline constexpr double tuning_tolerance = 0.08;
inline constexpr int max_tuned_moves = 500;

/// The share of the games that each move limit wins, from 0 moves up.
inline std::vector<double> win_rates_by_limit(const difficulty& found) {
    std::vector<double> rates;
    rates.reserve(found.moves_needed.size());
    for (std::uint64_t won = 0; const std::uint64_t count : found.moves_needed)
        rates.push_back(static_cast<double>(won += count) / static_cast<double>(found.games));
    if (rates.size() < 2) rates.resize(2, found.win_rate());
    return rates;
}

/// They are spread evenly over the winning scores, and rounded down to two digits where they still rise.
inline std::vector<std::int64_t> stars_for(const score_histogram& wins, std::size_t count) {
    constexpr double below_last_star = 0.85;
    std::vector<std::int64_t> stars;
    for (std::size_t i = 0; i < count; ++i) {
        const double share = i == 0 ? 0 : below_last_star * static_cast<double>(i) / static_cast<double>(count - 1);
        const std::int64_t score = wins.percentile(share);
        const std::int64_t least = stars.empty() ? 0 : stars.back() + 1;
        stars.push_back(rounded_down(score, 100) >= least ? rounded_down(score, 100) : std::max(score, least));
    }
    return stars;
}

/// For a target that the nearest limit misses.
inline std::string obstacle_to(double target, const std::vector<double>& rates, std::size_t nearest) {
    const auto wins = [&](std::size_t limit) { return join(std::lround(100 * rates[limit]), '%'); };
    if (rates.back() < target) return join("even ", max_tuned_moves, " moves win only ", wins(rates.size() - 1));
    if (rates[1] > target) return join("a single move wins ", wins(1));
    std::size_t more = nearest;
    while (rates[more] < target) ++more;
    return join("one more move than ", more - 1, " takes it from ", wins(more - 1), " to ", wins(more));
}

inline result<tuned_level> tune_level(const level& source, double target, double skill, trial_runs runs) {
    result<> valid = check_share("win_rate", target);
    if (valid) valid = check_share("skill", skill);
    if (!valid) return valid.error();
    if (source.goals.empty()) return tuned_level{.win_rate = 1, .obstacle = "it has no goals"};

    // A game that is not won plays to the limit, so the highest is tried only if a modest one falls short.
    level tried = source;
    tried.moves = std::clamp(source.moves.value_or(0), 25, max_tuned_moves / 2) * 2;
    result<difficulty> found = runs.play(tried, skill);
    if (found && found->win_rate() < target && std::exchange(tried.moves, max_tuned_moves) != max_tuned_moves)
        found = runs.play(tried, skill);
    if (!found) return found.error();

    const std::vector<double> rates = win_rates_by_limit(*found);
    const auto nearer = [&](double a, double b) { return std::abs(a - target) < std::abs(b - target); };
    const auto limit =
        static_cast<std::size_t>(std::min_element(rates.begin() + 1, rates.end(), nearer) - rates.begin());
    if (std::abs(rates[limit] - target) > tuning_tolerance)
        return tuned_level{.win_rate = rates[limit], .obstacle = obstacle_to(target, rates, limit)};

    tried.moves = static_cast<int>(limit);
    if (found = runs.play(tried, skill, 1); !found) return found.error();
    if (found->wins == 0) return tuned_level{tried.moves, 0, source.stars};
    return tuned_level{tried.moves, found->win_rate(),
                       stars_for(found->winning_scores, source.stars.empty() ? 3 : source.stars.size())};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
