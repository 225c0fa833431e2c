// The plain model's matches: runs, pictures and groups, and the legal moves that they give.
#pragma once

#include "board.hpp"

#include <cstdlib>

namespace plain {

inline points run_through(const array_board& cells, point at, point step) {
    const int color = cells.match_color(at);
    points run;
    if (color == no_color) return run;
    while (cells.match_color(at - step) == color) at = at - step;
    for (; cells.match_color(at) == color; at = at + step) run.push_back(at);
    return run;
}

/// The cells that are joined to one by cells that pass a test. That one comes first.
template <std::predicate<point> Test>
points joined_to(point at, Test test) {
    points group{at};
    for (std::size_t i = 0; i < group.size(); ++i) {
        for (const point step : sides) {
            if (const point next = group[i] + step; test(next) && !has(group, next)) group.push_back(next);
        }
    }
    return group;
}

inline points group_at(const array_board& cells, point at) {
    if (cells.match_color(at) == no_color) return {};
    return joined_to(at, [&](point next) { return cells.match_color(next) == cells.match_color(at); });
}

inline points placed(const figure& shape, point first) {
    points cells = shape.cells;
    for (point& at : cells) at = at + first;
    return cells;
}

inline bool of_one_color(const array_board& cells, const figure& shape, point first) {
    const int color = cells.match_color(first);
    return color != no_color &&
           std::ranges::all_of(shape.cells, [&](point at) { return cells.match_color(first + at) == color; });
}

/// Whether an item is in a run or a picture that matches, or in tap mode in a group that can be tapped.
inline bool in_match(const array_board& cells, point at) {
    if (cells.source.mode == mode::tap) return std::ssize(group_at(cells, at)) >= cells.source.min_group;
    if (run_through(cells, at, right).size() >= 3 || run_through(cells, at, up).size() >= 3) return true;
    return std::ranges::any_of(cells.book.figures, [&](const figure& shape) {
        return shape.alone &&
               std::ranges::any_of(shape.cells, [&](point part) { return of_one_color(cells, shape, at - part); });
    });
}

struct found_match {
    points cells;
    std::vector<points> runs{};
    bool pictured = false;
};

/// The whole runs of at least so many items that start among some cells.
inline std::vector<points> runs_among(const array_board& cells, const points& among, std::size_t least) {
    std::vector<points> runs;
    for (const point at : among) {
        for (const point step : {right, up}) {
            if (cells.match_color(at - step) == cells.match_color(at)) continue;
            if (points run = run_through(cells, at, step); run.size() >= least) runs.push_back(std::move(run));
        }
    }
    return runs;
}

/// Each run and each picture that is a match by itself, but for those that are spent.
inline std::vector<found_match> parts_of_matches(const array_board& cells) {
    std::vector<found_match> parts;
    for (const points& run : runs_among(cells, cells.sites.reading, 3)) parts.push_back({run, {run}});
    for (const figure& shape : cells.book.figures) {
        for (const point at : cells.sites.reading) {
            if (shape.alone && of_one_color(cells, shape, at)) parts.push_back({placed(shape, at), {}, true});
        }
    }
    std::erase_if(parts, [&](const found_match& part) {
        return std::ranges::all_of(part.cells, [&](point at) { return cells[at].item->spent; });
    });
    return parts;
}

/// In the column order of their first cells.
inline std::vector<found_match> find_matches(const array_board& cells) {
    std::vector<found_match> rest = parts_of_matches(cells);
    std::vector<found_match> matches;
    for (const point first : cells.sites.by_column) {
        found_match match{{first}};
        const auto touches = [&](const found_match& part) {
            return std::ranges::find_first_of(part.cells, match.cells) != part.cells.end();
        };
        for (auto part = std::ranges::find_if(rest, touches); part != rest.end();
             part = std::ranges::find_if(rest, touches)) {
            for (const point at : part->cells) {
                if (!has(match.cells, at)) match.cells.push_back(at);
            }
            match.runs.insert(match.runs.end(), part->runs.begin(), part->runs.end());
            match.pictured = match.pictured || part->pictured;
            rest.erase(part);
        }
        if (match.cells.size() > 1) matches.push_back(match);
    }
    return matches;
}

inline bool fires_on_tap(const array_board& cells, point at) {
    return cells.free_special(at) && (cells.source.mode == mode::tap || cells.special(at).fires_on.tap);
}

inline bool fires_on_swap(const array_board& cells, point at) {
    return cells.free_special(at) && cells.special(at).fires_on.swap;
}

/// It leaves the board as it was.
inline bool is_legal(array_board& cells, move played) {
    const auto [from, to] = played;
    if (from == to) return fires_on_tap(cells, to) || (cells.source.mode == mode::tap && in_match(cells, to));
    if (cells.source.mode == mode::tap || !has(sides, to - from) || cells.sites.wall(from, to)) return false;
    const auto swaps = [&](point at) { return cells.free_item(at) || cells.holds(at, &blocker_traits::swaps); };
    if (!swaps(from) || !swaps(to)) return false;
    if (cells.free_special(from) && cells.free_special(to)) return true;
    if (cells[from].item && cells[to].item && (fires_on_swap(cells, from) || fires_on_swap(cells, to))) return true;
    if (cells.match_color(from) == cells.match_color(to)) return false;
    cells.exchange(from, to);
    const bool matches = in_match(cells, from) || in_match(cells, to);
    cells.exchange(from, to);
    return matches;
}

/// Swaps upward, swaps to the right, and then taps, each in column order. A group is tapped at its first cell that
/// does not fire.
inline std::vector<move> legal_moves(array_board& cells) {
    std::vector<move> moves;
    for (const point step : {-cells.sites.below, cells.sites.beside}) {
        for (const point at : cells.sites.by_column) {
            if (is_legal(cells, {at, at + step})) moves.push_back({at, at + step});
        }
    }
    cell_set listed;
    for (const point at : cells.sites.by_column) {
        if (!fires_on_tap(cells, at)) {
            if (listed.test(at) || !is_legal(cells, {at})) continue;
            for (const point member : group_at(cells, at)) listed.set(member);
        }
        moves.push_back({at});
    }
    return moves;
}

} // namespace plain
