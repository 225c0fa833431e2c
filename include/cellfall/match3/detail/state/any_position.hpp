// A position of whichever size class its level needs.
#pragma once

#include <cellfall/match3/detail/state/position.hpp>

#include <concepts>
#include <memory>
#include <utility>
#include <variant>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A value that lives on the heap. Assigning to one reuses its storage.
template <std::regular T>
class boxed {
public:
    boxed() = default;
    boxed(const boxed& other) : value_(std::make_unique<T>(*other)) {}
    boxed(boxed&&) noexcept = default;
    boxed& operator=(boxed&&) noexcept = default;
    ~boxed() = default;

    boxed& operator=(const boxed& other) {
        if (this == &other) return *this;
        if (!value_) value_ = std::make_unique<T>();
        *value_ = *other;
        return *this;
    }

    [[nodiscard]] T& operator*() noexcept { return *value_; }
    [[nodiscard]] const T& operator*() const noexcept { return *value_; }

    friend bool operator==(const boxed& a, const boxed& b) noexcept { return *a == *b; }

private:
    std::unique_ptr<T> value_ = std::make_unique<T>();
};

/// Only the smallest class is kept inline, so that a small game is small to copy and to store.
template <backend Backend>
class any_position {
public:
    explicit any_position(frame view) {
        if (view.depth() > 16 || view.columns() > 16) {
            held_.template emplace<2>();
        } else if (view.depth() > small_grid::width || view.columns() > small_grid::height) {
            held_.template emplace<1>();
        }
    }

    /// Calls action(position): the one run-time branch into code for a size.
    template <std::move_constructible Action>
    decltype(auto) visit(Action action) {
        return visit_in(held_, action);
    }

    template <std::move_constructible Action>
    [[nodiscard]] decltype(auto) visit(Action action) const {
        return visit_in(held_, action);
    }

    friend bool operator==(const any_position&, const any_position&) = default;

private:
    using small_grid = bitboard<10, 12, Backend>; // two limbs
    using storage = std::variant<position<small_grid>, boxed<position<bitboard<16, 16, Backend>>>,
                                 boxed<position<bitboard<max_side, max_side, Backend>>>>;

    template <std::convertible_to<const storage&> Storage, std::move_constructible Action>
    static decltype(auto) visit_in(Storage& held, Action& action) {
        if (held.index() == 0) [[likely]]
            return action(*std::get_if<0>(&held));
        if (held.index() == 1) return action(**std::get_if<1>(&held));
        return action(**std::get_if<2>(&held));
    }

    storage held_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
