// A short list for a hot path. Unlike a `fixed_vector`, it does not spend time on clearing room that it will not use.
#pragma once

#include <cellfall/core/fixed_vector.hpp>

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <class T, int Capacity>
    requires std::is_trivially_destructible_v<T>
class scratch_list {
public:
    scratch_list() noexcept {} // NOLINT(modernize-use-equals-default): that would be deleted
    scratch_list(const scratch_list&) = delete;
    scratch_list& operator=(const scratch_list&) = delete;
    ~scratch_list() = default;

    T& add(const T& item) noexcept {
        CELLFALL_ASSERT(size_ < Capacity, "the list is full");
        return *new (&items_[size_++]) T(item);
    }

    [[nodiscard]] const T& operator[](int i) const noexcept { return items_[i]; }
    [[nodiscard]] const T* begin() const noexcept { return items_; }
    [[nodiscard]] const T* end() const noexcept { return items_ + size_; }

private:
    int size_ = 0;
    union {
        T items_[static_cast<std::size_t>(Capacity)]; // NOLINT(modernize-avoid-c-arrays): its elements start one by one
    };
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
