// A field as its columns, upside down, so that a fall is the borrow of a subtraction.
#pragma once

#include <cellfall/core/lanes.hpp>
#include <cellfall/tetris/field.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Bit d of a column is d rows below the top. The columns repeat after the last, so that a load from any of them
/// holds the whole field, turned round.
template <const rules& Rules, backend Backend>
struct column_field {
    using column = std::conditional_t<Rules.height <= 32, std::uint32_t, std::uint64_t>;
    using columns = lanes<column, Backend>;
    static constexpr int step = columns::size;

    /// A field that fits a register is kept once, and turned round by a shuffle.
    static constexpr bool shuffles = Rules.width <= step && requires(columns any) { any.permuted(any); };
    static constexpr int used = shuffles ? Rules.width : 2 * Rules.width - 1;
    static constexpr int room = shuffles ? step : (used + 2 * step - 2) / step * step;

    alignas(columns) fixed_array<column, room> cells{};

    [[nodiscard]] static column_field of(const typename basic_field<Rules, Backend>::board& filled) noexcept {
        column_field made;
        for (int x = 0; x < Rules.width; ++x)
            made.cells[x] =
                static_cast<column>(cellfall::detail::reversed_bits(filled.column_bits(x)) >> (64 - Rules.height));
        for (int x = Rules.width; x < used; ++x) made.cells[x] = made.cells[x - Rules.width];
        return made;
    }

    [[nodiscard]] columns from(int x) const noexcept {
        if constexpr (shuffles) {
            if (x > 0) return columns::load(&cells[0]).permuted(columns::load(&cycle[x]));
        }
        return columns::load(&cells[x]);
    }

    /// Becomes another field with a piece in it, whose top row is so deep.
    CELLFALL_INLINE void set(const column_field& before, piece which, int turns, int left, int depth) noexcept {
        const column* const pattern = &patterns[static_cast<int>(which)][turns][Rules.width - left];
        for (int x = 0; x < used; x += step) (before.from(x) | columns::load(pattern + x) << depth).store(&cells[x]);
    }

    [[nodiscard]] bool intersects(const column_field& other) const noexcept {
        columns both{};
        for (int x = 0; x < Rules.width; x += step)
            both |= from(x) & other.from(x) & columns::first(std::min(Rules.width - x, step));
        return both.any();
    }

    int clear_full_rows() noexcept {
        column full = cells[0];
        for (int x = 1; x < Rules.width; ++x) full &= cells[x];
        for (column rest = full; rest != 0; rest &= rest - 1) {
            const column row = rest & (column{} - rest);
            for (int x = 0; x < used; x += step)
                (from(x).without(columns(row | (row - 1))) | (from(x) & columns(row - 1)) << 1).store(&cells[x]);
        }
        return std::popcount(full);
    }

    /// Column x of a shape, from its top row.
    static constexpr column column_of(const shape& form, int x) noexcept {
        column bits = 0;
        for (int y = 0; x < form.width && y < form.height; ++y)
            bits |= static_cast<column>((form.row_bits(y) >> x & 1) << (form.height - 1 - y));
        return bits;
    }

private:
    static constexpr auto cycle = [] {
        fixed_array<column, Rules.width + step> sources{};
        for (int x = 0; x < Rules.width + step; ++x) sources[x] = static_cast<column>(x % Rules.width);
        return sources;
    }();

    /// By piece and orientation: at the top left, and repeated in the same way.
    static constexpr auto patterns = [] {
        fixed_array<fixed_array<fixed_array<column, Rules.width + room>, 4>, Rules.pieces.size()> all{};
        for (int which = 0; const piece_definition& each : Rules.pieces) {
            for (int turns = 0; turns < each.shapes.size(); ++turns) {
                for (int x = 0; x < Rules.width + room; ++x)
                    all[which][turns][x] = column_of(each.shapes[turns], x % Rules.width);
            }
            ++which;
        }
        return all;
    }();
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
