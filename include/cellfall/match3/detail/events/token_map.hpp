// A value for each of some tokens, in the order of their ids.
#pragma once

#include <cellfall/core/detail/heap_list.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A sorted list. New tokens have the highest ids, so few entries ever have to make way.
template <class T>
    requires std::is_object_v<T>
class token_map {
public:
    struct keyed {
        std::uint32_t id = 0;
        T value{};
    };

    [[nodiscard]] bool contains(std::uint32_t id) const noexcept {
        const std::size_t place = place_of(id);
        return place < entries_.size() && entries_[place].id == id;
    }

    /// Adds the token if it is not there.
    CELLFALL_NOINLINE T& operator[](std::uint32_t id) {
        const std::size_t place = place_of(id);
        if (place == entries_.size() || entries_[place].id != id) {
            entries_.emplace_back();
            for (std::size_t i = entries_.size() - 1; i > place; --i) entries_[i] = std::move(entries_[i - 1]);
            entries_[place] = {id};
        }
        return entries_[place].value;
    }

    void clear() noexcept { entries_.clear(); }
    [[nodiscard]] const keyed* begin() const noexcept { return entries_.begin(); }
    [[nodiscard]] const keyed* end() const noexcept { return entries_.end(); }

private:
    /// How many have lower ids.
    [[nodiscard]] std::size_t place_of(std::uint32_t id) const noexcept {
        std::size_t least = 0;
        for (std::size_t most = entries_.size(); least < most;) {
            const std::size_t middle = (least + most) / 2;
            entries_[middle].id < id ? least = middle + 1 : most = middle;
        }
        return least;
    }

    cellfall::detail::heap_list<keyed> entries_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
