// Measures how hard a level is, by letting a player play it many times.
#pragma once

#include <cellfall/match3/difficulty.hpp>
#include <cellfall/match3/players.hpp>
#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/thread_pool.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

struct estimate_options {
    std::uint64_t games = 1000;
    std::uint64_t first_game = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    /// No game goes further. One that runs out of moves plays on to here, to find how many it needed. By default it is
    /// twice the level's limit but at most 1,000, or 200 if it has none. It also stands in for a higher limit, or none.
    std::optional<int> max_moves{};
    /// Optional. It is told of each game in order, on the thread that advances the estimate.
    std::function<void(const game_summary&)> on_game{};
};

/// The seed with which `game::start` deals one of an estimate's games.
[[nodiscard]] constexpr std::uint64_t seed_of_game(std::uint64_t seed, std::uint64_t number) noexcept {
    return random_generator(seed, number).next();
}

/// A game depends only on the level, the seed and its number: each has a fresh copy of the player. A node is a game.
template <class Player = greedy_player, backend Backend = default_backend>
    requires player<Player, Backend>
class estimator {
public:
    /// Fails if the level cannot be played, or an option is out of range.
    [[nodiscard]] static result<estimator> start(const level& source, const estimate_options& options = {},
                                                 Player chooser = {}, const extensions& own = {}) {
        result<> valid = detail::check_range("threads", options.threads, 1, 1024);
        if (valid) valid = detail::check_range("max_moves", options.max_moves.value_or(1), 1, 1'000'000);
        if (!valid) return valid.error();
        std::vector<worker> workers;
        while (std::ssize(workers) < options.threads) {
            // Each thread has a level of its own, since copies of one game would contend for its reference count.
            workers.push_back({detail::game_access::blank_game<Backend>()});
            if (valid = detail::game_access::engine_of(workers.back().game).compile(source, own); !valid)
                return valid.error();
        }
        if (const auto tried = detail::game_access::engine_of(workers[0].game).try_starts(); !tried)
            return tried.error();
        return estimator(std::move(workers), options, std::move(chooser));
    }

    /// A budget of nodes is met exactly, and one of time within a game.
    void advance(search::budget limit) {
        const search::detail::meter meter(limit, 0);
        const std::uint64_t count = std::min(limit.nodes, options_.games - total_.games);
        const std::uint64_t first = options_.first_game + total_.games;
        std::atomic<std::uint64_t> taken = 0;
        pool_->run([&](int index) {
            worker& each = workers_[static_cast<std::size_t>(index)];
            for (std::uint64_t next = 0; !meter.spent(0) && (next = taken++) < count;) {
                const game_summary played = play_game(each, first + next);
                count_game(played, each.found);
                if (options_.on_game) each.untold.push_back(played);
            }
        });
        for (worker& each : workers_) total_ += std::exchange(each.found, {});
        if (options_.on_game) tell_of_games(first);
    }

    [[nodiscard]] bool finished() const noexcept { return total_.games == options_.games; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return total_.games; }
    [[nodiscard]] int max_moves() const noexcept { return max_moves_; }

    /// Of the first `nodes()` games of the range.
    [[nodiscard]] const difficulty& so_far() const noexcept { return total_; }

private:
    struct worker {
        basic_game<Backend> game;
        difficulty found{};
        std::vector<game_summary> untold{};
    };

    estimator(std::vector<worker> workers, const estimate_options& options, Player chooser)
        : workers_(std::move(workers)), options_(options), player_(std::move(chooser)),
          max_moves_(options.max_moves.value_or(2 * std::min(workers_[0].game.level().moves.value_or(100), 500))),
          pool_(std::make_unique<search::detail::thread_pool>(options.threads)) {}

    /// It counts the moves and the blockers left itself, which a summary does not hold.
    game_summary play_game(worker& own, std::uint64_t number) const {
        basic_game<Backend>& current = own.game;
        auto& engine = detail::game_access::engine_of(current);
        const std::uint64_t seed = seed_of_game(options_.seed, number);
        if (!engine.start(seed)) return {number, seed};
        Player chooser = player_;
        random_generator random(~options_.seed, number);
        play_on(current, chooser, random, own.found);
        const bool has_goals = !current.level().goals.empty();
        game_summary played{.number = number,
                            .seed = seed,
                            .ending = current.ending().value_or(game_ending::stopped),
                            .won = current.state() == game_state::won || (!has_goals && !current.over()),
                            .score = current.score(),
                            .stars = current.stars(),
                            .moves = current.moves_made(),
                            .shuffles = engine.shuffles(),
                            .remaining = engine.counters.remaining};
        if (!played.won) engine.count_blockers_left(own.found.blockers_left);
        if (has_goals && played.ending == game_ending::moves) {
            current.add_moves(max_moves_ - current.moves_made());
            play_on(current, chooser, random, own.found);
        }
        if (has_goals && current.state() == game_state::won) played.moves_needed = current.moves_made();
        return played;
    }

    static void count_game(const game_summary& played, difficulty& found) {
        ++found.games;
        if (!played.ending) {
            ++found.failed_starts;
            return;
        }
        ++found.endings[static_cast<int>(*played.ending)];
        found.cut_short += played.ending == game_ending::stopped ? 1U : 0U;
        found.wins += played.won ? 1U : 0U;
        found.score += played.score;
        found.scores.add(played.score);
        if (played.won) found.winning_scores.add(played.score);
        found.shuffles += static_cast<std::uint64_t>(played.shuffles);
        for (int i = 0; i < max_goals; ++i) found.goal_failures[i] += played.remaining[i] > 0 ? 1U : 0U;
        if (!played.moves_needed) return;
        found.near_misses += !played.won && *played.moves_needed <= played.moves + 2 ? 1U : 0U;
        const auto needed = static_cast<std::size_t>(*played.moves_needed);
        found.moves_needed.resize(std::max(found.moves_needed.size(), needed + 1));
        ++found.moves_needed[needed];
    }

    /// Of those that have been played since the game of this number.
    void tell_of_games(std::uint64_t first) {
        std::vector<game_summary> in_order(static_cast<std::size_t>(options_.first_game + total_.games - first));
        for (worker& each : workers_) {
            for (const game_summary& played : std::exchange(each.untold, {}))
                in_order[static_cast<std::size_t>(played.number - first)] = played;
        }
        for (const game_summary& played : in_order) options_.on_game(played);
    }

    /// Where assertions are off, a player that makes an illegal move gives up the game.
    void play_on(basic_game<Backend>& current, Player& chooser, random_generator& random, difficulty& found) const {
        while (!current.over() && current.moves_made() < max_moves_) {
            const result<outcome> turn = current.play(chooser(basic_player_view<Backend>(current), random));
            CELLFALL_ASSERT(turn.has_value(), "a player must return a legal move");
            if (!turn) return;
            ++found.moves_played;
            found.waves += static_cast<std::uint64_t>(turn->waves);
        }
    }

    std::vector<worker> workers_;
    estimate_options options_;
    Player player_;
    int max_moves_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    difficulty total_;
};

/// Plays all the games, unless keep_going(so_far) returns false. That is asked about 20 times a second, on this thread.
template <player Player = greedy_player>
[[nodiscard]] result<difficulty> estimate(const level& source, const estimate_options& options = {},
                                          Player chooser = {}, const extensions& own = {},
                                          const std::function<bool(const difficulty&)>& keep_going = {}) {
    auto running = estimator<Player>::start(source, options, std::move(chooser), own);
    if (!running) return running.error();
    search::run(*running, {},
                [&](search::progress /*unused*/) { return !keep_going || keep_going(running->so_far()); });
    return running->so_far();
}

}}} // namespace cellfall::CELLFALL_ABI::match3
