// Locks a piece into every field of a batch, each in a place of its own.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/tetris/rules.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <int Width, int Height, backend Backend>
class piece_rows {
    using boards = bitboard_batch<Width, Height, Backend>;
    using row = typename boards::row_lanes;
    using bits = typename boards::row_type;

public:
    piece_rows() = default;

    explicit piece_rows(const piece_definition& definition) noexcept {
        for (int facing = 0; const shape& form : definition.shapes) {
            tallest_ = std::max(tallest_, form.height);
            for (int y = 0; y < form.height; ++y) patterns_[y][facing] = static_cast<bits>(form.row_bits(y));
            ++facing;
        }
    }

    /// Each lane has its orientation, and its corner's row and column. The column is one bit, or none for no piece.
    /// The piece rests on the stack, and nothing changes below row `lowest`. Returns the rows that each field then
    /// loses.
    CELLFALL_KERNEL row lock(boards& fields, row facings, row bottoms, row columns, int lowest) const noexcept {
        using cellfall::detail::unroll;
        for (int y = 0; y < tallest_; y += 4) {
            fixed_array<row, 4> pattern{};
            unroll<4>([&](int i) {
                unroll<4>([&](int facing) {
                    pattern[i] |= row(patterns_[y + i][facing]) & facings.equals(row(static_cast<bits>(facing)));
                });
                pattern[i] = pattern[i] * columns;
            });
            fields.add_to_each(bottoms + row(static_cast<bits>(y)), pattern, std::min(tallest_ - y, 4), lowest);
        }
        return fields.clear_full_rows_from(lowest);
    }

private:
    fixed_array<fixed_array<bits, 4>, shape::max_size> patterns_{}; // by row and orientation
    int tallest_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
