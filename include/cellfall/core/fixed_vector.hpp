// Sequences that never allocate, indexed by int like the coordinates that they are used with.
#pragma once

#include <cellfall/core/config.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI {

namespace detail {

constexpr std::size_t checked_index(int i, [[maybe_unused]] int size) noexcept {
    CELLFALL_ASSERT(i >= 0 && i < size, "the index is out of range");
    return static_cast<std::size_t>(i);
}

} // namespace detail

/// Exactly Size items. An aggregate, so it can be a template argument.
template <std::semiregular T, int Size>
    requires(Size > 0)
struct fixed_array {
    std::array<T, static_cast<std::size_t>(Size)> items;

    [[nodiscard]] constexpr T& operator[](int i) noexcept { return items[detail::checked_index(i, Size)]; }
    [[nodiscard]] constexpr const T& operator[](int i) const noexcept { return items[detail::checked_index(i, Size)]; }
    [[nodiscard]] constexpr T* begin() noexcept { return items.data(); }
    [[nodiscard]] constexpr const T* begin() const noexcept { return items.data(); }
    [[nodiscard]] constexpr T* end() noexcept { return begin() + Size; }
    [[nodiscard]] constexpr const T* end() const noexcept { return begin() + Size; }
    [[nodiscard]] static constexpr int size() noexcept { return Size; }

    friend constexpr bool operator==(const fixed_array&, const fixed_array&) = default;
};

/// Up to Capacity items.
template <std::semiregular T, int Capacity>
class fixed_vector {
    static constexpr bool never_throws = std::is_nothrow_copy_assignable_v<T>;

public:
    using value_type = T;

    constexpr fixed_vector() = default;
    constexpr fixed_vector(std::initializer_list<T> items) noexcept(never_throws) {
        for (const T& item : items) push_back(item);
    }

    constexpr void push_back(const T& item) noexcept(never_throws) { items_[size_++] = item; }
    constexpr void clear() noexcept { size_ = 0; }

    /// Removes the item at `i`, and closes the gap.
    constexpr void erase(int i) noexcept(never_throws) {
        for (int gap = checked(i); gap + 1 < size_; ++gap) items_[gap] = items_[gap + 1];
        --size_;
    }

    [[nodiscard]] constexpr T& operator[](int i) noexcept { return items_[checked(i)]; }
    [[nodiscard]] constexpr const T& operator[](int i) const noexcept { return items_[checked(i)]; }
    [[nodiscard]] constexpr T* begin() noexcept { return items_.begin(); }
    [[nodiscard]] constexpr const T* begin() const noexcept { return items_.begin(); }
    [[nodiscard]] constexpr T* end() noexcept { return begin() + size_; }
    [[nodiscard]] constexpr const T* end() const noexcept { return begin() + size_; }
    [[nodiscard]] constexpr int size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] static constexpr int capacity() noexcept { return Capacity; }

    friend constexpr bool operator==(const fixed_vector& a, const fixed_vector& b) noexcept {
        bool same = a.size_ == b.size_;
        for (int i = 0; same && i < a.size_; ++i) same = a.items_[i] == b.items_[i];
        return same;
    }

private:
    [[nodiscard]] constexpr int checked(int i) const noexcept {
        CELLFALL_ASSERT(i >= 0 && i < size_, "the index is out of range");
        return i;
    }

    fixed_array<T, Capacity> items_{};
    int size_ = 0;
};

}} // namespace cellfall::CELLFALL_ABI
