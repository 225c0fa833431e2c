// The standard benchmark of controllers: how many rows one clears before it loses.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/thread_pool.hpp>
#include <cellfall/tetris/controller.hpp>
#include <cellfall/tetris/detail/eval/evaluation_worker.hpp>
#include <cellfall/tetris/guideline.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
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
    double standard_error = 0; ///< Of `mean_lines`.
};

/// Pieces are independent and uniform, with no preview or hold. A game depends only on the seed and its number, so
/// any number of threads gives the same result. A node is a piece.
template <const rules& Rules, backend Backend = default_backend>
class evaluator {
public:
    evaluator(const features& weights, const evaluation_options& options)
        : options_(options), pool_(std::make_unique<search::detail::thread_pool>(options.threads)),
          workers_(static_cast<std::size_t>(pool_->size()), worker{controller<Rules, Backend>(weights)}) {}

    void advance(search::budget limit) {
        const search::detail::meter meter(limit, nodes());
        while (!finished() && !meter.spent(nodes())) {
            const std::uint64_t pieces =
                std::clamp<std::uint64_t>(meter.left(nodes()).nodes / workers_.size(), 1, 20'000);
            std::atomic<std::uint64_t> next_game = started_;
            pool_->run([&](int index) {
                workers_[static_cast<std::size_t>(index)].play(pieces, options_.seed, next_game, options_.games);
            });
            started_ = std::min(next_game.load(), options_.games);
        }
    }

    [[nodiscard]] bool finished() const noexcept { return total(&worker::games) == options_.games; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return total(&worker::pieces); }

    [[nodiscard]] evaluation_result so_far() const noexcept {
        evaluation_result sums{total(&worker::games), total(&worker::ended_lines) + total(&worker::lines)};
        const auto games = static_cast<double>(sums.games);
        const double squares = std::ldexp(static_cast<double>(total(&worker::high_squares)), 32) +
                               static_cast<double>(total(&worker::low_squares));
        if (sums.games > 0) sums.mean_lines = static_cast<double>(total(&worker::ended_lines)) / games;
        if (sums.games > 1)
            sums.standard_error =
                std::sqrt(std::max(squares / games - sums.mean_lines * sums.mean_lines, 0.0) / (games - 1));
        return sums;
    }

private:
    using worker = detail::evaluation_worker<Rules, Backend>;

    [[nodiscard]] std::uint64_t total(std::uint64_t worker::* member) const noexcept {
        std::uint64_t sum = 0;
        for (const worker& each : workers_) sum += each.*member;
        return sum;
    }

    evaluation_options options_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    std::vector<worker> workers_;
    std::uint64_t started_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
