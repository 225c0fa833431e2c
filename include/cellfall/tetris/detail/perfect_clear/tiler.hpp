// The tiles that can cover a field's first empty cell, and whether some pieces could cover all its cells.
#pragma once

#include <cellfall/tetris/detail/movegen/slots.hpp>
#include <cellfall/tetris/detail/perfect_clear/problem.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A field's empty cells, lying on their side: a byte for each column, from the first that has any. So the cells that
/// one piece can cover are the lowest 32 bits.
struct empty_columns {
    std::uint64_t low = 0;
    std::uint16_t high = 0;
    std::uint8_t x = 0; // of the first

    static empty_columns of(const clear_board& cells, int rows) noexcept {
        const clear_board empty = clear_board::rectangle({}, 10, rows) & ~cells;
        empty_columns made{0, static_cast<std::uint16_t>(empty.column_bits(8) | empty.column_bits(9) << 8)};
        CELLFALL_UNROLL
        for (int column = 0; column < 8; ++column) made.low |= empty.column_bits(column) << 8 * column;
        return made.without(0);
    }

    [[nodiscard]] bool none() const noexcept { return low == 0; }

    [[nodiscard]] empty_columns without(std::uint32_t covered) const noexcept {
        empty_columns rest{low ^ covered, high, x};
        for (; (rest.low & 0xFF) == 0 && (rest.low | rest.high) != 0; ++rest.x) {
            rest.low = rest.low >> 8 | std::uint64_t{rest.high} << 56;
            rest.high >>= 8;
        }
        return rest;
    }

    /// No piece crosses between two columns that have no row empty in both.
    [[nodiscard]] bool walls_divide_evenly() const noexcept {
        constexpr std::uint64_t each_byte = 0x0101010101010101;
        const std::uint64_t shared = low & (low >> 8 | std::uint64_t{high} << 56);
        const std::uint64_t walls = ~(((shared & 0x7F * each_byte) + 0x7F * each_byte) | shared) & 0x80 * each_byte;
        bool even = true;
        for (std::uint64_t rest = walls; rest != 0 && even; rest &= rest - 1)
            even = count_bits(low & (rest ^ (rest - 1))) % 4 == 0;
        return even;
    }
};

struct candidate {
    std::uint32_t cells = 0; // as in `empty_columns`
    tile placed;             // in column 0
};

/// A piece's rows may be any of the field's, in order, since those between them may have been cleared first.
class tiler {
public:
    tiler(const piece_set& pieces, int rows) : rows_(rows) {
        for (std::uint32_t chosen = 1; chosen < 1U << rows; ++chosen) {
            for (int i = 0; i < pieces.size(); ++i) {
                const piece_definition& definition = pieces[static_cast<piece>(i)];
                for (int facing = 0; facing < definition.shapes.size(); ++facing) {
                    if (definition.shapes[facing].height == count_bits(chosen) &&
                        first_alike(definition, facing) == facing)
                        add(pieces, {chosen, static_cast<piece>(i), static_cast<orientation>(facing)});
                }
            }
        }
    }

    /// Visits the tiles that fit over the first empty cell, until the visitor returns true. `kinds` has a bit for each
    /// piece that may be used.
    template <std::predicate<const candidate&> Visit>
    [[nodiscard]] bool any_fitting(const empty_columns& empty, std::uint32_t kinds, Visit visit) const {
        for (const group& each : groups_[std::countr_zero(empty.low)]) {
            std::uint64_t fitting = each.of_kinds[static_cast<int>(kinds)];
            CELLFALL_UNROLL
            for (int x = 0; x < 4; ++x) fitting &= each.within[x][static_cast<int>(empty.low >> 8 * x & 0xFF)];
            for (; fitting != 0; fitting &= fitting - 1) {
                if (visit(each.members[std::countr_zero(fitting)])) return true;
            }
        }
        return false;
    }

    /// In any order and by any route. A "no" is certain, and cuts off nearly all of a perfect-clear search. It takes
    /// its steps from `steps_left`, and when they run out it says that they might.
    [[nodiscard]] bool might_cover(const empty_columns& empty, piece_counts available, int& steps_left) const noexcept {
        return empty.none() || cover(empty, available, kinds_in(available), steps_left);
    }

private:
    /// Up to 64 tiles with the same first cell. Each table has a bit for each, so five look-ups find all that fit.
    struct group {
        fixed_vector<candidate, 64> members;
        fixed_array<std::uint64_t, 1 << piece_kinds> of_kinds{};
        fixed_array<fixed_array<std::uint64_t, 256>, 4> within{}; // by column, and its empty cells
    };

    void add(const piece_set& pieces, const tile& placed) {
        std::uint32_t cells = 0;
        placed.for_each_row(pieces, [&](int y, std::uint16_t row) {
            cells |= static_cast<std::uint32_t>(deposit_bits(row, 0x01010101)) << y;
        });
        std::vector<group>& list = groups_[std::countr_zero(cells)];
        if (list.empty() || list.back().members.size() == 64) list.emplace_back();
        group& last = list.back();
        const std::uint64_t bit = std::uint64_t{1} << last.members.size();
        last.members.push_back({cells, placed});
        const auto mark_supersets = [bit](std::uint64_t* table, std::uint32_t set, int bits) {
            for (std::uint32_t each = set; each < 1U << bits; each = (each + 1) | set) table[each] |= bit;
        };
        mark_supersets(last.of_kinds.begin(), 1U << number_of(placed.which), piece_kinds);
        for (int x = 0; x < 4; ++x) mark_supersets(last.within[x].begin(), cells >> 8 * x & 0xFF, rows_);
    }

    bool cover(const empty_columns& empty, piece_counts available, std::uint32_t kinds,
               int& steps_left) const noexcept {
        return --steps_left < 0 ||
               any_fitting(
                   empty, kinds,
                   [&](const candidate& next) {
                       const empty_columns rest = empty.without(next.cells);
                       const int kind = number_of(next.placed.which);
                       const piece_counts others = available - one_of(kind);
                       return rest.none() ||
                              cover(rest, others, kinds ^ (has_one(others, kind) ? 0U : 1U) << kind, steps_left);
                   });
    }

    int rows_;
    fixed_array<std::vector<group>, max_clear_rows> groups_{}; // by the row of the first cell
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
