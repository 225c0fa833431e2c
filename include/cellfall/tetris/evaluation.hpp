// The standard benchmark of controllers: how many rows one clears before it loses.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/thread_pool.hpp>
#include <cellfall/tetris/controller.hpp>
#include <cellfall/tetris/guideline.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The benchmark's fields: 10 wide, and usually 10 or 20 high.
template <int Height>
inline constexpr rules benchmark_rules{.width = 10, .height = Height, .pieces = tetrominoes, .spawn = {4, Height - 2}};

struct evaluation_options {
    std::uint64_t games = 100;
    std::uint64_t seed = 0;
    int threads = 1;
};

struct evaluation_result {
    std::uint64_t games = 0; ///< Those that have ended. The means are of these.
    std::uint64_t lines = 0; ///< In all games, ended or not.
    double mean_lines = 0;
    double standard_error = 0;
};

/// Pieces are independent and uniform, with no preview or hold. A game depends only on the seed and its number, so
/// any number of threads gives the same result. A node is a piece.
template <const rules& Rules, backend Backend = default_backend>
class evaluator {
public:
    evaluator(const features& weights, const evaluation_options& options)
        : options_(options), pool_(std::make_unique<search::detail::thread_pool>(options.threads)),
          tables_(static_cast<std::size_t>(options.threads), table{controller<Rules, Backend>(weights)}) {}

    void advance(search::budget limit) {
        const search::detail::meter meter(limit, nodes());
        while (!finished() && !meter.spent(nodes())) {
            const std::uint64_t pieces =
                std::clamp<std::uint64_t>(meter.left(nodes()).nodes / tables_.size(), 1, 20'000);
            std::atomic<std::uint64_t> next_game = started_;
            pool_->run([&](int worker) { play(tables_[static_cast<std::size_t>(worker)], pieces, next_game); });
            started_ = std::min(next_game.load(), options_.games);
        }
    }

    [[nodiscard]] bool finished() const noexcept { return total(&table::games) == options_.games; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return total(&table::pieces); }

    [[nodiscard]] evaluation_result so_far() const noexcept {
        evaluation_result sums{total(&table::games), total(&table::ended_lines) + total(&table::lines)};
        const auto games = static_cast<double>(sums.games);
        const double squares = std::ldexp(static_cast<double>(total(&table::high_squares)), 32) +
                               static_cast<double>(total(&table::low_squares));
        if (sums.games > 0) sums.mean_lines = static_cast<double>(total(&table::ended_lines)) / games;
        if (sums.games > 1)
            sums.standard_error =
                std::sqrt(std::max(squares / games - sums.mean_lines * sums.mean_lines, 0.0) / (games - 1));
        return sums;
    }

private:
    /// One thread's game in progress, and its sums. Those are integers, so that the order of adding does not matter.
    struct alignas(64) table {
        controller<Rules, Backend> player;
        basic_field<Rules, Backend> well{};
        std::optional<random_generator> random{}; // none between games
        std::uint64_t lines = 0;
        std::uint64_t pieces = 0;
        std::uint64_t games = 0;
        std::uint64_t ended_lines = 0;
        std::uint64_t high_squares = 0;
        std::uint64_t low_squares = 0;

        void end_game() noexcept {
            const std::uint64_t high = lines >> 32;
            const std::uint64_t low = lines & low_bits(32);
            high_squares += (high * high << 32) + 2 * high * low + (low * low >> 32);
            low_squares += low * low & low_bits(32);
            ended_lines += std::exchange(lines, 0);
            ++games;
            well = {};
            random.reset();
        }
    };

    [[nodiscard]] std::uint64_t total(std::uint64_t table::* member) const noexcept {
        std::uint64_t sum = 0;
        for (const table& each : tables_) sum += each.*member;
        return sum;
    }

    void play(table& at, std::uint64_t pieces, std::atomic<std::uint64_t>& next_game) const noexcept {
        for (; pieces > 0; --pieces, ++at.pieces) {
            if (!at.random) {
                const std::uint64_t number = next_game++;
                if (number >= options_.games) return;
                at.random.emplace(options_.seed, number);
            }
            if (const auto where =
                    at.player.choose(at.well, static_cast<piece>(at.random->below(Rules.pieces.size())))) {
                at.lines += static_cast<std::uint64_t>(at.well.lock(*where));
            } else {
                at.end_game();
            }
        }
    }

    evaluation_options options_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    std::vector<table> tables_;
    std::uint64_t started_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
