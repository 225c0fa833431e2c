// Some of a pattern's queues: those that fail, say, or that can build a setup.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/queue_index.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// It counts whole queues, but lists only their pieces that matter. A solver makes it, and it may outlive that.
class queue_set {
public:
    queue_set(std::shared_ptr<const detail::queue_index> index, detail::queue_bits bits)
        : index_(std::move(index)), bits_(bits.begin(), bits.end()) {
        bits_.resize(index_->all().size());
    }

    [[nodiscard]] std::uint64_t count() const noexcept { return index_->weigh(bits_); }

    /// Of those that start with these pieces. Any after the ones that matter are ignored.
    [[nodiscard]] std::uint64_t count(std::span<const piece> start) const noexcept {
        return index_->weigh(bits_, start);
    }

    /// In the order of the alphabet, for as long as the visitor returns true. Returns whether it always did.
    template <std::predicate<std::span<const piece>> Visit>
    bool for_each(Visit visit) const { // NOLINT(modernize-use-nodiscard)
        return index_->for_each(bits_, visit);
    }

    /// Two sets that are combined must come from one solver, or one call.
    [[nodiscard]] friend queue_set operator|(queue_set a, const queue_set& b) noexcept {
        CELLFALL_ASSERT(a.index_ == b.index_, "the sets come from different searches");
        for (std::size_t i = 0; i < a.bits_.size(); ++i) a.bits_[i] |= b.bits_[i];
        return a;
    }

    [[nodiscard]] friend queue_set operator&(queue_set a, const queue_set& b) { return ~(~std::move(a) | ~b); }

    /// The pattern's other queues.
    [[nodiscard]] friend queue_set operator~(queue_set set) noexcept {
        for (std::size_t i = 0; i < set.bits_.size(); ++i) set.bits_[i] ^= set.index_->all()[i];
        return set;
    }

private:
    std::shared_ptr<const detail::queue_index> index_;
    std::vector<std::uint64_t> bits_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
