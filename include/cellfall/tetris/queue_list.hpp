// A list of queues, as a pattern makes it, and its limits.
#pragma once

#include <cellfall/tetris/piece.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

inline constexpr std::uint64_t max_pattern_queues = 10'000'000;
inline constexpr int max_pattern_length = 100;
inline constexpr std::uint64_t max_pattern_pieces = 200'000'000; ///< In all the queues together.

/// Distinct queues, all of one length.
class queue_list {
public:
    queue_list() = default;

    /// Just this one.
    explicit queue_list(std::span<const piece> queue)
        : pieces_(queue.begin(), queue.end()), length_(queue.size()), size_(1) {}

    /// From queues laid end to end. They are sorted, and repeats are dropped.
    queue_list(std::span<const piece> joined, std::size_t length) : length_(length) {
        std::vector<std::uint32_t> order(length == 0 ? 0 : joined.size() / length);
        std::iota(order.begin(), order.end(), 0U);
        const auto queue_at = [&](std::uint32_t i) { return joined.subspan(i * length, length); };
        const auto before = [&](std::uint32_t a, std::uint32_t b) {
            return std::ranges::lexicographical_compare(queue_at(a), queue_at(b));
        };
        if (!std::ranges::is_sorted(order, before)) std::ranges::sort(order, before);
        pieces_.reserve(joined.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (i > 0 && !before(order[i - 1], order[i])) continue;
            pieces_.insert(pieces_.end(), queue_at(order[i]).begin(), queue_at(order[i]).end());
            ++size_;
        }
    }

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] std::size_t length() const noexcept { return length_; }
    [[nodiscard]] std::span<const piece> operator[](std::size_t i) const noexcept {
        return std::span(pieces_).subspan(i * length_, length_);
    }

private:
    std::vector<piece> pieces_;
    std::size_t length_ = 0;
    std::size_t size_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
