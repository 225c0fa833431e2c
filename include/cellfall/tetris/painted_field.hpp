// A field that remembers which piece filled each cell, and its text form.
#pragma once

#include <cellfall/core/bitboard_text.hpp>
#include <cellfall/tetris/field.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// For games and drawing. Searches use the plain field inside, which is far smaller.
template <const rules& Rules, backend Backend = default_backend>
class basic_painted_field {
public:
    using field_type = basic_field<Rules, Backend>;

    constexpr basic_painted_field() noexcept = default;

    /// Every filled cell is garbage.
    constexpr explicit basic_painted_field(const field_type& plain) noexcept : field_(plain) {}

    [[nodiscard]] constexpr const field_type& field() const noexcept { return field_; }
    [[nodiscard]] constexpr bool filled(point cell) const noexcept { return field_.cells().test(cell); }

    /// Nothing for an empty cell, or for garbage.
    [[nodiscard]] constexpr std::optional<piece> piece_at(point cell) const noexcept {
        if (!board::in_bounds(cell) || paint_[cell.y][cell.x] == 0) return std::nullopt;
        return static_cast<piece>(paint_[cell.y][cell.x] - 1);
    }

    /// Fills one cell, as part of a piece or as garbage.
    constexpr void fill(point cell, std::optional<piece> which = std::nullopt) noexcept {
        field_ = field_type(field_.cells() | board::cell(cell));
        paint_[cell.y][cell.x] = static_cast<std::uint8_t>(which ? static_cast<int>(*which) + 1 : 0);
    }

    /// Fills a piece's cells, and leaves any full rows in place.
    constexpr void fill(const location& where) noexcept {
        for (const point cell : Rules.pieces.cells(where)) fill(cell, where.piece);
    }

    /// Bit y is set if row y is full.
    [[nodiscard]] constexpr std::uint64_t full_row_bits() const noexcept {
        return field_.cells().full_rows().column_bits(0);
    }

    /// Bit y is set if row y holds any garbage.
    [[nodiscard]] constexpr std::uint64_t garbage_row_bits() const noexcept {
        std::uint64_t rows = 0;
        for (const point cell : field_.cells()) rows |= std::uint64_t{paint_[cell.y][cell.x] == 0} << cell.y;
        return rows;
    }

    /// Removes the full rows, moving the others down, and returns how many there were.
    constexpr int clear_full_rows() noexcept {
        const std::uint64_t full = full_row_bits();
        for (int y = Rules.height - 1; y >= 0; --y) {
            if ((full >> y & 1) == 0) continue;
            std::copy(paint_.begin() + y + 1, paint_.end(), paint_.begin() + y);
            paint_[Rules.height - 1] = {};
        }
        board cells = field_.cells();
        const int cleared = cells.clear_full_rows();
        field_ = field_type(cells);
        return cleared;
    }

    /// Pushes a row of garbage in from below. Returns false if that pushed cells out of the top.
    constexpr bool raise(int hole) noexcept {
        const bool had_room = !field_.cells().intersects(board::row(Rules.height - 1));
        field_ = field_type(field_.cells().template shifted<up>() | (board::row(0) ^ board::cell({hole, 0})));
        std::copy_backward(paint_.begin(), paint_.end() - 1, paint_.end());
        paint_[0] = {};
        return had_room;
    }

    friend constexpr bool operator==(const basic_painted_field&, const basic_painted_field&) = default;

private:
    using board = typename field_type::board;

    field_type field_;
    fixed_array<fixed_array<std::uint8_t, Rules.width>, Rules.height> paint_{}; // the piece's number plus 1, or 0
};

/// Reads rows from top to bottom, joined by `/` or newlines: `_` or `.` is empty, `X` or `#` is garbage, and a piece's
/// letter is that piece's cell. Where a piece is named X, only `#` is garbage. Missing top rows are empty, and `-` is
/// the empty field.
template <const rules& Rules, backend Backend = default_backend>
[[nodiscard]] result<basic_painted_field<Rules, Backend>> parse_field(std::string_view text) {
    basic_painted_field<Rules, Backend> parsed;
    const auto read =
        detail::read_grid(text, Rules.width, Rules.height, "X, # or a piece's letter", [&](point cell, char c) {
            const bool garbage = c == '#' || detail::to_upper(c) == 'X';
            parsed.fill(cell, Rules.pieces.find(c));
            return garbage || Rules.pieces.find(c);
        });
    if (!read) return read.error();
    return parsed;
}

/// The form that `parse_field` reads, without the empty rows on top.
template <const rules& Rules, backend Backend>
[[nodiscard]] std::string to_text(const basic_painted_field<Rules, Backend>& stack, char separator = '/') {
    if (stack.field().cells().none()) return "-";
    return detail::write_grid(Rules.width, stack.field().cells().used_height(), separator, [&](point cell) {
        if (const auto which = stack.piece_at(cell)) return Rules.pieces[*which].letter;
        if (!stack.filled(cell)) return '_';
        return Rules.pieces.find('X') ? '#' : 'X';
    });
}

/// Every filled cell is written as garbage.
template <const rules& Rules, backend Backend>
[[nodiscard]] std::string to_text(const basic_field<Rules, Backend>& plain, char separator = '/') {
    return to_text(basic_painted_field<Rules, Backend>(plain), separator);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
