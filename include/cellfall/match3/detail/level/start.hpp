// Choosing colours for the start, and shuffling a dead board, so that neither makes a match.
#pragma once

#include <cellfall/core/regions.hpp>
#include <cellfall/match3/detail/state/counters.hpp>
#include <cellfall/match3/move.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// How often a start or a shuffle is tried afresh before it is given up.
inline constexpr int max_deals = 200;

/// Whether an item of this colour, in this cell, would be in a run of three.
inline bool in_run(const board& cells, point at, int color) noexcept {
    const auto same = [&](point other) {
        return cells.in_bounds(other) && cells[other].item && cells[other].item->color == color;
    };
    const auto run_along = [&](point step) {
        const bool before = same(at - step);
        const bool after = same(at + step);
        return (before && after) || (before && same(at - 2 * step)) || (after && same(at + 2 * step));
    };
    return color != no_color && (run_along(right) || run_along(up));
}

/// The cells that the level's own detectors match.
CELLFALL_NOINLINE inline cell_set detected_cells(const compiled_level& level, const board& cells) {
    cell_set all;
    for (const int detector : level.detectors) {
        for (const detected_match& found : level.known.detectors[static_cast<std::size_t>(detector)].find(cells))
            all |= found.cells;
    }
    return level.source.mode == mode::swap ? all & cells.area() : cell_set();
}

/// One weighted draw among the colours that make no run here. With none, there is no draw.
inline int draw_color(const context& with, const board& cells, point at) noexcept {
    const level& source = with.level.source;
    fixed_array<int, max_colors> weights{};
    int total = 0;
    for (int color = 0; color < with.level.colors; ++color) {
        if (source.mode == mode::swap && in_run(cells, at, color)) continue;
        total += weights[color] = source.weights.empty() ? 1 : source.weights[static_cast<std::size_t>(color)];
    }
    if (total == 0) return no_color;
    int color = 0;
    for (int draw = with.tally.random.below(total); (draw -= weights[color]) >= 0;) ++color;
    return color;
}

/// Colours the undecided items. A cell that can take no colour sends the random ones near it back to be drawn again.
inline bool decide_colors(const context& with, board& cells) {
    const cell_set random = cells.where(is_undecided);
    const auto redraw = [&](const cell_set& again) {
        (again & random).for_each([&](point at) { cells[at].item->color = no_color; });
        return again.intersects(random);
    };
    for (int pass = 0; pass < 100; ++pass) {
        cell_set again;
        for (const point at : with.level.order) {
            if (!is_undecided(cells[at])) continue;
            cells[at].item->color = draw_color(with, cells, at);
            if (is_undecided(cells[at])) again.set(at);
        }
        if (again.any()) {
            redraw(again | neighbors(again));
        } else if (with.level.detectors.empty() || !redraw(detected_cells(with.level, cells))) {
            return true;
        }
    }
    return false;
}

/// Deals the free items out afresh, so that none is in a match. Returns each one's move, or nothing if it failed.
CELLFALL_COLD inline std::vector<move> shuffle_items(const context& with, board& cells) {
    std::vector<move> moves;
    for (const point at : with.level.order) {
        if (cells[at].item && cells.is_open(at)) moves.push_back({at, at});
    }
    const auto exchange = [&](move& a, move& b) {
        std::swap(cells[a.to].item, cells[b.to].item);
        std::swap(a.from, b.from);
    };
    const auto any_of_first = [&](std::size_t count) -> move& {
        return moves[static_cast<std::size_t>(with.tally.random.below(static_cast<int>(count)))];
    };
    for (std::size_t count = moves.size(); count > 1; --count) exchange(moves[count - 1], any_of_first(count));
    if (with.level.source.mode == mode::tap) return moves;

    // An item that is in a match changes places with a random other, unless that would put the other in a run.
    for (int pass = 0; pass < 30; ++pass) {
        const cell_set detected = detected_cells(with.level, cells);
        bool clean = true;
        for (move& each : moves) {
            if (!detected.test(each.to) && !in_run(cells, each.to, cells[each.to].item->color)) continue;
            clean = false;
            move& other = any_of_first(moves.size());
            if (!in_run(cells, other.to, cells[each.to].item->color)) exchange(each, other);
        }
        if (clean) return moves;
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
