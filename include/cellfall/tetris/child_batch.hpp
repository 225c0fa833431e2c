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

/// A spot is where a piece locks, in 16 bits: its spin, its orientation and its shape's corner. These are their shifts.
struct spot_layout {
    static constexpr int y = 6, facing = 12, spin = 14;

    /// Slot 4s + o is spin s and orientation o.
    static constexpr int of(int slot, point corner) noexcept { return slot << facing | corner.y << y | corner.x; }
};

} // namespace detail

/// A `child_maker` fills it. The lanes from `size()` on hold no child.
template <int Width, int Height, backend Backend = default_backend>
class child_batch {
public:
    using boards = bitboard_batch<Width, Height, Backend>;
    static constexpr int capacity = boards::capacity;

    [[nodiscard]] int size() const noexcept { return size_; }
    [[nodiscard]] const boards& cells() const noexcept { return cells_; } ///< The children's fields.

    /// The number under which its parent was added.
    [[nodiscard]] std::size_t parent(int lane) const noexcept {
        return parents_[count_bits(first_children_ & low_bits(lane + 1)) - 1];
    }

    /// The move that made it.
    [[nodiscard]] tetris::placement placement(int lane) const noexcept { return detail::placement_of(code(lane)); }

    /// The rows that its move cleared.
    [[nodiscard]] int lines(int lane) const noexcept { return static_cast<int>(lines_[lane]); }

private:
    friend class detail::child_builder<Width, Height, Backend>;

    [[nodiscard]] detail::placement_code code(int lane) const noexcept {
        using layout = detail::spot_layout;
        const auto spot = static_cast<detail::placement_code>(spots_[lane]);
        return origins_[static_cast<int>(spot >> layout::facing)] + 256 * (spot >> layout::y & 63) + (spot & 63);
    }

    boards cells_;
    fixed_array<typename boards::row_type, capacity> lines_{};
    fixed_array<typename boards::row_type, capacity> spots_{};
    fixed_array<detail::placement_code, 12> origins_{}; // by slot, for the corner at (0, 0)
    fixed_array<std::size_t, capacity> parents_{};      // each one once
    std::uint64_t first_children_ = 0;                  // a bit for the lane at which each parent's begin
    int size_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
