// One thread's share of an estimate: its game in progress, and the sums of those that have ended.
#pragma once

#include <cellfall/match3/detail/players/seat.hpp>
#include <cellfall/match3/difficulty.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <class Player, backend Backend>
    requires player<Player, Backend>
class estimate_worker {
public:
    explicit estimate_worker(basic_game<Backend> own) : game_(std::move(own)) {}

    [[nodiscard]] bool playing() const noexcept { return seat_.has_value(); }

    void begin(std::uint64_t number, std::uint64_t seed, const Player& chooser, random_generator random) {
        played_ = {number, seed};
        if (game_access::engine_of(game_).start(seed)) seat_.emplace(chooser, random);
    }

    /// Nothing if the time runs out before the game ends. One that runs out of moves goes into overtime, to find how
    /// many it needed.
    [[nodiscard]] std::optional<game_summary> play_on(int max_moves, const search::detail::meter& time) {
        turn_clock clock(time, {game_.width(), game_.height()});
        if (playing() && !played_.ending) {
            if (!seat_->play_on(game_, max_moves, clock)) return std::nullopt;
            sum_up();
            if (!in_overtime()) end_game();
            if (playing()) game_.add_moves(max_moves - game_.moves_made());
        }
        if (playing()) {
            if (!seat_->play_on(game_, max_moves, clock)) return std::nullopt;
            end_game();
        }
        count_game();
        return played_;
    }

    [[nodiscard]] difficulty take_sums() { return std::exchange(found_, {}); }

private:
    [[nodiscard]] bool has_goals() const noexcept { return !game_.level().goals.empty(); }
    [[nodiscard]] bool in_overtime() const noexcept { return has_goals() && played_.ending == game_ending::moves; }

    void sum_up() {
        const auto& engine = game_access::engine_of(game_);
        played_.ending = game_.ending().value_or(game_ending::stopped);
        played_.won = game_.state() == game_state::won || (!has_goals() && !game_.over());
        played_.score = game_.score();
        played_.stars = game_.stars();
        played_.moves = game_.moves_made();
        played_.shuffles = engine.shuffles();
        played_.remaining = engine.counters.remaining;
        if (!played_.won) engine.count_blockers_left(found_.blockers_left);
    }

    void end_game() {
        if (has_goals() && game_.state() == game_state::won) played_.moves_needed = game_.moves_made();
        found_.moves_played += static_cast<std::uint64_t>(game_.moves_made());
        found_.waves += seat_->waves();
        seat_.reset();
    }

    void count_game() {
        ++found_.games;
        if (!played_.ending) {
            ++found_.failed_starts;
            return;
        }
        ++found_.endings[static_cast<int>(*played_.ending)];
        found_.cut_short += played_.ending == game_ending::stopped ? 1U : 0U;
        found_.wins += played_.won ? 1U : 0U;
        found_.score += played_.score;
        found_.scores.add(played_.score);
        if (played_.won) found_.winning_scores.add(played_.score);
        found_.shuffles += static_cast<std::uint64_t>(played_.shuffles);
        for (int i = 0; i < max_goals; ++i) found_.goal_failures[i] += played_.remaining[i] > 0 ? 1U : 0U;
        if (!played_.moves_needed) return;
        found_.near_misses += !played_.won && *played_.moves_needed <= played_.moves + 2 ? 1U : 0U;
        const auto needed = static_cast<std::size_t>(*played_.moves_needed);
        found_.moves_needed.resize(std::max(found_.moves_needed.size(), needed + 1));
        ++found_.moves_needed[needed];
    }

    basic_game<Backend> game_;
    std::optional<seat<Player, Backend>> seat_; // none between games
    game_summary played_;
    difficulty found_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
