// What many games of one level add up to.
#pragma once

#include <cellfall/match3/level.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

struct rate_interval {
    double low = 0;
    double high = 1;
};

/// All its members are counts, so those of separate ranges of games add up exactly.
struct difficulty {
    std::uint64_t games = 0;
    std::uint64_t wins = 0;          ///< Within the level's move limit.
    std::uint64_t failed_starts = 0; ///< Games whose seed gave no start. They count as lost, and toward no goal.
    /// Games that `max_moves` stopped within the level's limit. With goals, they count as lost.
    std::uint64_t cut_short = 0;
    /// By number of moves, the games that met their goals on that move, past the limit too. Empty without goals.
    std::vector<std::uint64_t> moves_needed{};
    /// By goal, the lost games that left it unmet. One game can leave several.
    fixed_array<std::uint64_t, max_goals> goal_failures{};
    std::uint64_t moves_played = 0; ///< These two include the play past the limit.
    std::uint64_t waves = 0;
    std::int64_t score = 0; ///< The sum of the games' scores, as they stood at the limit.

    [[nodiscard]] double win_rate() const noexcept {
        return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
    }

    /// Wilson's 95% interval for the win rate.
    [[nodiscard]] rate_interval interval() const noexcept {
        if (games == 0) return {};
        constexpr double z = 1.959963984540054;
        const auto n = static_cast<double>(games);
        const double rate = win_rate();
        const double middle = rate + z * z / (2 * n);
        const double reach = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n));
        const double scale = 1 + z * z / n;
        return {wins == 0 ? 0 : (middle - reach) / scale, wins == games ? 1 : (middle + reach) / scale};
    }

    /// The least move limit at which this share of the games, from 0 to 1, is won. Nothing if none that was tried does.
    [[nodiscard]] std::optional<int> suggested_moves(double target) const noexcept {
        std::uint64_t won = 0;
        for (int moves = 0; const std::uint64_t count : moves_needed) {
            won += count;
            if (static_cast<double>(won) / static_cast<double>(games) >= target) return std::max(moves, 1);
            ++moves;
        }
        return std::nullopt;
    }

    difficulty& operator+=(const difficulty& other) {
        games += other.games;
        wins += other.wins;
        failed_starts += other.failed_starts;
        cut_short += other.cut_short;
        moves_needed.resize(std::max(moves_needed.size(), other.moves_needed.size()));
        for (std::size_t i = 0; i < other.moves_needed.size(); ++i) moves_needed[i] += other.moves_needed[i];
        for (int i = 0; i < max_goals; ++i) goal_failures[i] += other.goal_failures[i];
        moves_played += other.moves_played;
        waves += other.waves;
        score += other.score;
        return *this;
    }

    friend bool operator==(const difficulty&, const difficulty&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
