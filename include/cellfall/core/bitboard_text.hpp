// Bitboards to and from text, top row first.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/detail/text.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI {
namespace detail {

/// Reads rows joined by `/` or newlines, the last of which is row 0. `_` and `.` are empty, and `-` alone is an
/// empty grid. Any other character goes to fill(cell, character), which says whether it knows it.
template <std::predicate<point, char> Fill>
result<> read_grid(std::string_view text, int width, int height, std::string_view filled_names, Fill fill) {
    const auto opened = open_text(text, "the grid");
    if (!opened) return opened.error();
    if (trim(*opened) == "-") return {};
    const auto rows = split(*opened, "/\r\n");
    const auto count = static_cast<int>(rows.size());
    if (count > height)
        return error{join("row ", height + 1), join("there are ", count, " rows, and room for ", height)};
    for (int y = count - 1; const std::string_view row : rows) {
        const auto refuse = [&](std::size_t x) {
            return error{join("row ", count - y, ", column ", x + 1),
                         join(quote_character(row, x), " is not a cell: use _ or . for empty, and ", filled_names,
                              " for filled")};
        };
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (static_cast<unsigned char>(row[x]) > 0x7F) return refuse(x); // its bytes would be miscounted as cells
        }
        if (std::ssize(row) != width)
            return error{join("row ", count - y), join(quote(row), " has ", row.size(), " cells, not ", width)};
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x] != '_' && row[x] != '.' && !fill(point{static_cast<int>(x), y}, row[x])) return refuse(x);
        }
        --y;
    }
    return {};
}

/// The lowest `rows` rows, with symbol(cell) for each cell.
template <std::invocable<point> Symbol>
std::string write_grid(int width, int rows, char separator, Symbol symbol) {
    std::string text;
    for (int y = rows - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) text += symbol(point{x, y});
        if (y > 0) text += separator;
    }
    return text;
}

} // namespace detail

/// Every row, on a line of its own: `#` for a set cell and `.` for the others.
template <any_bitboard Board>
[[nodiscard]] std::string to_text(const Board& board) {
    return detail::write_grid(Board::width, Board::height, '\n', [&](point at) { return board.test(at) ? '#' : '.'; });
}

/// Reads rows joined by `/` or newlines: `#` or `X` is set, `.` or `_` is not. Missing top rows are empty.
template <any_bitboard Board>
[[nodiscard]] result<Board> parse_bitboard(std::string_view text) {
    Board board;
    const auto read = detail::read_grid(text, Board::width, Board::height, "# or X", [&](point at, char c) {
        board.set(at);
        return c == '#' || detail::to_upper(c) == 'X';
    });
    if (!read) return read.error();
    return board;
}

}} // namespace cellfall::CELLFALL_ABI
