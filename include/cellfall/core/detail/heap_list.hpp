// The list that the library keeps its own data in. Each type of std::vector costs a file that uses it fifty to two
// hundred functions to compile, and each type of this about ten.
#pragma once

#include <cellfall/core/config.hpp>

#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

inline void* allocate_block(std::size_t bytes, std::size_t alignment) {
    if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) return ::operator new(bytes);
    return ::operator new(bytes, std::align_val_t{alignment});
}

inline void free_block(void* block, std::size_t alignment) noexcept {
    if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) return ::operator delete(block);
    ::operator delete(block, std::align_val_t{alignment});
}

/// Its members do what those of std::vector do. It only ever copies its items, and never moves or assigns them.
template <class T>
    requires std::is_object_v<T>
class heap_list {
public:
    heap_list() = default;
    heap_list(const heap_list& other) : heap_list() { append(other); }
    heap_list(heap_list&& other) noexcept { swap(other); }
    ~heap_list() {
        if (items_ != nullptr) release();
    }

    heap_list& operator=(const heap_list& other) {
        if (this == &other) return *this;
        clear();
        if (other.size_ != 0) append(other);
        return *this;
    }
    heap_list& operator=(heap_list&& other) noexcept {
        swap(other);
        other.clear();
        return *this;
    }

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] T& operator[](std::size_t i) noexcept { return items_[i]; }
    [[nodiscard]] const T& operator[](std::size_t i) const noexcept { return items_[i]; }
    [[nodiscard]] T& back() noexcept { return items_[size_ - 1]; }
    [[nodiscard]] const T& back() const noexcept { return items_[size_ - 1]; }
    [[nodiscard]] T* begin() noexcept { return items_; }
    [[nodiscard]] const T* begin() const noexcept { return items_; }
    [[nodiscard]] T* end() noexcept { return items_ + size_; }
    [[nodiscard]] const T* end() const noexcept { return items_ + size_; }

    /// The item must not be one of this list's own.
    CELLFALL_NOINLINE T& push_back(const T& item) {
        if (size_ == capacity_) reserve(2 * size_ + 8);
        ::new (items_ + size_) T(item);
        return items_[size_++];
    }
    T& emplace_back() { return push_back(T{}); }

    /// Another list's items go at the end.
    CELLFALL_NOINLINE void append(const heap_list& other) {
        if (size_ + other.size_ > capacity_) reserve(2 * size_ + other.size_);
        for (const T& item : other) {
            ::new (items_ + size_) T(item);
            ++size_;
        }
    }

    CELLFALL_NOINLINE void resize(std::size_t count) {
        while (size_ > count) items_[--size_].~T();
        if (count > capacity_) reserve(count);
        for (; size_ < count; ++size_) ::new (items_ + size_) T{};
    }

    void clear() noexcept {
        while (size_ > 0) items_[--size_].~T();
    }

    /// For the public types, which hold vectors.
    [[nodiscard]] CELLFALL_NOINLINE std::vector<T> to_vector() const { return std::vector<T>(begin(), end()); }

    friend bool operator==(const heap_list& a, const heap_list& b) {
        bool same = a.size_ == b.size_;
        for (std::size_t i = 0; same && i < a.size_; ++i) same = a.items_[i] == b.items_[i];
        return same;
    }

private:
    void swap(heap_list& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    CELLFALL_NOINLINE void reserve(std::size_t capacity) {
        heap_list larger;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer
        larger.items_ = static_cast<T*>(allocate_block(capacity * sizeof(T), alignof(T)));
        larger.capacity_ = capacity;
        larger.append(*this);
        swap(larger);
    }

    CELLFALL_NOINLINE void release() noexcept {
        clear();
        free_block(items_, alignof(T));
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::detail
