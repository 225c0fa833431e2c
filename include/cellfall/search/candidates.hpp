// What a beam problem reports its children to.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search {

namespace detail {

template <std::totally_ordered Move>
struct candidate {
    std::int64_t rank;
    std::uint64_t key;
    std::uint32_t parent;
    Move move;

    /// The better is the less. It is a total order, so that the outcome does not depend on which thread saw what.
    friend bool operator<(const candidate& a, const candidate& b) noexcept {
        if (a.rank != b.rank) return a.rank > b.rank;
        return std::tie(a.key, a.parent, a.move) < std::tie(b.key, b.parent, b.move);
    }
};

template <std::totally_ordered Move>
class shortlist;

} // namespace detail

/// Ask `wants` once for each child, and `add` those that it wants.
template <std::totally_ordered Move>
class alignas(64) candidates {
public:
    /// False for a child that ranks too low to matter, so that its key need not be worked out.
    [[nodiscard]] bool wants(std::int64_t rank) noexcept {
        ++nodes_;
        return rank >= cutoff_;
    }

    /// No child that ranks below this is wanted. It may rise with each `add`.
    [[nodiscard]] std::int64_t cutoff() const noexcept { return cutoff_; }

    /// In place of `wants`, for so many children that are known to rank below the cutoff.
    void pass_over(int children) noexcept { nodes_ += static_cast<std::uint64_t>(children); }

    /// `parent` counts within the states given to `expand`. Children with equal keys are one state, and only the best
    /// ranked is kept: so a key is a well-mixed hash of all that matters to the future.
    void add(std::size_t parent, const Move& move, std::int64_t rank, std::uint64_t key) {
        entries_.push_back({rank, key, static_cast<std::uint32_t>(first_parent_ + parent), move});
        if (entries_.size() >= hand_in_at_) hand_in_(*this);
    }

private:
    friend class detail::shortlist<Move>;

    std::vector<detail::candidate<Move>> entries_;
    detail::shortlist<Move>* owner_ = nullptr;
    void (*hand_in_)(candidates&) = nullptr; // gives the entries to the owner, and raises the cutoff
    std::size_t hand_in_at_ = SIZE_MAX;
    std::size_t first_parent_ = 0;
    std::int64_t cutoff_ = 0;
    std::uint64_t nodes_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search
