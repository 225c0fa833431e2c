// The pieces to come: those that a game starts with, then its source's; and the hold.
#pragma once

#include <cellfall/tetris/randomizer.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <piece_source Source>
class piece_supply {
public:
    /// `kinds` is the size of the set of pieces.
    piece_supply(Source source, int kinds, std::span<const piece> first, std::optional<piece> held, int previews)
        : source_(std::move(source)), first_(first.rbegin(), first.rend()), held_(held), kinds_(kinds),
          previews_(previews) {
        top_up();
    }

    [[nodiscard]] std::optional<piece> held() const noexcept { return held_; }
    [[nodiscard]] bool empty() const noexcept { return queue_.empty() && !held_; }
    [[nodiscard]] std::span<const piece> previews() const noexcept {
        return {queue_.begin(), queue_.begin() + std::min(queue_.size(), previews_)};
    }

    [[nodiscard]] std::vector<piece> bag() const {
        std::vector<piece> left;
        if constexpr (std::same_as<Source, randomizer>) {
            const std::optional<std::uint64_t> bits = source_.bag_bits();
            const bool one_hidden = queue_.size() > previews_;
            if (!bits || !first_.empty() || (one_hidden && !dealt_any_)) return left;
            const std::uint64_t unseen = *bits | (one_hidden ? std::uint64_t{1} << static_cast<int>(queue_[0]) : 0);
            for (int i = 0; i < kinds_; ++i) {
                if (unseen == 0 || (unseen >> i & 1) != 0) left.push_back(static_cast<piece>(i));
            }
        }
        return left;
    }

    /// The piece that a hold would bring. It must not be empty.
    [[nodiscard]] piece spare() const noexcept { return held_ ? *held_ : queue_[0]; }

    /// The next piece, or once the queue has run out the held one. It must not be empty.
    piece take() {
        if (queue_.empty()) return std::exchange(held_, std::nullopt).value_or(piece{});
        const piece next = queue_[0];
        queue_.erase(0);
        top_up();
        return next;
    }

    /// Holds a piece, and returns the spare.
    piece swap(piece current) {
        const piece next = held_ ? *held_ : take();
        held_ = current;
        return next;
    }

    friend bool operator==(const piece_supply&, const piece_supply&) = default;

private:
    /// Keeps at least one piece waiting, shown or not, so that a first hold knows whether it has one to take.
    void top_up() {
        while (queue_.size() < std::max(previews_, 1)) {
            const std::optional<piece> next = first_.empty() ? source_.next(kinds_) : std::optional(first_.back());
            if (!next) return;
            dealt_any_ = first_.empty();
            if (!first_.empty()) first_.pop_back();
            queue_.push_back(*next);
        }
    }

    Source source_;
    std::vector<piece> first_; // the last is the next
    fixed_vector<piece, settings::max_previews> queue_;
    std::optional<piece> held_;
    int kinds_;
    int previews_;
    bool dealt_any_ = false; // from the source
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
