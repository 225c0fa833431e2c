// What the sweeps over a batch of stacks share: the rows, which cells are open, and the counts.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/tetris/stack_feature.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using namespace cellfall::detail;

/// Each sweep counts some of the features, in every lane at once. Only the `Wanted` ones cost anything.
template <stack_feature_set Wanted, int Width, int Height, backend Backend>
struct survey {
    using batch = bitboard_batch<Width, Height, Backend>;
    using row = typename batch::row_lanes;
    using bits = typename batch::row_type;
    using amounts = by_feature<fixed_array<bits, batch::capacity>>;
    static constexpr int width = Width;
    static constexpr int height = Height;

    const batch& fields;
    amounts& out;
    fixed_array<row, Height + 3> open; // up to three rows above the stacks
    int floor;                         // no lane has an open cell below this row
    bool has_holes;

    survey(const batch& stacks, amounts& counts) noexcept : fields(stacks), out(counts) {}

    static constexpr bool wants(stack_feature which) noexcept { return Wanted.contains(which); }
    static constexpr bool wants(stack_feature_set some) noexcept { return (Wanted.bits & some.bits) != 0; }

    static row full() noexcept { return batch::full_row(); }
    static row column(int x) noexcept { return row(static_cast<bits>(x >= 0 && x < Width ? bits{1} << x : 0)); }
    static row none(row cells) noexcept { return cells.equals(row{}); }
    static row one_if(row mask) noexcept { return mask & row(1); }
    static row lowest(row cells) noexcept { return cells & (row{} - cells); }
    static row choose(row mask, row chosen, row otherwise) noexcept {
        return (chosen & mask) | otherwise.without(mask);
    }

    /// Where the cell to the left, or to the right, is among these or is a wall.
    static row left_solid(row cells) noexcept { return cells << 1 | column(0); }
    static row right_solid(row cells) noexcept { return cells >> 1 | column(Width - 1); }

    /// Adds 1 in the lanes of a mask, until it reaches 4.
    static row counted_to_four(row count, row mask) noexcept { return count - mask.without(count.equals(row(4))); }

    /// What is not wanted is never stored, so the compiler drops the work for it.
    void report(stack_feature which, row amount) const noexcept {
        if (wants(which)) amount.store(out[which].begin());
    }
};

template <class T>
concept any_survey = requires(T some, typename T::row amount) { some.report(stack_feature::holes, amount); };

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
