// Lists the classic moves of a piece in the exhaustive search's order, and holds the cells that each one fills.
#pragma once

#include <cellfall/tetris/detail/movegen/overlap.hpp>
#include <cellfall/tetris/drop.hpp>
#include <cellfall/tetris/field.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A move is a number that stands for a piece, its turns, and the position of its corner.
template <const rules& Rules, backend Backend>
class drop_table {
    using field = basic_field<Rules, Backend>;

public:
    using board = typename field::board;
    using move_list = fixed_array<std::uint32_t, 4 * Rules.width>;

    drop_table() : cells_(number(Rules.pieces.size(), 0, {})) {
        for (int which = 0; which < Rules.pieces.size(); ++which) {
            for (int turns = 0; const shape& form : Rules.pieces[static_cast<piece>(which)].shapes) {
                for (const point corner : board::all()) {
                    const location where{static_cast<piece>(which), static_cast<orientation>(turns),
                                         corner - form.corner};
                    if (field().fits(where)) cells_[number(which, turns, corner)] = field::cells_of(where);
                }
                ++turns;
            }
        }
    }

    /// Indexed by move.
    [[nodiscard]] const board* cells() const noexcept { return cells_.data(); }

    [[nodiscard]] static location as_location(std::uint32_t move) noexcept {
        const std::uint32_t column = move / unsigned{Rules.height};
        const std::uint32_t form = column / unsigned{Rules.width};
        const location origin{static_cast<piece>(form / 4), static_cast<orientation>(form % 4)};
        const point corner{static_cast<int>(column % unsigned{Rules.width}),
                           static_cast<int>(move % unsigned{Rules.height})};
        return origin.moved(corner - Rules.pieces.shape_of(origin).corner);
    }

    [[nodiscard]] static drop as_drop(std::uint32_t move) noexcept {
        const location where = as_location(move);
        return {static_cast<int>(where.orientation), where.center.x - Rules.spawn.x};
    }

    /// For each turn until one is blocked: no shift, then rightward until blocked, then leftward. Returns the count.
    int list(piece which, const board& filled, move_list& moves) const noexcept {
        int count = 0;
        dispatch<Rules.pieces.size()>(static_cast<int>(which),
                                      [&](auto index) { count = list_piece<index>(filled, moves); });
        return count;
    }

private:
    static constexpr std::uint32_t number(int which, int turns, point corner) noexcept {
        return static_cast<std::uint32_t>(((which * 4 + turns) * Rules.width + corner.x) * Rules.height + corner.y);
    }

    template <int Piece>
    CELLFALL_KERNEL int list_piece(const board& filled, move_list& moves) const noexcept {
        int count = 0;
        bool can_turn = true;
        unroll<Rules.pieces[piece{Piece}].shapes.size()>([&](auto turns) {
            constexpr shape form = Rules.pieces[piece{Piece}].shapes[turns];
            constexpr point start = Rules.spawn + form.corner;
            if constexpr (basic_field<Rules, scalar>().fits({piece{Piece}, orientation{turns()}, Rules.spawn})) {
                can_turn = can_turn && !filled.intersects(cells_[number(Piece, turns, start)]);
                if (!can_turn) return;
                const board inside = board::all().template shifted<point{1 - form.width, 1 - form.height}>();
                count = list_shifts<start>(overlapping<form>(filled) | ~inside, number(Piece, turns, {}), moves, count);
            } else {
                can_turn = false;
            }
        });
        return count;
    }

    template <point Start>
    CELLFALL_INLINE static int list_shifts(const board& blocked, std::uint32_t first, move_list& moves,
                                           int count) noexcept {
        const auto add = [&](int x) {
            // The piece stops just above the highest blocked position below it.
            const auto y = static_cast<int>(std::bit_width(blocked.column_bits(x) & low_bits(Start.y)));
            moves[count++] = first + number(0, 0, {x, y});
        };
        const std::uint64_t walls = blocked.row_bits(Start.y);
        bool open = true;
        unroll<Rules.width - Start.x>([&](auto i) {
            open = open && (walls >> (Start.x + i) & 1) == 0;
            if (open) add(Start.x + i);
        });
        open = true;
        unroll<Start.x>([&](auto i) {
            open = open && (walls >> (Start.x - 1 - i) & 1) == 0;
            if (open) add(Start.x - 1 - i);
        });
        return count;
    }

    std::vector<board> cells_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
