// One cell of a level, in each of its grids.
#pragma once

#include "match3/level_file.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace match3_program {

class cell_editor {
public:
    cell_editor(level& source, point at)
        : level_(source), row_(source.grid.size() - 1 - static_cast<std::size_t>(at.y)),
          column_(static_cast<std::size_t>(at.x)) {}

    [[nodiscard]] char get(const grid& rows) const { return rows.empty() ? '.' : rows[row_][column_]; }
    [[nodiscard]] bool has_layers(const grid& rows) const { return get(rows) >= '1' && get(rows) <= '9'; }

    /// An overlay comes with its first letter, and goes with its last.
    void set(grid& rows, char letter) const {
        if (get(rows) == letter) return;
        if (rows.empty()) rows.assign(level_.grid.size(), std::string(level_.grid.front().size(), '.'));
        rows[row_][column_] = letter;
        const auto blank = [](const std::string& row) { return row.find_first_not_of('.') == std::string::npos; };
        if (&rows != &level_.grid && std::ranges::all_of(rows, blank)) rows.clear();
    }

    /// Writes the letter that follows the cell's in a cycle which starts with `.`.
    void step(grid& rows, std::string_view cycle) const {
        const char letter = get(rows);
        const auto* const now =
            std::ranges::find_if(cycle, [&](char each) { return terminal::same_letters({&each, 1}, {&letter, 1}); });
        const auto passed = static_cast<std::size_t>(now == cycle.end() ? 0 : now - cycle.begin());
        set(rows, cycle[(passed + 1) % cycle.size()]);
    }

    /// One layer is a letter of the main grid where that is possible. More go in the blocker's own.
    void add_layer(grid& rows, char letter) const {
        const char base = get(level_.grid);
        if (base == letter) set(level_.grid, '.');
        if (has_layers(rows) || (base != letter && base != '.')) {
            step(rows, ".123");
        } else if (base == letter) {
            set(rows, '2');
        } else {
            set(level_.grid, letter);
        }
    }

private:
    level& level_;
    std::size_t row_;
    std::size_t column_;
};

} // namespace match3_program
