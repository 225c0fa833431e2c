// Keeps the best distinct children that a beam's threads find, in space that follows the width.
#pragma once

#include <cellfall/core/bits.hpp>
#include <cellfall/search/candidates.hpp>
#include <cellfall/search/detail/task_list.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

/// A child's key decides which of some bins it goes into, so twins meet in one. However wide the beam, no step handles
/// more than a bin, which fits in the cache and takes well under a millisecond.
template <std::totally_ordered Move>
class shortlist {
public:
    using entry = candidate<Move>;

    explicit shortlist(int workers) : found_(static_cast<std::size_t>(workers)), tables_(found_.size()) {}

    void reset(std::size_t width) {
        bins_.resize(std::min<std::size_t>(width / 1024 + 1, 1024));
        width_ = width;
        quota_ = (width - 1) / bins_.size() + 1;
        for (bin& each : bins_) {
            each.entries.clear();
            each.last_of_quota.reset();
            each.trim_at = 2 * quota_;
        }
        for (candidates<Move>& out : found_) out.entries_.clear();
        bar_.reset();
        cutoff_ = lowest;
        sorting_.restart();
    }

    /// Where a worker reports the children of the states from `first_parent` on. Workers may do so at once.
    [[nodiscard]] candidates<Move>& for_worker(int worker, std::size_t first_parent) noexcept {
        candidates<Move>& out = found_[static_cast<std::size_t>(worker)];
        out.owner_ = this;
        out.hand_in_ = [](candidates<Move>& full) { full.owner_->hand_in(full); };
        out.hand_in_at_ = std::clamp<std::size_t>(width_, 16, 512);
        out.first_parent_ = first_parent;
        out.cutoff_ = cutoff_;
        return out;
    }

    /// Call it once all the children are in, until it returns true. Then `next` gives `size` of them.
    bool sort(thread_pool& pool, const meter& clock) {
        for (candidates<Move>& out : found_) take(out);
        const auto rank_bin = [&](std::uint64_t task, int worker) {
            rank(bins_[static_cast<std::size_t>(task)], tables_[static_cast<std::size_t>(worker)]);
            return true;
        };
        const auto sort_bin = [&](std::uint64_t task, int /*worker*/) {
            bin& own = bins_[static_cast<std::size_t>(task) - bins_.size()];
            drop_below_bar(own);
            std::sort(own.entries.begin(), own.entries.end());
            return true;
        };
        if (sorting_.begun() < bins_.size() && !sorting_.work(pool, bins_.size(), clock, rank_bin)) return false;
        raise_bar();
        if (!sorting_.work(pool, 2 * bins_.size(), clock, sort_bin)) return false;
        heads_.clear();
        distinct_ = 0;
        for (const bin& each : bins_) {
            if (!each.entries.empty()) heads_.push_back(each.entries);
            distinct_ += each.entries.size();
        }
        std::make_heap(heads_.begin(), heads_.end(), comes_later);
        return true;
    }

    [[nodiscard]] std::size_t size() const noexcept { return std::min(distinct_, width_); }

    /// Best first, which lets the next depth's cutoff rise early.
    [[nodiscard]] const entry& next() noexcept {
        std::pop_heap(heads_.begin(), heads_.end(), comes_later);
        const entry& best = heads_.back().front();
        heads_.back() = heads_.back().subspan(1);
        if (heads_.back().empty()) {
            heads_.pop_back();
        } else {
            std::push_heap(heads_.begin(), heads_.end(), comes_later);
        }
        return best;
    }

    /// Whether a child has been dropped for want of room.
    [[nodiscard]] bool overflowed() const noexcept { return bar_ || distinct_ > width_; }

    [[nodiscard]] std::uint64_t nodes() const noexcept {
        std::uint64_t total = 0;
        for (const candidates<Move>& out : found_) total += out.nodes_;
        return total;
    }

private:
    static constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
    static constexpr auto comes_later = [](std::span<const entry> a, std::span<const entry> b) { return b[0] < a[0]; };

    using hash_table = std::vector<std::uint32_t>; // of positions in a bin, plus 1

    struct bin {
        std::vector<entry> entries;
        std::optional<entry> last_of_quota; // once it has had more than its share of the width
        std::size_t trim_at = 0;
    };

    /// All workers use one cutoff, and none waits: while another is busy with the bins, its finds stay with it.
    void hand_in(candidates<Move>& out) {
        const std::unique_lock lock(mutex_, std::try_to_lock);
        if (lock) take(out);
        if (!lock) out.hand_in_at_ += 512;
        out.cutoff_ = cutoff_;
    }

    void take(candidates<Move>& out) {
        for (const entry& each : out.entries_) {
            if (each.rank < cutoff_.load(std::memory_order_relaxed)) continue;
            bin& own = bins_[static_cast<std::size_t>((mix_bits(each.key) >> 32) * bins_.size() >> 32)];
            own.entries.push_back(each);
            if (own.entries.size() < own.trim_at) continue;
            rank(own, tables_[0]);
            raise_bar();
            drop_below_bar(own);
            own.trim_at = std::max(own.entries.size(), quota_) + quota_;
        }
        out.entries_.clear();
    }

    void rank(bin& own, hash_table& table) const {
        merge_twins(own.entries, table);
        if (own.entries.size() <= quota_) return;
        const auto last = own.entries.begin() + static_cast<std::ptrdiff_t>(quota_ - 1);
        std::nth_element(own.entries.begin(), last, own.entries.end());
        own.last_of_quota = *last;
    }

    /// If every bin has its quota at or above some child, those fill the beam, and no worse child can get in.
    void raise_bar() {
        const entry* worst = nullptr;
        for (const bin& each : bins_) {
            if (!each.last_of_quota) return;
            if (worst == nullptr || *worst < *each.last_of_quota) worst = &*each.last_of_quota;
        }
        bar_ = *worst;
        cutoff_ = worst->rank;
    }

    void drop_below_bar(bin& own) const {
        if (bar_) std::erase_if(own.entries, [&](const entry& each) { return *bar_ < each; });
    }

    static void merge_twins(std::vector<entry>& entries, hash_table& table) {
        table.assign(std::bit_ceil(2 * entries.size() + 1), 0);
        const std::size_t mask = table.size() - 1;
        std::uint32_t kept = 0;
        for (const entry& next : entries) {
            auto slot = static_cast<std::size_t>(mix_bits(next.key) & mask);
            while (table[slot] != 0 && entries[table[slot] - 1].key != next.key) slot = (slot + 1) & mask;
            if (table[slot] == 0) {
                entries[kept] = next;
                table[slot] = ++kept;
            } else if (entry& twin = entries[table[slot] - 1]; next < twin) {
                twin = next;
            }
        }
        entries.erase(entries.begin() + kept, entries.end());
    }

    std::vector<candidates<Move>> found_; // one for each worker
    std::size_t width_ = 1;
    std::size_t quota_ = 1; // a bin's share of the width
    std::atomic<std::int64_t> cutoff_ = lowest;

    std::mutex mutex_; // guards the next three while children come in
    std::vector<hash_table> tables_;
    std::vector<bin> bins_;
    std::optional<entry> bar_;

    task_list sorting_;
    std::vector<std::span<const entry>> heads_; // a heap of what is left of each bin
    std::size_t distinct_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
