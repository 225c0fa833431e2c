// Which queues of a pattern are known to be solvable.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/clear_search.hpp>
#include <cellfall/tetris/queue_list.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Queues that agree as far as a solution can see are searched once. Several threads may mark at once.
class queue_census {
public:
    /// A solution takes so many pieces, and with a hold sees one more.
    queue_census(const queue_list& queues, std::size_t pieces, bool hold)
        : length_(static_cast<int>(std::min(queues.length(), pieces + (hold ? 1 : 0)))), hold_(hold) {
        for (std::size_t i = 0; i < queues.size(); ++i) {
            const packed_queue next = packed_queue::of(queues[i].first(static_cast<std::size_t>(length_)));
            if (starts_.empty() || starts_.back() != next) {
                starts_.push_back(next);
                firsts_.push_back(i);
            }
        }
        firsts_.push_back(queues.size());
        solved_ = std::vector<std::atomic<bool>>(starts_.size());
    }

    [[nodiscard]] std::size_t size() const noexcept { return starts_.size(); }
    [[nodiscard]] packed_queue operator[](std::size_t i) const noexcept { return starts_[i]; }
    [[nodiscard]] std::size_t first_queue(std::size_t i) const noexcept { return firsts_[i]; }
    [[nodiscard]] bool is_solved(std::size_t i) const noexcept { return solved_[i].load(std::memory_order_relaxed); }
    void mark(std::size_t i) noexcept { solved_[i].store(true, std::memory_order_relaxed); }

    [[nodiscard]] std::uint64_t solved_queues() const noexcept {
        std::uint64_t total = 0;
        for (std::size_t i = 0; i < size(); ++i) total += is_solved(i) ? firsts_[i + 1] - firsts_[i] : 0;
        return total;
    }

    /// With a hold, many queues can play the pieces in one solution's order: marks them all.
    void mark_all_that_play(std::span<const piece> order) noexcept {
        if (hold_ && !order.empty())
            for_each_branch(starts_, 0, [&](std::span<const packed_queue> branch) {
                follow(branch, 1, branch[0].piece_at(0), order);
            });
    }

private:
    /// The queues are sorted, so those that share their first pieces are a range, and split by the next.
    template <std::invocable<std::span<const packed_queue>> Visit>
    static void for_each_branch(std::span<const packed_queue> range, int depth, Visit visit) noexcept {
        while (!range.empty()) {
            const packed_queue last{range[0].bits | low_bits(packed_queue::shift_of(depth))};
            const auto size = static_cast<std::size_t>(std::ranges::upper_bound(range, last) - range.begin());
            visit(range.first(size));
            range = range.subspan(size);
        }
    }

    void follow(std::span<const packed_queue> range, int depth, piece spare, std::span<const piece> order) noexcept {
        if (depth == length_) {
            if (order.empty() || order[0] == spare) mark(static_cast<std::size_t>(range.data() - starts_.data()));
            return;
        }
        for_each_branch(range, depth, [&](std::span<const packed_queue> branch) {
            const piece next = branch[0].piece_at(depth);
            if (spare == order[0] || next == order[0])
                follow(branch, depth + 1, spare == order[0] ? next : spare, order.subspan(1));
        });
    }

    int length_;
    bool hold_;
    std::vector<packed_queue> starts_;
    std::vector<std::size_t> firsts_; // where each start's queues begin in the pattern, and then the end
    std::vector<std::atomic<bool>> solved_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
