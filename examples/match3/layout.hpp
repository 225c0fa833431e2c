// Where the board, its cells and the side panel lie on the screen.
#pragma once

#include "terminal/screen.hpp"

#include <cellfall/core/point.hpp>

#include <algorithm>
#include <optional>

namespace match3_program {

/// A large cell is 4 x 2 characters, a quarter of which is the gap that it shares. A compact one is 2 x 1.
struct board_layout {
    int width = 0; ///< In cells.
    int height = 0;
    bool large = true;
    int left = 0; ///< On the canvas.
    int top = 0;

    [[nodiscard]] int columns() const { return large ? 4 * width + 1 : 2 * width; }
    [[nodiscard]] int lines() const { return large ? 2 * height + 1 : height; }

    [[nodiscard]] std::optional<cellfall::point> cell_at(int column, int line) const {
        column -= left + (large ? 1 : 0);
        line -= top + (large ? 1 : 0);
        const cellfall::point at{column / (large ? 4 : 2), height - 1 - line / (large ? 2 : 1)};
        if (column < 0 || line < 0 || at.x >= width || at.y < 0) return std::nullopt;
        return at;
    }

    /// The cell that an arrow key leads to, which at an edge is the same one. Nothing for any other input.
    [[nodiscard]] std::optional<cellfall::point> step(cellfall::point from, const terminal::input& pressed) const {
        using kind = terminal::input::kind;
        cellfall::point way;
        if (pressed.is(kind::left)) way = cellfall::left;
        if (pressed.is(kind::right)) way = cellfall::right;
        if (pressed.is(kind::up)) way = cellfall::up;
        if (pressed.is(kind::down)) way = cellfall::down;
        if (way == cellfall::point{}) return std::nullopt;
        return nearest(from + way);
    }

    [[nodiscard]] cellfall::point nearest(cellfall::point at) const {
        return {std::clamp(at.x, 0, width - 1), std::clamp(at.y, 0, height - 1)};
    }
};

/// A title line, the board with its axes and a panel to its right, and two lines for messages.
struct screen_layout {
    static constexpr int panel_width = 36;
    static constexpr int gap = 3; ///< Beside the board. The rows' numbers take two columns of it.
    static constexpr int other_lines = 3;

    board_layout cells;
    terminal::extent size;
    int panel = 0;     ///< Its first column.
    int axis_line = 0; ///< For the columns' numbers: under the board, or if that is full, where the title was.

    /// The cells are large if the window has room for that.
    screen_layout(int width, int height, terminal::extent window) : cells{width, height} {
        cells.large =
            cells.columns() + gap + panel_width <= window.columns && cells.lines() + other_lines <= window.lines;
        size.columns = std::max(size.columns, cells.columns() + gap + panel_width);
        size.lines = std::max(size.lines, cells.lines() + other_lines);
        panel = size.columns - panel_width;
        cells.left = 2 + (panel - gap - cells.columns()) / 2;
        const int spare = size.lines - other_lines - cells.lines();
        cells.top = 1 + std::max(spare - 1, 0) / 2;
        if (spare > 0) axis_line = cells.top + cells.lines();
    }

    [[nodiscard]] bool fits(terminal::extent window) const {
        return size.columns <= window.columns && size.lines <= window.lines;
    }
    [[nodiscard]] int message_line() const { return size.lines - 2; }
};

} // namespace match3_program
