// Drops a piece straight down in many orientations and columns at once, one in each SIMD lane.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/tetris/detail/movegen/move_plan.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules>
inline constexpr int tallest_shape = [] {
    int rows = 0;
    for (const piece_definition& each : Rules.pieces) {
        for (const shape& form : each.shapes) rows = std::max(rows, form.height);
    }
    return rows;
}();

/// As many of a piece's drops as a batch has lanes.
template <const rules& Rules, backend Backend>
struct drop_group {
    using batch = bitboard_batch<Rules.width, Rules.height, Backend>;
    using by_lane = fixed_array<typename batch::row_type, batch::capacity>;

    fixed_array<by_lane, tallest_shape<Rules>> rows{}; // the piece's own, bottom first, in its columns
    by_lane heights{};
    fixed_array<location, batch::capacity> on_floor{};
    int size = 0;
    int tallest = 0;
};

/// By piece: its drops in order of orientation and column, leaving out orientations that repeat an earlier one.
template <const rules& Rules, backend Backend>
inline constexpr auto drop_groups = [] {
    using group = drop_group<Rules, Backend>;
    using bits = typename group::batch::row_type;
    constexpr int capacity = group::batch::capacity;
    fixed_array<fixed_vector<group, (4 * Rules.width + capacity - 1) / capacity>, Rules.pieces.size()> all;
    for (int i = 0; i < all.size(); ++i) {
        const move_plan& plan = *plans_of<Rules>[i];
        for (int facing = 0, count = 0; facing < plan.shapes.size(); ++facing) {
            const shape& form = plan.shapes[facing];
            for (int x = 0; plan.first_alike[facing] == facing && x + form.width <= Rules.width; ++x, ++count) {
                if (count % capacity == 0) all[i].push_back({});
                group& last = all[i][count / capacity];
                for (int y = 0; y < form.height; ++y)
                    last.rows[y][last.size] = static_cast<bits>(form.row_bits(y) << x);
                last.heights[last.size] = static_cast<bits>(form.height);
                last.tallest = std::max(last.tallest, form.height);
                last.on_floor[last.size++] = {static_cast<piece>(i), static_cast<orientation>(facing),
                                              point{x, 0} - form.corner};
            }
        }
    }
    return all;
}();

template <const rules& Rules, backend Backend>
class straight_drops {
    using group = drop_group<Rules, Backend>;
    using batch = typename group::batch;
    using bits = typename batch::row_type;
    using row = typename batch::row_lanes;
    static constexpr int tallest = tallest_shape<Rules>;

public:
    struct landings {
        typename group::by_lane bottoms; // the piece's lowest row
        typename group::by_lane tops;    // the row above its highest
        typename group::by_lane eroded;  // the rows cleared, times the piece's cells in them
    };

    CELLFALL_INLINE void set_field(const typename batch::board& cells) noexcept {
        height_ = cells.used_height();
        row covered{};
        for (int y = Rules.height - 1; y >= 0; --y) {
            filled_[y] = row(static_cast<bits>(cells.row_bits(y)));
            gaps_[y] = row(static_cast<bits>(Rules.width - count_bits(cells.row_bits(y))));
            covered_[y] = covered |= filled_[y];
        }
    }

    /// Makes the fields after each drop, with their full rows cleared. What sticks out of the top is cut off.
    CELLFALL_INLINE landings drop(const group& drops) noexcept {
        fixed_array<row, tallest> piece_rows;
        unroll<tallest>([&](auto i) { piece_rows[i] = row::load(drops.rows[i].begin()); });
        // It is blocked in just the rows below the one where it lands, so count those. A mask of all ones is -1.
        row landing(static_cast<bits>(height_));
        for (int y = 0; y < height_; ++y) {
            row overlap{};
            unroll<tallest>([&](auto i) { overlap |= piece_rows[i] & covered_[y + i]; });
            landing += overlap.equals(row{});
        }
        row eroded{};
        fixed_array<row, tallest> lands_below{}; // the lanes where it lands so many rows below the one in hand
        row rows_to_go = landing;
        fields_.assign(std::min(height_ + drops.tallest, Rules.height), [&](int y) {
            row cells{};
            unroll<tallest>([&](auto k) {
                constexpr int i = tallest - 1 - k;
                if constexpr (i > 0) lands_below[i] = lands_below[i - 1];
                if constexpr (i == 0) lands_below[0] = rows_to_go.equals(row{});
                cells |= piece_rows[i] & lands_below[i];
            });
            rows_to_go = rows_to_go - row(1);
            eroded += gaps_[y] & (cells | filled_[y]).equals(batch::full_row());
            return cells | filled_[y];
        });
        return {landing.to_array(), (landing + row::load(drops.heights.begin())).to_array(),
                (eroded * fields_.clear_full_rows()).to_array()};
    }

    [[nodiscard]] const batch& fields() const noexcept { return fields_; }

private:
    batch fields_;
    fixed_array<row, Rules.height> filled_{};
    fixed_array<row, Rules.height> gaps_{};              // how many cells each row lacks
    fixed_array<row, Rules.height + tallest> covered_{}; // the filled cells and all below them
    int height_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
