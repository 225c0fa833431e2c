// Makes all the classic moves of a piece in a batch of fields: turn at the spawn, shift, and drop.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/tetris/detail/movegen/batch/entry.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A move is a bit, at the column of its shape's corner.
template <const rules& Rules, backend Backend>
struct batch_drops {
    using boards = bitboard_batch<Rules.width, Rules.height, Backend>;
    using row = typename boards::row_lanes;

    /// The moves of one number of turns that come to rest with their corner in row y.
    struct landing {
        row moves;
        int turns;
        int y;
    };

    fixed_array<row, 4> legal{}; // by the number of turns
    std::vector<landing> landings;

    static constexpr point start_of(piece which, int turns) noexcept {
        return Rules.spawn + Rules.pieces[which].shapes[turns].corner;
    }

    /// In the first `size` fields. A piece turns until it is blocked, and shifts until it is.
    CELLFALL_KERNEL void make(const boards& fields, int size, piece which) {
        legal = {};
        landings.clear();
        row turning = row::first(size);
        for (int turns = 0; turns < shapes[static_cast<int>(which)].size(); ++turns) {
            const cell_list& cells = shapes[static_cast<int>(which)][turns];
            const auto [x, top] = start_of(which, turns);
            const row open = fitting(fields, cells, top);
            const row start = open & turning & row(1) << x;
            if (!start.any()) return;
            turning = ~start.equals(row{});
            row falling = legal[turns] = start.template flooded<Rules.width>(open);
            for (int y = std::min(top, fields.used_height()); falling.any(); --y) {
                const row onward = y > 0 ? falling & fitting(fields, cells, y - 1) : row{};
                landings.push_back({falling ^ onward, turns, y});
                falling = onward;
            }
        }
    }

    /// Those of a landing's moves that fill a row: its gaps are just the shape's cells in that row.
    [[nodiscard]] CELLFALL_INLINE static row filling(const boards& fields, piece which, const landing& at) noexcept {
        const shape& form = Rules.pieces[which].shapes[at.turns];
        row found{};
        for (int y = 0; y < form.height; ++y) {
            const std::uint64_t cells = form.row_bits(y);
            if (cells == 0) continue;
            const row gaps = fields.row(at.y + y) ^ boards::full_row();
            const row corner = (gaps & (row{} - gaps)) >> std::countr_zero(cells) & at.moves;
            found |= corner & gaps.equals(corner * row(static_cast<typename boards::row_type>(cells)));
        }
        return found;
    }

    /// The same moves, in the form that the placement kernels give.
    void copy_to(batch_rows<row, Rules.height>& rows) const noexcept {
        rows.top = 0;
        rows.facings = 0;
        rows.spin_rows = {};
        for (const landing& each : landings) rows.top = std::max(rows.top, each.y);
        for (auto& plain : rows.found[0]) std::fill_n(plain.begin(), rows.top + 2, row{});
        for (const landing& each : landings) {
            rows.facings |= 1U << each.turns;
            rows.found[0][each.turns][each.y] = each.moves;
        }
    }

private:
    using cell_list = shape::cell_list;

    /// By piece and turns, each shape's cells from its corner, up to the first that sticks out at the spawn.
    static constexpr auto shapes = [] {
        fixed_array<fixed_vector<cell_list, 4>, Rules.pieces.size()> all{};
        for (int i = 0; const piece_definition& each : Rules.pieces) {
            for (const shape& form : each.shapes) {
                const point corner = Rules.spawn + form.corner;
                if (!boards::board::in_bounds(corner) ||
                    !boards::board::in_bounds(corner + point{form.width - 1, form.height - 1}))
                    break;
                cell_list cells;
                for (int k = 0; k < form.size(); ++k) cells.push_back(form.cell(k) - form.corner);
                all[i].push_back(cells);
            }
            ++i;
        }
        return all;
    }();

    CELLFALL_INLINE static row fitting(const boards& fields, const cell_list& cells, int y) noexcept {
        row free = boards::full_row();
        const auto place = [&](int i) { free &= (fields.row(y + cells[i].y) ^ boards::full_row()) >> cells[i].x; };
        if (cells.size() == 4) {
            cellfall::detail::unroll<4>(place);
        } else {
            for (int i = 0; i < cells.size(); ++i) place(i);
        }
        return free;
    }
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
