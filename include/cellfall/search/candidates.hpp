// Collects the best children of a beam's states, in space that follows the width.
#pragma once

#include <cellfall/core/bits.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

namespace cellfall::inline CELLFALL_ABI::search {

/// What a problem's `expand` reports to. Ask `wants` once for each child, and `add` those that it wants.
template <std::totally_ordered Move>
class alignas(64) candidates {
public:
    /// False for a child that ranks too low to matter, so that its key need not be worked out.
    [[nodiscard]] bool wants(std::int64_t rank) noexcept {
        ++nodes_;
        return rank >= cutoff_;
    }

    /// `parent` counts within the states given to `expand`. Children with equal keys are one state, and only the best
    /// ranked is kept: so a key is a well-mixed hash of all that matters to the future.
    void add(std::size_t parent, const Move& move, std::int64_t rank, std::uint64_t key) {
        entries_.push_back({rank, key, static_cast<std::uint32_t>(first_parent_ + parent), move});
        if (entries_.size() >= 2 * width_ + 256) keep_best();
    }

protected:
    struct entry {
        std::int64_t rank;
        std::uint64_t key;
        std::uint32_t parent;
        Move move;

        /// A total order, so that the outcome does not depend on which thread saw what.
        [[nodiscard]] bool beats(const entry& other) const noexcept {
            if (rank != other.rank) return rank > other.rank;
            return std::tie(key, parent, move) < std::tie(other.key, other.parent, other.move);
        }
    };

    CELLFALL_COLD void keep_best() {
        merge_duplicates();
        if (entries_.size() <= width_) return;
        const auto last = entries_.begin() + static_cast<std::ptrdiff_t>(width_ - 1);
        std::nth_element(entries_.begin(), last, entries_.end(),
                         [](const entry& a, const entry& b) { return a.beats(b); });
        cutoff_ = last->rank;
        entries_.erase(last + 1, entries_.end());
        overflowed_ = true;
    }

    void merge_duplicates() {
        slots_.assign(std::bit_ceil(2 * entries_.size() + 1), 0);
        const std::size_t mask = slots_.size() - 1;
        std::uint32_t kept = 0;
        for (const entry& next : entries_) {
            auto slot = static_cast<std::size_t>(mix_bits(next.key) & mask);
            while (slots_[slot] != 0 && entries_[slots_[slot] - 1].key != next.key) slot = (slot + 1) & mask;
            if (slots_[slot] == 0) {
                entries_[kept] = next;
                slots_[slot] = ++kept;
            } else if (entry& twin = entries_[slots_[slot] - 1]; next.beats(twin)) {
                twin = next;
            }
        }
        entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(kept), entries_.end());
    }

    std::vector<entry> entries_;
    std::vector<std::uint32_t> slots_; // a hash table of positions in `entries_`, plus 1
    std::size_t width_ = 1;
    std::size_t first_parent_ = 0;
    std::int64_t cutoff_ = 0;
    std::uint64_t nodes_ = 0;
    bool overflowed_ = false;
};

namespace detail {

/// The beam's own side of a list of candidates.
template <std::totally_ordered Move>
class candidate_store : public candidates<Move> {
public:
    using typename candidates<Move>::entry;
    using candidates<Move>::keep_best;

    void reset(std::size_t width) noexcept {
        this->entries_.clear();
        this->width_ = width;
        this->cutoff_ = std::numeric_limits<std::int64_t>::min();
        this->overflowed_ = false;
    }

    void set_first_parent(std::size_t index) noexcept { this->first_parent_ = index; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return this->nodes_; }
    [[nodiscard]] bool overflowed() const noexcept { return this->overflowed_; }

    void absorb(const candidate_store& other) {
        this->entries_.insert(this->entries_.end(), other.entries_.begin(), other.entries_.end());
        this->overflowed_ = this->overflowed_ || other.overflowed_;
    }

    /// Best first, which lets the next depth's cutoff rise early.
    [[nodiscard]] std::span<const entry> sorted() {
        keep_best();
        std::sort(this->entries_.begin(), this->entries_.end(),
                  [](const entry& a, const entry& b) { return a.beats(b); });
        return this->entries_;
    }
};

} // namespace detail
} // namespace cellfall::inline CELLFALL_ABI::search
