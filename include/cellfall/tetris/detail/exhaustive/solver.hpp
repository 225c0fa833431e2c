// Shares the tree of classic moves between threads, and keeps the best script that they find.
#pragma once

#include <cellfall/search/detail/thread_pool.hpp>
#include <cellfall/tetris/detail/exhaustive/drop_walker.hpp>
#include <cellfall/tetris/detail/exhaustive/entry.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class walker_team final : public record_search {
public:
    walker_team(const basic_field<Rules, Backend>& start, std::span<const piece> queue, int threads)
        : plans_(queue), pool_(std::make_unique<search::detail::thread_pool>(threads)),
          workers_(static_cast<std::size_t>(pool_->size()), worker{walker(plans_)}) {
        workers_[0].walk.start(start.cells());
    }

    void on_record(std::function<void(const exhaustive_record&)> callback) override {
        on_record_ = std::move(callback);
    }

    void advance(search::budget limit) override {
        const search::detail::meter meter(limit, nodes_);
        // From a common stock of moves a faster thread does not wait for a slower, but who makes which is chance.
        const bool repeatable = limit.nodes < search::budget{}.nodes / 2;
        while (!finished() && !meter.spent(nodes_)) {
            share_out();
            const auto moves = static_cast<std::int64_t>(std::min(meter.left(nodes_).nodes, slice * workers_.size()));
            std::atomic<std::int64_t> common_stock = moves;
            pool_->run([&](int index) {
                std::atomic<std::int64_t> own_stock = part_of(moves, index);
                work(workers_[static_cast<std::size_t>(index)], repeatable ? own_stock : common_stock);
            });
            for (worker& each : workers_) collect(each);
        }
    }

    [[nodiscard]] bool finished() const noexcept override {
        return std::ranges::all_of(workers_, [](const worker& each) { return each.walk.idle(); });
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept override { return nodes_; }
    [[nodiscard]] const exhaustive_record& best() const noexcept override { return best_; }

private:
    using walker = drop_walker<Rules, Backend>;

    /// The moves that a thread makes between meetings: long enough to hide their cost.
    static constexpr std::uint64_t slice = 1 << 20;

    struct worker {
        walker walk;

        int score_to_beat = 0;
        std::uint64_t made = 0;
        std::vector<typename walker::find> finds{};
    };

    /// An even share among the workers that have work.
    [[nodiscard]] std::int64_t part_of(std::int64_t moves, int index) const noexcept {
        const auto place = std::ranges::find(busy_, index) - busy_.begin();
        return (moves + std::ssize(busy_) - 1 - place) / std::ssize(busy_);
    }

    static void work(worker& own, std::atomic<std::int64_t>& moves_left) {
        constexpr std::int64_t handful = 1 << 16;
        own.made = 0;
        while (!own.walk.idle()) {
            const auto limit = static_cast<int>(std::min(moves_left.fetch_sub(handful), handful));
            if (limit <= 0) return;
            const std::size_t known = own.finds.size();
            const std::uint64_t made =
                own.walk.walk(limit, known > 0 ? own.finds.back().score : own.score_to_beat, own.finds);
            for (auto& found : std::span(own.finds).subspan(known)) found.moves_before += own.made;
            own.made += made;
        }
    }

    void share_out() {
        for (worker& each : workers_) {
            if (!each.walk.idle()) continue;
            const auto depth = [](const worker& other) { return other.walk.spare_depth(); };
            each.walk.take_work_from(std::ranges::min_element(workers_, {}, depth)->walk);
        }
        busy_.clear();
        for (worker& each : workers_) {
            if (!each.walk.idle()) busy_.push_back(static_cast<int>(&each - workers_.data()));
            // Of equal scores the first in visiting order wins, so a walker that is still before the best reports ties.
            const bool before_best = workers_.size() > 1 && each.walk.position() < best_path_;
            each.score_to_beat = best_.score - (before_best ? 1 : 0);
        }
    }

    void collect(worker& each) {
        for (auto& found : each.finds) {
            const bool higher = found.score > best_.score;
            if (!higher && (found.score < best_.score || found.where > best_path_)) continue;
            best_ = {found.score, found.lines, std::move(found.script), nodes_ + found.moves_before};
            best_path_ = std::move(found.where);
            if (higher && on_record_) on_record_(best_);
        }
        each.finds.clear();
        nodes_ += each.made;
    }

    drop_plans<Rules, Backend> plans_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    std::vector<worker> workers_;
    std::vector<int> busy_; // those that have work in this round
    std::function<void(const exhaustive_record&)> on_record_;
    exhaustive_record best_;
    typename walker::path best_path_;
    std::uint64_t nodes_ = 1;
};

template <const rules& Rules, backend Backend>
std::unique_ptr<record_search> exhaustive<Rules, Backend>::start(const basic_field<Rules, Backend>& well,
                                                                 std::span<const piece> queue, int threads) {
    return std::make_unique<walker_team<Rules, Backend>>(well, queue, threads);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
