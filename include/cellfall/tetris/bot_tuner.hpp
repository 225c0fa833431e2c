// Tunes the bot's weights for any rules, by letting it play against itself.
#pragma once

#include <cellfall/search/detail/task_list.hpp>
#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/versus.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

struct bot_tuning_options {
    bot_weights start{};          ///< The weights to improve.
    std::uint64_t games = 20'000; ///< It is rounded up to a multiple of 16.
    std::uint64_t nodes = 5000;   ///< For each move. Weights suit the size of search that they were tuned for.
    int pieces = 1000;            ///< Then a game is a draw.
    int pressure_percent = 30;    ///< The chance that an attack arrives twice, so that games end sooner.
    int step_percent = 40;        ///< How far a trial moves each weight, as a share of its size at the start.
    int rate_per_mille = 10;      ///< How much of a step a won game earns. It falls to a quarter of that by the end.
    std::uint64_t seed = 0;
    int threads = 1;
};

/// By simultaneous perturbation (Spall, 1992): each weight takes a step up or down at random, the bot with those steps
/// plays a pair of games against the bot with the opposite ones, and the weights move toward the winner.
/// The same options give the same weights on any machine and any number of threads.
template <const rules& Rules, backend Backend = default_backend>
class bot_tuner {
public:
    /// Every game begins from `start`, which has the settings and the kicks.
    explicit bot_tuner(const bot_tuning_options& options, const basic_situation<Rules, Backend>& start = {})
        : options_(options), start_(start), random_(options.seed, 1),
          pool_(std::make_unique<search::detail::thread_pool>(options.threads)) {
        for (int i = 0; const named_weight& each : bot_weight_names) {
            const int size = std::max(std::abs(options.start.*each.member), std::abs(bot_weights{}.*each.member));
            steps_[i] = 1 + std::int64_t{size} * options.step_percent / 100;
            values_[i++] = fine * (options.start.*each.member);
        }
    }

    /// A node is a game here.
    void advance(search::budget limit) {
        const search::detail::meter meter(limit, games_);
        while (!finished() && !meter.spent(games_)) {
            if (trials_.empty()) begin_trials();
            const auto play_some = [&](std::uint64_t number, int /*worker*/) {
                trial& each = trials_[static_cast<std::size_t>(number)];
                if (!ended(each) && think(each, meter)) play_round(each);
                return ended(each);
            };
            if (playing_.work(*pool_, trials_.size(), meter, play_some)) learn();
        }
    }

    [[nodiscard]] bool finished() const noexcept { return games_ >= options_.games; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return games_; }
    [[nodiscard]] bot_weights weights() const noexcept { return stepped({}, 0); } ///< So far.

private:
    static constexpr int count = std::size(bot_weight_names);
    static constexpr std::uint64_t games_at_once = 16;
    static constexpr std::int64_t fine = 1 << 16; // the parts of a unit in `values_`
    using by_weight = fixed_array<std::int64_t, count>;

    struct trial {
        by_weight offsets;
        versus_game<Rules, Backend> game;
        random_generator luck;
        bot_search<Rules, Backend> with;
        bot_search<Rules, Backend> against;
        bool thinking = false; // about a round that has begun
    };

    [[nodiscard]] bot_weights stepped(const by_weight& offsets, int sign) const noexcept {
        bot_weights made;
        for (int i = 0; const named_weight& each : bot_weight_names) {
            const std::int64_t value = ((values_[i] + fine / 2) >> 16) + sign * offsets[i];
            made.*each.member =
                static_cast<int>(std::clamp<std::int64_t>(value, -bot_weights::limit, bot_weights::limit));
            ++i;
        }
        return made;
    }

    void begin_trials() {
        by_weight offsets{};
        for (std::uint64_t number = games_; number < games_ + games_at_once; ++number) {
            for (int i = 0; number % 2 == 0 && i < count; ++i)
                offsets[i] = random_.below(2) == 0 ? steps_[i] : -steps_[i];
            const auto player = [&](int sign) {
                return bot_search<Rules, Backend>({.limit = {options_.nodes}, .weights = stepped(offsets, sign)});
            };
            trials_.push_back({offsets, versus_game<Rules, Backend>(options_.seed, number, start_),
                               random_generator(random_.next()), player(1), player(-1)});
        }
    }

    [[nodiscard]] bool ended(const trial& each) const noexcept {
        return each.game.over() || each.game.rounds() >= options_.pieces;
    }

    /// Returns whether both bots have chosen.
    static bool think(trial& each, const search::detail::meter& clock) {
        if (!std::exchange(each.thinking, true)) {
            each.with.think_about(situation_of(each.game.game(0)));
            each.against.think_about(situation_of(each.game.game(1)));
        }
        for (auto* const player : {&each.with, &each.against}) player->advance({.time = clock.left(0).time});
        each.thinking = !each.with.finished() || !each.against.finished();
        return !each.thinking;
    }

    void play_round(trial& each) const {
        const auto choice_of = [](const bot_search<Rules, Backend>& player) {
            const std::vector<ranked_move> found = player.moves();
            return found.empty() ? std::vector<placement>{} : std::vector{found[0].move};
        };
        each.game.play_round(choice_of(each.with), choice_of(each.against));
        for (const int side : {0, 1}) {
            for (const int rows : each.game.sent(side)) {
                if (each.luck.below(100) < options_.pressure_percent) each.game.send_garbage(1 - side, rows);
            }
        }
    }

    void learn() {
        const auto percent_left = static_cast<std::int64_t>(100 - games_ / (options_.games / 75 + 1));
        const std::int64_t rate = fine * options_.rate_per_mille * percent_left / 100'000;
        for (const trial& each : trials_) {
            const std::optional<int> winner = each.game.winner();
            for (int i = 0; winner && i < count; ++i) values_[i] += (*winner == 0 ? rate : -rate) * each.offsets[i];
        }
        games_ += trials_.size();
        trials_.clear();
        playing_.restart();
    }

    bot_tuning_options options_;
    basic_situation<Rules, Backend> start_;
    random_generator random_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    by_weight steps_{};
    by_weight values_{};
    std::vector<trial> trials_;
    search::detail::task_list playing_;
    std::uint64_t games_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
