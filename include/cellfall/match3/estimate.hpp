// Measures how hard a level is, by letting a player play it many times.
#pragma once

#include <cellfall/match3/detail/players/estimate_worker.hpp>
#include <cellfall/match3/difficulty.hpp>
#include <cellfall/match3/players.hpp>
#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/task_list.hpp>

#include <algorithm>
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
    std::uint64_t first_game = 0; ///< The first game's number, for splitting a range of games.
    std::uint64_t seed = 0;
    int threads = 1;
    /// No game goes further. One that runs out of moves plays on to here, to find how many it needed. By default it is
    /// twice the level's limit but at most 1,000, or 200 if it has none. A level's own limit does not raise it.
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
        auto first = detail::game_access::blank_game<Backend>();
        if (valid = detail::game_access::engine_of(first).compile(source, own); !valid) return valid.error();
        if (const auto tried = detail::game_access::engine_of(first).try_starts(); !tried) return tried.error();
        return estimator(std::move(first), source, own, options, std::move(chooser));
    }

    /// A budget of nodes alone is met exactly. One of time is met within some hundredths of a second, if a player or an
    /// extension of your own is as quick: long games are left in the middle, and count once they have all ended.
    void advance(search::budget limit) {
        const search::detail::meter clock(limit, nodes());
        const search::detail::meter with_grace({.time = limit.time + search::seconds(0.01)}, 0);
        while (!finished() && !clock.spent(nodes())) {
            const std::uint64_t end = games_.paused()
                                          ? games_.begun()
                                          : nodes() + std::min(clock.left(nodes()).nodes, options_.games - nodes());
            games_.work(*pool_, end, clock, [&](std::uint64_t index, int worker) {
                return play_on(shares_[static_cast<std::size_t>(worker)], options_.first_game + index, with_grace);
            });
            if (!games_.paused()) gather();
        }
    }

    [[nodiscard]] bool finished() const noexcept { return total_.games == options_.games; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return total_.games; }
    [[nodiscard]] int max_moves() const noexcept { return max_moves_; }

    /// Of the first `nodes()` games of the range.
    [[nodiscard]] const difficulty& so_far() const noexcept { return total_; }

private:
    struct thread_share {
        std::optional<detail::estimate_worker<Player, Backend>> worker; // made by its thread, when that first plays
        std::vector<game_summary> untold;
    };

    estimator(basic_game<Backend> first, level source, extensions own, const estimate_options& options, Player chooser)
        : source_(std::move(source)), own_(std::move(own)), options_(options), player_(std::move(chooser)),
          max_moves_(options.max_moves.value_or(2 * std::min(source_.moves.value_or(100), 500))),
          pool_(std::make_unique<search::detail::thread_pool>(options.threads)),
          shares_(static_cast<std::size_t>(pool_->size())) {
        shares_[0].worker.emplace(std::move(first));
    }

    /// Returns whether the game has ended.
    bool play_on(thread_share& share, std::uint64_t number, const search::detail::meter& clock) const {
        if (!share.worker) {
            // Each thread has a level of its own, since copies of one game would contend for its reference count.
            auto blank = detail::game_access::blank_game<Backend>();
            static_cast<void>(*detail::game_access::engine_of(blank).compile(source_, own_));
            share.worker.emplace(std::move(blank));
        }
        if (!share.worker->playing())
            share.worker->begin(number, seed_of_game(options_.seed, number), player_,
                                random_generator(~options_.seed, number));
        const std::optional<game_summary> played = share.worker->play_on(max_moves_, clock);
        if (played && options_.on_game) share.untold.push_back(*played);
        return played.has_value();
    }

    void gather() {
        const std::uint64_t first = options_.first_game + nodes();
        std::vector<game_summary> in_order(options_.on_game ? static_cast<std::size_t>(games_.begun() - nodes()) : 0);
        for (thread_share& each : shares_) {
            if (each.worker) total_ += each.worker->take_sums();
            for (const game_summary& played : std::exchange(each.untold, {}))
                in_order[static_cast<std::size_t>(played.number - first)] = played;
        }
        for (const game_summary& played : in_order) options_.on_game(played);
    }

    level source_;
    extensions own_;
    estimate_options options_;
    Player player_;
    int max_moves_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    std::vector<thread_share> shares_;
    search::detail::task_list games_;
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
