// What a perfect-clear search has found: the tilings, and what is known of each queue.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/problem.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A set of queues that only grows. Several threads may add to it at once.
class shared_queues {
public:
    explicit shared_queues(std::size_t words = 0) : words_(words) {}

    [[nodiscard]] std::uint64_t word(std::size_t i) const noexcept { return words_[i].load(std::memory_order_relaxed); }
    void add(std::uint32_t place) noexcept { words_[place / 64] |= std::uint64_t{1} << place % 64; }

    /// Returns whether any of them was new.
    bool add(queue_bits set) noexcept {
        bool grew = false;
        std::atomic<std::uint64_t>* const own = words_.data();
        for (std::size_t i = 0; i < set.size(); ++i) {
            if ((set[i] & ~own[i].load(std::memory_order_relaxed)) == 0) continue;
            own[i] |= set[i];
            grew = true;
        }
        return grew;
    }

    [[nodiscard]] std::vector<std::uint64_t> bits() const { return {words_.begin(), words_.end()}; }

private:
    std::vector<std::atomic<std::uint64_t>> words_;
};

/// The place of a set's first queue. It must have one.
inline std::uint32_t first_place(queue_bits set) noexcept {
    std::uint32_t word = 0;
    while (set[word] == 0) ++word;
    return 64 * word + static_cast<std::uint32_t>(std::countr_zero(set[word]));
}

struct tiling_facts {
    std::uint64_t queues = 0; // that can play it, as whole queues
    std::uint32_t place = 0;  // of the first
    bool novel = false;       // it solved a queue that no earlier one had
};

/// Tilings of one size, laid end to end.
class tiling_list {
public:
    explicit tiling_list(int tiles) noexcept : tiles_each_(static_cast<std::size_t>(tiles)) {}

    [[nodiscard]] std::size_t size() const noexcept { return facts_.size(); }
    [[nodiscard]] tiling_facts& facts(std::size_t i) noexcept { return facts_[i]; }
    [[nodiscard]] const tiling_facts& facts(std::size_t i) const noexcept { return facts_[i]; }
    [[nodiscard]] std::span<tile> operator[](std::size_t i) noexcept {
        return std::span(tiles_).subspan(i * tiles_each_, tiles_each_);
    }
    [[nodiscard]] std::span<const tile> operator[](std::size_t i) const noexcept {
        return std::span(tiles_).subspan(i * tiles_each_, tiles_each_);
    }

    void push_back(std::span<const tile> tiles, const tiling_facts& known = {}) {
        for (const tile& each : tiles) tiles_.push_back(each);
        facts_.push_back(known);
    }

    void clear() noexcept {
        tiles_.clear();
        facts_.clear();
    }

private:
    std::size_t tiles_each_;
    std::vector<tile> tiles_;
    std::vector<tiling_facts> facts_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
