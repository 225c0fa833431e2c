// A tiling: pieces with their cells in the starting field's rows, where a clear may have split them.
#pragma once

#include <cellfall/tetris/painted_field.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr int max_clear_rows = 8;
inline constexpr int max_tiling_rows = 32;
inline constexpr int max_tiling_pieces = 64;
inline constexpr std::uint16_t full_row = 0x3FF;

/// Bit x of a row is column x. Full rows stay where they are, and count as cleared.
using starting_rows = fixed_array<std::uint16_t, max_tiling_rows>;

/// A bit for each row that is not full.
inline std::uint32_t open_rows(const starting_rows& cells) noexcept {
    std::uint32_t open = 0;
    for (int y = 0; y < max_tiling_rows; ++y) open |= (cells[y] != full_row ? 1U : 0U) << y;
    return open;
}

template <any_bitboard Board>
starting_rows rows_of(const Board& cells) noexcept {
    starting_rows rows{};
    for (int y = 0; y < std::min(Board::height, max_tiling_rows); ++y)
        rows[y] = static_cast<std::uint16_t>(cells.row_bits(y));
    return rows;
}

struct tile {
    std::uint32_t rows = 0; // a bit for each that it has cells in
    piece which{};
    orientation facing{};
    std::uint8_t x = 0; // of its leftmost cell

    /// A piece as it lies in the field of the `open` rows, which must reach as high.
    static tile of(const piece_set& pieces, const location& where, std::uint32_t open) noexcept {
        const shape& form = pieces.shape_of(where);
        const point corner = where.center + form.corner;
        return {static_cast<std::uint32_t>(deposit_bits(low_bits(form.height) << corner.y, open)), where.piece,
                where.orientation, static_cast<std::uint8_t>(corner.x)};
    }

    [[nodiscard]] const shape& form(const piece_set& pieces) const noexcept {
        return pieces[which].shapes[static_cast<int>(facing)];
    }

    /// Where it lies in the field of the `open` rows.
    [[nodiscard]] location in(const piece_set& pieces, std::uint32_t open) const noexcept {
        return {which, facing, point{x, count_bits(open & ~rows & (rows - 1))} - form(pieces).corner};
    }

    /// Calls visit(y, cells) for each of its rows, from the lowest.
    template <std::invocable<int, std::uint16_t> Visit>
    void for_each_row(const piece_set& pieces, Visit visit) const {
        std::uint64_t cells = form(pieces).bits;
        for (std::uint32_t rest = rows; rest != 0; rest &= rest - 1, cells >>= shape::max_size)
            visit(std::countr_zero(rest), static_cast<std::uint16_t>((cells & 0xFF) << x));
    }

    void add_to(const piece_set& pieces, starting_rows& field) const noexcept {
        for_each_row(pieces, [&](int y, std::uint16_t cells) { field[y] |= cells; });
    }

    /// The rows between its own, which are cleared before it is played.
    [[nodiscard]] std::uint32_t gaps() const noexcept { return (std::bit_floor(rows) - 1) & ~(rows | (rows - 1)); }
};

/// Two sums of the tiles' hashes, so their order does not matter.
struct tiling_hash {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    [[nodiscard]] tiling_hash with(const tile& next) const noexcept {
        const std::uint64_t name = std::uint64_t{next.rows} << 24 | static_cast<std::uint64_t>(next.which) << 16 |
                                   static_cast<std::uint64_t>(next.facing) << 8 | next.x;
        return {low + mix_bits(name), high + mix_bits(~name)};
    }

    friend auto operator<=>(tiling_hash, tiling_hash) = default;
};

template <const rules& Rules, backend Backend>
void paint(basic_painted_field<Rules, Backend>& stack, std::span<const tile> tiles) noexcept {
    for (const tile& each : tiles) {
        each.for_each_row(Rules.pieces, [&](int y, unsigned cells) {
            for (; cells != 0; cells &= cells - 1) stack.fill({std::countr_zero(cells), y}, each.which);
        });
    }
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
