// The cells of a piece in one orientation.
#pragma once

#include <cellfall/core/bits.hpp>
#include <cellfall/core/fixed_vector.hpp>
#include <cellfall/core/point.hpp>
#include <cellfall/tetris/detail/rules/require.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Any cells within 8 x 8, placed around a centre. The centre need not be one of them.
struct shape {
    static constexpr int max_size = 8;
    using cell_list = fixed_vector<point, max_size * max_size>;

    std::uint64_t bits = 0; ///< Bit 8y + x is the cell x right of, and y above, the corner.
    point corner{};         ///< The bottom-left of the cells' bounding box, from the centre.
    int width = 0;
    int height = 0;

    /// From cells that are given from the centre.
    [[nodiscard]] static constexpr shape of(const cell_list& cells) noexcept {
        detail::require("a piece needs at least one cell", !cells.empty());
        shape made{.corner = cells[0]};
        for (const point each : cells) made.corner = {std::min(made.corner.x, each.x), std::min(made.corner.y, each.y)};
        for (const point from_center : cells) {
            const point offset = from_center - made.corner;
            detail::require("a piece must fit in 8 x 8 cells", offset.x < max_size && offset.y < max_size);
            made.bits |= std::uint64_t{1} << (max_size * offset.y + offset.x);
            made.width = std::max(made.width, offset.x + 1);
            made.height = std::max(made.height, offset.y + 1);
        }
        return made;
    }

    /// From rows joined by `/`, top first: `#` is a cell and `.` is none. `@` is a cell that is the centre, and `+` a
    /// centre that is empty. With neither, the centre is the middle of the top row, or just left of the middle.
    [[nodiscard]] static constexpr shape drawn(std::string_view drawing) noexcept {
        const auto columns = static_cast<int>(std::min(drawing.find('/'), drawing.size()));
        cell_list cells;
        std::optional<point> center;
        point cursor;
        for (const char c : drawing) {
            detail::require("a drawing is made of # . @ + and /",
                            std::string_view("#.@+/").find(c) != std::string_view::npos);
            detail::require("a drawing's rows must be equally long", (c == '/') == (cursor.x == columns));
            detail::require("a drawing has only one centre", !center || (c != '@' && c != '+'));
            if (c == '@' || c == '+') center = cursor;
            if (c == '@' || c == '#') cells.push_back(cursor);
            cursor = c == '/' ? point{0, cursor.y - 1} : cursor + right;
        }
        detail::require("a drawing's rows must be equally long", cursor.x == columns);
        for (point& cell : cells) cell = cell - center.value_or(point{(columns - 1) / 2, 0});
        return of(cells);
    }

    [[nodiscard]] constexpr int size() const noexcept { return count_bits(bits); }

    /// Cell i, from the centre. Cells are numbered from the bottom row up, each row from the left.
    [[nodiscard]] constexpr point cell(int i) const noexcept {
        const int bit = nth_set_bit(bits, i);
        return corner + point{bit % max_size, bit / max_size};
    }

    /// The cells, when the centre is at `center`.
    [[nodiscard]] constexpr cell_list cells(point center = {}) const noexcept {
        cell_list all;
        for (int i = 0; i < size(); ++i) all.push_back(center + cell(i));
        return all;
    }

    /// Row y of the bounding box, in which bit x is column x.
    [[nodiscard]] constexpr std::uint64_t row_bits(int y) const noexcept {
        return bits >> (max_size * y) & low_bits(max_size);
    }

    /// After a quarter turn clockwise about the centre.
    [[nodiscard]] constexpr shape turned() const noexcept {
        cell_list all = cells();
        for (point& each : all) each = {each.y, -each.x};
        return of(all);
    }

    friend constexpr bool operator==(const shape&, const shape&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
