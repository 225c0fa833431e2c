// Where a game's pieces come from.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/tetris/detail/game/subtractive_generator.hpp>
#include <cellfall/tetris/settings.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A value whose next(count) deals one of a set of `count` pieces, or nothing once it has run out.
template <class T>
concept piece_source = std::copyable<T> && requires(T source, int count) {
    { source.next(count) } -> std::convertible_to<std::optional<piece>>;
};

/// The built-in piece sources.
class randomizer {
public:
    randomizer(dealing kind, std::uint64_t seed) noexcept
        : kind_(kind), random_(seed), classic_(static_cast<std::int32_t>(seed)) {}

    /// Deals these pieces, and then no more.
    explicit randomizer(std::vector<piece> queue) noexcept : queue_(std::move(queue)) {}

    std::optional<piece> next(int count) noexcept {
        if (!kind_) return dealt_ < queue_.size() ? std::optional(queue_[dealt_++]) : std::nullopt;
        if (kind_ == dealing::classic) return static_cast<piece>(classic_.below(count));
        if (kind_ == dealing::uniform) return draw(count);
        if (kind_ == dealing::second_draw) return remember(draw_twice(count));
        if (kind_ == dealing::history) return remember(draw_against_history(count));
        if (bag_ == 0) bag_ = low_bits(count);
        const int drawn = nth_set_bit(bag_, random_.below(count_bits(bag_)));
        bag_ ^= std::uint64_t{1} << drawn;
        return static_cast<piece>(drawn);
    }

    /// Bit i is set if piece i is still in the bag. 0 if a new bag is due, and nothing if there are no bags.
    [[nodiscard]] std::optional<std::uint64_t> bag_bits() const noexcept {
        return kind_ == dealing::bag ? std::optional(bag_) : std::nullopt;
    }

    friend bool operator==(const randomizer&, const randomizer&) = default;

private:
    piece draw(int count) noexcept { return static_cast<piece>(random_.below(count)); }

    piece draw_twice(int count) noexcept {
        const piece first = draw(count + 1);
        return first == static_cast<piece>(count) || (dealt_ > 0 && first == history_[0]) ? draw(count) : first;
    }

    piece draw_against_history(int count) noexcept {
        piece drawn = draw(count);
        if (dealt_ == 0) {
            while (drawn == piece::s || drawn == piece::z || drawn == piece::o) drawn = draw(count);
        }
        for (int draws = 1; draws < 4 && std::ranges::count(history_, drawn) > 0; ++draws) drawn = draw(count);
        return drawn;
    }

    piece remember(piece drawn) noexcept {
        history_ = {{drawn, history_[0], history_[1], history_[2]}};
        ++dealt_;
        return drawn;
    }

    std::optional<dealing> kind_; // none for a fixed queue
    random_generator random_;
    std::uint64_t bag_ = 0; // a bit for each piece that is still in it
    detail::subtractive_generator classic_{0};
    fixed_array<piece, 4> history_{{piece::z, piece::z, piece::z, piece::z}}; // the latest first
    std::vector<piece> queue_;
    std::size_t dealt_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
