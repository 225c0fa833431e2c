// A playfield of whichever size class its level needs.
#pragma once

#include <cellfall/match3/detail/state/position.hpp>

#include <concepts>
#include <memory>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A value that may be absent, and lives on the heap. Assigning to one reuses its storage.
template <class T>
    requires std::is_class_v<T>
struct boxed : std::unique_ptr<T> {
    boxed() = default;
    boxed(const boxed& other) : std::unique_ptr<T>(other ? new T(*other) : nullptr) {}
    boxed(boxed&&) noexcept = default;
    boxed& operator=(boxed&&) noexcept = default;
    ~boxed() = default;

    boxed& operator=(const boxed& other) {
        if (this == &other) return *this;
        if (*this && other) {
            **this = *other;
        } else {
            *this = boxed(other);
        }
        return *this;
    }
};

/// Only the smallest class is kept inline, so that a small game is copied without allocating.
template <backend Backend>
struct any_playfield {
    using small_grid = bitboard<10, 12, Backend>; // two limbs
    using medium_grid = bitboard<16, 16, Backend>;
    using large_grid = bitboard<max_side, max_side, Backend>;

    playfield<small_grid> small_one;
    boxed<playfield<medium_grid>> medium_one;
    boxed<playfield<large_grid>> large_one;

    /// Calls action(playfield): the one run-time branch into code for a size.
    template <std::convertible_to<const any_playfield&> Self, std::move_constructible Action>
    static decltype(auto) visit(Self& self, Action action) {
        if (self.medium_one) return action(*self.medium_one);
        if (self.large_one) return action(*self.large_one);
        return action(self.small_one);
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
