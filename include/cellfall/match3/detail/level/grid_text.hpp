// The rows of a bare grid, from text that was typed, or that a spreadsheet saved with something between the cells.
#pragma once

#include <cellfall/match3/board.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr std::string_view row_ends = "/\r\n";

/// Undoes what word processors do to a grid: an ellipsis is three dots, and a no-break space is a space.
inline std::string as_typed(std::string_view text) {
    constexpr std::string_view ellipsis = "\xE2\x80\xA6";
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string typed;
    while (!text.empty()) {
        if (text.starts_with(ellipsis)) {
            typed += "...";
            text.remove_prefix(ellipsis.size());
        } else if (text.starts_with(no_break_space)) {
            typed += ' ';
            text.remove_prefix(no_break_space.size());
        } else {
            typed += text[0];
            text.remove_prefix(1);
        }
    }
    return typed;
}

/// Both .xlsx and .ods files are zip archives.
constexpr bool is_workbook(std::string_view text) noexcept { return text.starts_with("PK\x03\x04"); }

/// What stands between the cells, or 0 if nothing does. Blanks around a row are only its margins.
inline char separator_of(std::string_view text) {
    constexpr std::string_view marks = ";,\t \""; // one that comes earlier may have the later ones in its cells
    std::size_t first = std::string_view::npos;
    for (const std::string_view row : split(text, row_ends)) {
        for (const char c : row) first = std::min(first, marks.find(c));
    }
    if (first == std::string_view::npos) return 0;
    return marks[first] == '"' ? ',' : marks[first];
}

/// Goes through a sheet's cells in reading order. Rows and columns count from 1, as the spreadsheet's do.
class sheet_cursor {
public:
    sheet_cursor(std::string_view sheet, char separator) noexcept : rest_(sheet), separator_(separator) {
        // Only a sheet on one line has slashes between its rows. In any other, one is part of a date or a word.
        if (trim(sheet).find_first_of("\r\n") != std::string_view::npos) row_ends_ = "\r\n";
    }

    /// Returns false after the last cell. A blank line has none.
    bool advance() {
        while (row_done_) {
            if (rest_.empty()) return false;
            start_row();
        }
        std::size_t end = 0;
        for (bool quoted = false; end < line_.size() && (quoted || line_[end] != separator_); ++end)
            quoted = quoted != (line_[end] == '"');
        text = trim(line_.substr(0, end));
        if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
            text = trim(text.substr(1, text.size() - 2));
        ++column;
        row_done_ = end == line_.size();
        if (!row_done_) line_.remove_prefix(end + 1);
        if (separator_ == ' ') line_ = trim(line_);
        return true;
    }

    [[nodiscard]] bool ends_row() const noexcept { return row_done_; }

    int row = 0;
    int column = 0;
    std::string_view text; ///< Without its quotes and margins.

private:
    void start_row() {
        line_ = rest_.substr(0, rest_.find_first_of(row_ends_));
        rest_.remove_prefix(line_.size());
        if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        if (separator_ != '\t') line_ = trim(line_);
        row_done_ = line_.find_first_not_of(' ') == std::string_view::npos || line_ == join("sep=", separator_);
        column = 0;
        ++row;
    }

    std::string_view rest_;
    std::string_view line_;
    std::string_view row_ends_ = row_ends;
    char separator_;
    bool row_done_ = true;
};

/// One letter, or a digit that a number format has given decimals.
constexpr bool is_one_cell(std::string_view text) noexcept {
    return text.size() == 1 || (text.size() > 2 && is_digit(text[0]) && (text[1] == '.' || text[1] == ',') &&
                                text.find_first_not_of('0', 2) == std::string_view::npos);
}

/// The smallest rectangle around the cells that hold something. All are 0 if none does.
struct used_range {
    int top = 0;
    int bottom = 0;
    int first = 0; ///< Of the columns.
    int last = 0;
};

inline used_range used_range_of(std::string_view text, char separator) {
    used_range used;
    for (sheet_cursor cell(text, separator); cell.advance();) {
        if (cell.text.empty()) continue;
        if (used.top == 0) used = {.top = cell.row, .first = cell.column};
        used = {used.top, cell.row, std::min(used.first, cell.column), std::max(used.last, cell.column)};
    }
    return used;
}

/// The grid is the sheet's used range. If that is one column, each of its cells is a whole row.
inline result<> read_sheet(std::string_view text, char separator, grid& rows) {
    const auto [top, bottom, first, last] = used_range_of(text, separator);
    constexpr std::string_view empty = "is empty: write . for a random item, _ for no item or # for a hole";
    const std::string_view too_long = separator == ' ' ? "put spaces between all cells or none, and add no title"
                                                       : "give each cell a column, and add no title, heading or note";
    for (sheet_cursor cell(text, separator); cell.advance() && cell.row <= bottom;) {
        if (cell.row < top) continue;
        const auto refuse = [&](int column, std::string_view cause) {
            return error{join("row ", cell.row, ", column ", column), std::string(cause)};
        };
        if (cell.column >= first && cell.column <= last) {
            if (cell.text.empty()) return refuse(cell.column, empty);
            if (cell.text.starts_with('"')) return refuse(cell.column, "has a quote that does not end with the cell");
            if (first < last && !is_one_cell(cell.text))
                return refuse(cell.column, join(quote(cell.text), " is not one letter: ", too_long));
            if (cell.column == first) rows.emplace_back();
            rows.back() += first < last ? cell.text.substr(0, 1) : cell.text;
        }
        if (cell.ends_row() && cell.column < last) return refuse(std::max(cell.column + 1, first), empty);
    }
    return {};
}

inline result<> read_grid_text(std::string_view saved, grid& rows) {
    if (is_workbook(saved)) return error{"the level", "is a workbook or a zip archive; save the sheet as CSV"};
    const std::string text = as_typed(saved);
    if (const char separator = separator_of(text); separator != 0) return read_sheet(text, separator, rows);
    for (const std::string_view row : split(text, row_ends)) rows.emplace_back(row);
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
