// Where things go under `slide` and `flow`: each cell has a direction, walls bar the way, and portals join distant
// cells.
#pragma once

#include <cellfall/match3/detail/level/frame.hpp>
#include <cellfall/match3/detail/level/lookup.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// In the engine's frame, as is all else here.
class wall_map {
public:
    void add(point one, point other) noexcept { (one.x == other.x ? rightward_ : above_).set(std::min(one, other)); }

    [[nodiscard]] bool any() const noexcept { return above_.any() || rightward_.any(); }

    /// For a step to any of the eight neighbours. A diagonal one needs either way round its corner.
    [[nodiscard]] CELLFALL_NOINLINE bool bars(point from, point to) const noexcept {
        if (from.x == to.x || from.y == to.y) return (from.x == to.x ? rightward_ : above_).test(std::min(from, to));
        const point one{from.x, to.y};
        const point other{to.x, from.y};
        return (bars(from, one) || bars(one, to)) && (bars(from, other) || bars(other, to));
    }

    /// For a straight or diagonal line of any length.
    [[nodiscard]] CELLFALL_COLD bool bars_line(point from, point to) const noexcept {
        const point way = to - from;
        if (way.x != 0 && way.y != 0 && std::abs(way.x) != std::abs(way.y)) return false;
        const point step{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
        for (point at = from; at != to; at = at + step) {
            if (bars(at, at + step)) return true;
        }
        return false;
    }

private:
    cell_set above_;
    cell_set rightward_;
};

/// The diagonal step of a thing that goes one way. Side 0 is down-left, as seen with that way pointing down.
constexpr point diagonal_of(point way, int side) noexcept { return way + (2 * side - 1) * point{way.y, -way.x}; }

/// A level's cells as a graph with no loops, which things follow downstream.
struct flow_map {
    struct node {
        point way = below;
        std::optional<point> next{}; // straight on, or through its portal
        bool portal = false;
        fixed_array<bool, 2> slides{}; // by side
        int precedence = 0;            // how many others that lead to its `next` come before it in reading order
        int sources = 0;
        int rank = 0; // higher than that of every cell downstream: a row's number, generalised
    };

    heap_list<node> nodes; // by column, and then by height
    point size;
    cell_set cells;
    cell_set generators;
    cell_set exits;

    [[nodiscard]] const node& at(point cell) const noexcept { return entry(nodes, cell.y * size.x + cell.x); }
    [[nodiscard]] node& at(point cell) noexcept { return entry(nodes, cell.y * size.x + cell.x); }

    /// Things move in the order of these keys: downstream first, then by side, and then in reading order.
    [[nodiscard]] int turn_of(point cell, int side) const noexcept {
        return (at(cell).rank * 2 + side) * max_side * max_side + reading_place(cell);
    }

    /// The diagonal step whose turn that is.
    [[nodiscard]] move slide_in(int turn) const noexcept {
        constexpr int places = max_side * max_side;
        const point from = cell_read_at(turn & (places - 1));
        return {from, from + diagonal_of(at(from).way, (turn & places) != 0 ? 1 : 0)};
    }

    /// Where a thing can go from a cell in one step, blockers aside.
    [[nodiscard]] CELLFALL_COLD fixed_vector<point, 3> steps_from(point cell) const noexcept {
        fixed_vector<point, 3> targets;
        if (at(cell).next) targets.push_back(*at(cell).next);
        for (int side = 0; side < 2; ++side) {
            if (at(cell).slides[side]) targets.push_back(cell + diagonal_of(at(cell).way, side));
        }
        return targets;
    }

    /// Once the ways and the portals are set, works out the rest. Returns a cell on a loop, if there is one.
    CELLFALL_COLD std::optional<point> connect(const wall_map& walls) {
        for (const point cell : cells) link(cell, walls);
        cell_set entered;
        cell_set ranked;
        for (int i = 0; i < size.x * size.y; ++i) {
            const point cell{size.x - 1 - i / size.y, i % size.y};
            if (!cells.test(cell)) continue;
            if (const auto loop = rank_from(cell, entered, ranked)) return loop;
            if (at(cell).next) at(cell).precedence = at(*at(cell).next).sources++;
        }
        for (const point cell : cells) {
            generators.set(cell, !in_bounds(cell - at(cell).way) && at(cell).sources == 0);
            exits.set(cell, is_last(cell));
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool in_bounds(point cell) const noexcept {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    }

    CELLFALL_COLD void link(point cell, const wall_map& walls) noexcept {
        node& here = at(cell);
        const auto reaches = [&](point target) { return cells.test(target) && !walls.bars(cell, target); };
        if (!here.portal && reaches(cell + here.way)) here.next = cell + here.way;
        for (int side = 0; side < 2; ++side) {
            const point target = cell + diagonal_of(here.way, side);
            here.slides[side] = reaches(target) && at(target).way == here.way;
        }
    }

    /// Ranks a cell after all that are downstream of it.
    CELLFALL_COLD std::optional<point> rank_from(point cell, cell_set& entered, cell_set& ranked) {
        if (ranked.test(cell)) return std::nullopt;
        if (entered.test(cell)) return cell;
        entered.set(cell);
        node& here = at(cell);
        while (in_bounds(cell + (here.rank + 1) * here.way)) ++here.rank;
        for (const point target : steps_from(cell)) {
            if (const auto loop = rank_from(target, entered, ranked)) return loop;
            here.rank = std::max(here.rank, at(target).rank + 1);
        }
        ranked.set(cell);
        return std::nullopt;
    }

    [[nodiscard]] CELLFALL_COLD bool is_last(point cell) const noexcept {
        const point way = at(cell).way;
        for (point ahead = cell + way; in_bounds(ahead); ahead = ahead + way) {
            if (cells.test(ahead) && (ahead == cell + way || at(ahead).way == way)) return false;
        }
        return !at(cell).portal;
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
