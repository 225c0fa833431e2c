// Keeps the best distinct children that a beam's threads find, in space that follows the width.
#pragma once

#include <cellfall/core/bits.hpp>
#include <cellfall/search/candidates.hpp>
#include <cellfall/search/detail/thread_pool.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

template <std::totally_ordered Move>
class shortlist {
public:
    explicit shortlist(int workers) : found_(static_cast<std::size_t>(workers)) {}

    void reset(std::size_t width) noexcept {
        entries_.clear();
        width_ = width;
        cutoff_ = lowest;
        overflowed_ = false;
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

    /// Best first, which lets the next depth's cutoff rise early.
    [[nodiscard]] std::span<const candidate<Move>> sorted(thread_pool& pool) {
        for (candidates<Move>& out : found_) take(out);
        keep_best();
        const std::size_t parts = std::min(found_.size(), entries_.size() / 512 + 1);
        const auto start_of = [&](std::size_t part) { return entry(entries_.size() * part / parts); };
        for (std::size_t part = 1; part < parts; ++part)
            std::nth_element(start_of(part - 1), start_of(part), entries_.end());
        pool.share(parts, [&](std::size_t part, int /*worker*/) { std::sort(start_of(part), start_of(part + 1)); });
        return entries_;
    }

    /// Whether a child has been dropped for want of room since `reset`.
    [[nodiscard]] bool overflowed() const noexcept { return overflowed_; }

    [[nodiscard]] std::uint64_t nodes() const noexcept {
        std::uint64_t total = 0;
        for (const candidates<Move>& out : found_) total += out.nodes_;
        return total;
    }

private:
    static constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();

    auto entry(std::size_t index) noexcept { return entries_.begin() + static_cast<std::ptrdiff_t>(index); }

    /// All workers use one cutoff, and none waits: while another is busy with the list, its finds stay with it.
    void hand_in(candidates<Move>& out) {
        const std::unique_lock lock(mutex_, std::try_to_lock);
        if (lock) take(out);
        if (lock && entries_.size() >= 2 * width_) keep_best();
        if (!lock) out.hand_in_at_ += 512;
        out.cutoff_ = cutoff_;
    }

    void take(candidates<Move>& out) {
        const std::int64_t cutoff = cutoff_;
        for (const candidate<Move>& each : out.entries_) {
            if (each.rank >= cutoff) entries_.push_back(each);
        }
        out.entries_.clear();
    }

    void keep_best() {
        merge_duplicates();
        if (entries_.size() <= width_) return;
        std::nth_element(entries_.begin(), entry(width_ - 1), entries_.end());
        entries_.erase(entry(width_), entries_.end());
        cutoff_ = entries_.back().rank;
        overflowed_ = true;
    }

    void merge_duplicates() {
        slots_.assign(std::bit_ceil(2 * entries_.size() + 1), 0);
        const std::size_t mask = slots_.size() - 1;
        std::uint32_t kept = 0;
        for (const candidate<Move>& next : entries_) {
            auto slot = static_cast<std::size_t>(mix_bits(next.key) & mask);
            while (slots_[slot] != 0 && entries_[slots_[slot] - 1].key != next.key) slot = (slot + 1) & mask;
            if (slots_[slot] == 0) {
                entries_[kept] = next;
                slots_[slot] = ++kept;
            } else if (candidate<Move>& twin = entries_[slots_[slot] - 1]; next < twin) {
                twin = next;
            }
        }
        entries_.erase(entry(kept), entries_.end());
    }

    std::vector<candidates<Move>> found_; // one for each worker
    std::mutex mutex_;                    // guards the next three
    std::vector<candidate<Move>> entries_;
    std::vector<std::uint32_t> slots_; // a hash table of positions in `entries_`, plus 1
    bool overflowed_ = false;
    std::atomic<std::int64_t> cutoff_ = lowest;
    std::size_t width_ = 1;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
