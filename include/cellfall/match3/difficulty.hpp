// What many games of one level add up to.
#pragma once

#include <cellfall/core/rate_interval.hpp>
#include <cellfall/match3/names.hpp>
#include <cellfall/match3/outcome.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

namespace detail {

/// To as many digits as the numbers below `bound` have.
constexpr std::int64_t rounded_down(std::int64_t number, std::int64_t bound) noexcept {
    std::int64_t unit = 1;
    for (; number >= bound; number /= 10) unit *= 10;
    return number * unit;
}

inline void add_counts(std::vector<std::uint64_t>& total, const std::vector<std::uint64_t>& more) {
    total.resize(std::max(total.size(), more.size()));
    for (std::size_t i = 0; i < more.size(); ++i) total[i] += more[i];
}

} // namespace detail

/// How many games had each score. Scores are rounded down to four digits, which keeps it small however many are added.
struct score_histogram {
    std::map<std::int64_t, std::uint64_t> counts{};

    void add(std::int64_t score) { ++counts[detail::rounded_down(score, 10'000)]; }

    /// The least score that this share of the games, from 0 to 1, did not pass. 0 if there are none.
    [[nodiscard]] std::int64_t percentile(double share) const noexcept {
        std::uint64_t games = 0;
        for (const auto& [score, count] : counts) games += count;
        for (std::uint64_t seen = 0; const auto& [score, count] : counts) {
            if (static_cast<double>(seen += count) / static_cast<double>(games) >= share) return score;
        }
        return 0;
    }

    score_histogram& operator+=(const score_histogram& other) {
        for (const auto& [score, count] : other.counts) counts[score] += count;
        return *this;
    }

    friend bool operator==(const score_histogram&, const score_histogram&) = default;
};

/// One game of an estimate, as it stood at the level's move limit.
struct game_summary {
    std::uint64_t number = 0;
    std::uint64_t seed = 0;              ///< For `game::start`.
    std::optional<game_ending> ending{}; ///< Nothing if the seed gave no start. One that was cut short has `stopped`.
    bool won = false;
    std::int64_t score = 0;
    int stars = 0;
    int moves = 0;
    int shuffles = 0;                                 ///< Of boards that had no move.
    std::optional<int> moves_needed{};                ///< To meet its goals, past the limit too.
    fixed_array<std::int64_t, max_goals> remaining{}; ///< What each goal still needed.
};

using cellfall::rate_interval;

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
    std::int64_t score = 0;   ///< The sum of the games' scores, as they stood at the limit.
    score_histogram scores{}; ///< The same scores.
    score_histogram winning_scores{};
    /// By `game_ending`. A game that was cut short counts as `stopped`.
    fixed_array<std::uint64_t, ending_names.size()> endings{};
    std::uint64_t near_misses = 0; ///< Lost games that one or two more moves won.
    std::uint64_t shuffles = 0;    ///< Of boards that had no move, within the limit.
    /// For each cell, at y * width + x, the lost games that left a blocker there: one that an unmet goal needed, or
    /// any if no goal is about blockers. Empty if no game was lost.
    std::vector<std::uint64_t> blockers_left{};

    [[nodiscard]] double win_rate() const noexcept {
        return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
    }

    /// Wilson's 95% interval for the win rate.
    [[nodiscard]] rate_interval interval() const noexcept { return wilson_interval(wins, games); }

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
        detail::add_counts(moves_needed, other.moves_needed);
        for (int i = 0; i < max_goals; ++i) goal_failures[i] += other.goal_failures[i];
        moves_played += other.moves_played;
        waves += other.waves;
        score += other.score;
        scores += other.scores;
        winning_scores += other.winning_scores;
        for (int i = 0; i < endings.size(); ++i) endings[i] += other.endings[i];
        near_misses += other.near_misses;
        shuffles += other.shuffles;
        detail::add_counts(blockers_left, other.blockers_left);
        return *this;
    }

    friend bool operator==(const difficulty&, const difficulty&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
