// A fumen's page as digits: the changes to its field, and then its piece, flags and comment.
#pragma once

#include <cellfall/tetris/detail/text/fumen_digits.hpp>
#include <cellfall/tetris/fumen_page.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// 24 rows of letters from the top, the last of which is the garbage row.
inline constexpr int fumen_cells = 240;
inline constexpr std::string_view fumen_letters = "_ILOZTJSX";

/// Version 110 lacks the two highest rows, and is otherwise the same.
inline constexpr int old_fumen_cells = 220;

constexpr std::size_t fumen_index(point cell) noexcept { return static_cast<std::size_t>((22 - cell.y) * 10 + cell.x); }
constexpr point fumen_cell(int index) noexcept { return {index % 10, 22 - index / 10}; }

/// Fumen turns the other way, starting from south. The mapping is its own inverse.
constexpr int fumen_rotation(int facing) noexcept { return (6 - facing) % 4; }

/// From the cell that fumen stores to the piece's centre.
constexpr point fumen_offset(piece which, orientation facing) noexcept {
    using enum orientation;
    if (which == piece::o)
        return {facing == south || facing == west ? 1 : 0, facing == north || facing == west ? -1 : 0};
    if (which == piece::i) return {facing == south ? 1 : 0, facing == west ? -1 : 0};
    if ((which == piece::s || which == piece::z) && facing == north) return down;
    if (which == piece::s && facing == east) return left;
    return which == piece::z && facing == west ? right : point{};
}

inline bool inside_fumen(const location& where) noexcept {
    return basic_field<guideline>().fits(where) &&
           where.center.y + tetrominoes.shape_of(where).corner.y + tetrominoes.shape_of(where).height <= 23;
}

/// The cells that the next page's are told as changes from.
inline std::string cells_after(std::string cells, const fumen_page& page) {
    if (!page.lock) return cells;
    for (const point cell : page.piece ? tetrominoes.cells(*page.piece) : shape::cell_list{})
        cells[fumen_index(cell)] = tetrominoes[page.piece->piece].letter;
    for (std::size_t row = 0; row < 230; row += 10) {
        if (cells.find('_', row) >= row + 10) cells.erase(row, 10).insert(0, 10, '_');
    }
    if (page.rise) cells.erase(0, 10).append(10, '_');
    for (int row = 0; page.mirror && row < 230; row += 10) std::reverse(cells.begin() + row, cells.begin() + row + 10);
    return cells;
}

/// The version has `size` cells. Returns how many later pages have no field of their own.
inline int read_changes(digit_reader& reader, int size, std::string& cells) {
    const auto first = static_cast<std::size_t>(fumen_cells - size);
    cells.replace(0, first, first, '_');
    for (std::size_t index = first; index < fumen_cells && !reader.failure();) {
        const int run = reader.read(2);
        if (run == 9 * size - 1 && index == first) return reader.read(1);
        for (int i = 0; i <= run % size; ++i, ++index) {
            if (index == fumen_cells) return reader.fail("the field has too many cells");
            const int letter = static_cast<int>(fumen_letters.find(cells[index])) + run / size - 8;
            if (letter < 0 || letter > 8) return reader.fail("a cell has no such colour");
            cells[index] = fumen_letters[static_cast<std::size_t>(letter)];
        }
    }
    return 0;
}

/// The page arrives with the comment that the last one leaves it.
inline void read_action(digit_reader& reader, int size, bool first, fumen_page& page) {
    const int action = reader.read(3);
    const int flags = action / (32 * size);
    if (const auto which = tetrominoes.find(fumen_letters[static_cast<std::size_t>(action % 8)])) {
        const auto facing = static_cast<orientation>(fumen_rotation(action / 8 % 4));
        const point stored = fumen_cell(fumen_cells - size + action / 32 % size);
        page.piece = location{*which, facing, stored + fumen_offset(*which, facing)};
        if (!inside_fumen(*page.piece)) reader.fail("the piece lies outside the field");
    }
    page.rise = (flags & 1) != 0;
    page.mirror = (flags & 2) != 0;
    if (((flags & 4) != 0) != first) page.guideline_colors = !first;
    page.lock = (flags & 16) == 0;
    if ((flags & 8) != 0) page.comment = read_comment(reader);
}

inline void write_changes(std::string& code, std::string_view before, std::string_view after) {
    const auto change = [&](std::size_t i) {
        return after[i] == before[i]
                   ? 8
                   : static_cast<int>(8 + fumen_letters.find(after[i]) - fumen_letters.find(before[i]));
    };
    for (std::size_t first = 0, end = 0; first < fumen_cells; first = end) {
        while (end < fumen_cells && change(end) == change(first)) ++end;
        write_digits(code, change(first) * fumen_cells + static_cast<int>(end - first) - 1, 2);
    }
}

inline void write_action(std::string& code, const fumen_page& page, bool first, bool new_comment) {
    int action = (page.rise ? 1 : 0) | (page.mirror ? 2 : 0) | (page.guideline_colors.value_or(first) ? 4 : 0) |
                 (new_comment ? 8 : 0) | (page.lock ? 0 : 16);
    action *= 32 * fumen_cells;
    if (page.piece) {
        const auto [which, facing, center] = *page.piece;
        action += static_cast<int>(fumen_index(center - fumen_offset(which, facing)) * 32 +
                                   fumen_letters.find(tetrominoes[which].letter));
        action += fumen_rotation(static_cast<int>(facing)) * 8;
    }
    write_digits(code, action, 3);
    if (new_comment) write_comment(code, escape(page.comment));
}

inline result<std::string> cells_of(const fumen_page& page) {
    if (page.field.field().cells().used_height() > 23) return error{"", "the field is higher than a fumen's 23 rows"};
    if (page.piece && !inside_fumen(*page.piece)) return error{"", "the piece lies outside a fumen's 23 rows"};
    if (page.garbage_row.size() != 10 || page.garbage_row.find_first_not_of(fumen_letters) != std::string::npos) {
        return error{"", join("the garbage row must be ten of ", fumen_letters)};
    }
    if (escape(page.comment).size() > max_comment_length)
        return error{"", "the comment is longer than 4,095 characters when escaped"};
    std::string cells(230, '_');
    for (const point cell : page.field.field().cells()) {
        const auto which = page.field.piece_at(cell);
        cells[fumen_index(cell)] = which ? tetrominoes[*which].letter : 'X';
    }
    return cells + page.garbage_row;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
