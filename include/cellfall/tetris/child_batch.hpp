// Some children of a search, one in each SIMD lane: fields with a piece locked and their full rows cleared.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/tetris/detail/movegen/placement_code.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

template <int Width, int Height, backend Backend>
class child_builder;

} // namespace detail

/// A `child_maker` fills it. The lanes from `size()` on hold no child.
template <int Width, int Height, backend Backend = default_backend>
class child_batch {
public:
    using boards = bitboard_batch<Width, Height, Backend>;
    static constexpr int capacity = boards::capacity;

    [[nodiscard]] int size() const noexcept { return size_; }
    [[nodiscard]] const boards& cells() const noexcept { return cells_; }

    /// The number under which its parent was added.
    [[nodiscard]] std::size_t parent(int lane) const noexcept { return parents_[lane]; }
    [[nodiscard]] tetris::placement placement(int lane) const noexcept { return detail::placement_of(codes_[lane]); }
    [[nodiscard]] int lines(int lane) const noexcept { return static_cast<int>(lines_[lane]); }

private:
    friend class detail::child_builder<Width, Height, Backend>;

    boards cells_;
    fixed_array<typename boards::row_type, capacity> lines_{};
    fixed_array<detail::placement_code, capacity> codes_{};
    fixed_array<std::size_t, capacity> parents_{};
    int size_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
