// The well: which cells are filled, and how one piece moves among them.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/tetris/detail/rules/stamps.hpp>
#include <cellfall/tetris/rules.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Everything outside the field is solid: the walls, the floor, and the space above the top row.
template <const rules& Rules, backend Backend = default_backend>
class basic_field {
    static_assert(Rules.width <= 64 && Rules.height <= 64, "a field is at most 64 x 64");
    static_assert(Rules.visible_height <= Rules.height, "a field's .visible_height is at most its .height");
    static_assert(!Rules.name.empty() && Rules.name.find_first_of(detail::blanks) == std::string_view::npos,
                  "a rule set's .name is one word");
    static_assert(detail::pieces_spawn_inside(Rules),
                  "a piece sticks out of the field at the spawn: if it has cells above its centre, "
                  "lower .spawn, or make .height more than .visible_height");

public:
    using board = bitboard<Rules.width, Rules.height, Backend>;

    constexpr basic_field() noexcept = default;
    constexpr explicit basic_field(const board& cells) noexcept : cells_(cells) {}

    [[nodiscard]] constexpr const board& cells() const noexcept { return cells_; }
    [[nodiscard]] constexpr bool solid(point cell) const noexcept {
        return !board::in_bounds(cell) || cells_.test(cell);
    }

    /// The cells that a piece covers. It must lie inside the field.
    [[nodiscard]] static constexpr board cells_of(const location& where) noexcept {
        CELLFALL_ASSERT(inside(where), "the piece is outside the field");
        const auto& pattern = detail::stamps<Rules>[static_cast<int>(where.piece)][static_cast<int>(where.orientation)];
        return pattern.template at<Backend>(where.center + Rules.pieces.shape_of(where).corner);
    }

    [[nodiscard]] constexpr bool fits(const location& where) const noexcept {
        return inside(where) && !cells_.intersects(cells_of(where));
    }

    /// Where a piece comes to rest if it falls straight down. One that does not fit stays where it is.
    [[nodiscard]] constexpr location dropped(const location& where) const noexcept {
        if (!inside(where)) return where;
        const shape& form = Rules.pieces.shape_of(where);
        const point corner = where.center + form.corner;
        std::uint64_t blocked = 0; // the heights of the corner at which some cell overlaps the stack
        for (std::uint64_t rest = form.bits; rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest);
            blocked |= cells_.column_bits(corner.x + bit % shape::max_size) >> (bit / shape::max_size);
        }
        const auto landing = static_cast<int>(std::bit_width(blocked & low_bits(corner.y + 1)));
        return where.moved(std::max(corner.y - landing, 0) * down);
    }

    /// A piece after a turn, with the spin that it would have if it locked there. Nothing if no kick fits.
    /// The kicks, half turns and spins are those of `variant`, which must have these rules' pieces.
    [[nodiscard]] constexpr std::optional<placement> turned(const location& from, turn way,
                                                            const rules& variant = Rules) const noexcept {
        if (way == turn::half && !variant.half_turns) return std::nullopt;
        const piece_definition& definition = Rules.pieces[from.piece];
        const auto facing = static_cast<int>(from.orientation);
        const auto next = static_cast<orientation>(detail::orientation_after(facing, way, definition.shapes.size()));
        const auto after = [&](kick tried) {
            return location{from.piece, next, from.center + point{tried.x, tried.y}};
        };
        const kick_list& kicks = variant.rotation.table_for(definition.letter)[facing][way];
        for (const kick attempt : kicks) {
            if (attempt.center_column_rule && blocked_in_center_column(after(kicks[0]))) break;
            if (fits(after(attempt))) return placement{after(attempt), spin_at(after(attempt), attempt, variant.spins)};
        }
        return std::nullopt;
    }

    /// Fills a piece's cells and removes the full rows. Returns how many there were.
    constexpr int lock(const location& where) noexcept {
        CELLFALL_ASSERT(fits(where), "the piece does not fit there");
        cells_ |= cells_of(where);
        return cells_.has_full_row() ? cells_.clear_full_rows() : 0;
    }

    friend constexpr bool operator==(const basic_field&, const basic_field&) = default;

private:
    static constexpr bool inside(const location& where) noexcept {
        if (!Rules.pieces.has(where)) return false;
        const shape& form = Rules.pieces.shape_of(where);
        return where.center.x >= -form.corner.x && where.center.x <= Rules.width - form.width - form.corner.x &&
               where.center.y >= -form.corner.y && where.center.y <= Rules.height - form.height - form.corner.y;
    }

    [[nodiscard]] constexpr bool blocked_in_center_column(const location& where) const noexcept {
        std::optional<point> first; // in reading order
        for (const point cell : Rules.pieces.cells(where)) {
            if (solid(cell) && (!first || cell.y > first->y)) first = cell;
        }
        return first && first->x == where.center.x;
    }

    [[nodiscard]] constexpr spin spin_at(const location& where, kick used, spin_rule rule) const noexcept {
        const detail::spin_test test = detail::spin_test_for(rule, Rules.pieces[where.piece].letter);
        const auto solid_corner = [&](int i) {
            return solid(where.center + detail::t_corner(where.orientation, i)) ? 1 : 0;
        };
        if (test.corners) {
            const int front = solid_corner(0) + solid_corner(1);
            if (front + solid_corner(2) + solid_corner(3) >= 3)
                return front == 2 || used.upgrades_spin ? spin::full : spin::mini;
        }
        const bool stuck =
            test.stuck && !fits(where.moved(left)) && !fits(where.moved(right)) && !fits(where.moved(up));
        return stuck ? spin::mini : spin::none;
    }

    board cells_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris

template <const cellfall::tetris::rules& Rules, cellfall::backend Backend>
struct std::hash<cellfall::tetris::basic_field<Rules, Backend>> {
    std::size_t operator()(const cellfall::tetris::basic_field<Rules, Backend>& field) const noexcept {
        return static_cast<std::size_t>(field.cells().hash());
    }
};
