// The plain model's layout: what never changes about a level's cells, such as their orders, streams, walls and exits.
#pragma once

#include <cellfall/match3.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

namespace plain {
using namespace cellfall;
using namespace cellfall::match3;

using points = std::vector<point>;

inline constexpr std::array<point, 4> sides{left, right, down, up};

template <std::ranges::range List, std::regular Value>
bool has(const List& list, const Value& value) {
    return std::ranges::find(list, value) != list.end();
}

template <std::ranges::random_access_range List>
auto& nth(List& list, int index) {
    return list.at(static_cast<std::size_t>(index));
}

inline point down_of(gravity pull) {
    if (pull == gravity::down || pull == gravity::up) return pull == gravity::down ? down : up;
    return pull == gravity::left ? left : right;
}

/// To the right of a direction, when that is seen as pointing down.
inline point right_of(point way) { return {-way.y, way.x}; }

/// A value for each cell. All the cells outside share one, which is for reading.
template <std::copyable Value>
class cell_array {
public:
    explicit cell_array(point size) : size_(size), values_(static_cast<std::size_t>(size.x * size.y + 1)) {}

    [[nodiscard]] bool inside(point at) const { return at.x >= 0 && at.x < size_.x && at.y >= 0 && at.y < size_.y; }
    Value& operator[](point at) { return values_[index_of(at)]; }
    const Value& operator[](point at) const { return values_[index_of(at)]; }

private:
    [[nodiscard]] std::size_t index_of(point at) const {
        return inside(at) ? static_cast<std::size_t>(at.y * size_.x + at.x) : values_.size() - 1;
    }

    point size_;
    std::vector<Value> values_;
};

struct site {
    bool hole = true;
    point way{};
    point next{-1, -1}; // where its item drops to
    points feeders{};   // the cells whose items drop to it, in reading order
    points walled{};    // its neighbours behind walls
    int rank = 0;
    int source = -1; // its place in the level's `sources`
    bool generator = false;
    bool exit = false;
    bool belt = false;
};

class layout {
public:
    point size;
    point below;
    point beside;
    std::vector<points> columns; // from the left, each from the bottom, as gravity has them
    points by_column;
    points reading;
    std::vector<points> ranks; // each in reading order

    explicit layout(const level& source)
        : size{static_cast<int>(source.grid[0].size()), static_cast<int>(source.grid.size())},
          below(down_of(source.gravity)), beside(right_of(below)), sites_(size) {
        order_cells();
        for (const point at : reading) sites_[at].hole = letter(source.grid, at) == '#';
        for (const cell_wall& each : source.walls) {
            sites_[each.one].walled.push_back(each.other);
            sites_[each.other].walled.push_back(each.one);
        }
        for (const points& belt : source.belts) {
            for (const point at : belt) sites_[at].belt = true;
        }
        lay_streams(source);
        rank_cells(source);
        find_generators(source);
        find_exits(source);
    }

    /// Everything outside is a hole.
    const site& operator[](point at) const { return sites_[at]; }
    [[nodiscard]] bool inside(point at) const { return sites_.inside(at); }
    [[nodiscard]] bool wall(point one, point other) const { return has(sites_[one].walled, other); }
    [[nodiscard]] int height_of(point at) const { return -(at.x * below.x + at.y * below.y); }
    [[nodiscard]] int column_of(point at) const { return at.x * beside.x + at.y * beside.y; }

    [[nodiscard]] points in_column_order(points cells) const {
        std::ranges::sort(cells, {}, [&](point at) { return std::pair{column_of(at), height_of(at)}; });
        return cells;
    }

    /// Where an item could slide to: -1 is to the left of its direction, and 1 to the right.
    [[nodiscard]] std::optional<point> diagonal(point from, int side) const {
        const point way = sites_[from].way;
        const point target = from + way + side * right_of(way);
        const auto free_by = [&](point corner) { return !wall(from, corner) && !wall(corner, target); };
        if (sites_[target].hole || sites_[target].way != way) return std::nullopt;
        return free_by(from + way) || free_by(target - way) ? std::optional(target) : std::nullopt;
    }

    [[nodiscard]] points steps_from(point at) const {
        points targets{sites_[at].next, diagonal(at, -1).value_or(point{-1, -1}),
                       diagonal(at, 1).value_or(point{-1, -1})};
        std::erase_if(targets, [&](point target) { return sites_[target].hole; });
        return targets;
    }

private:
    [[nodiscard]] char letter(const grid& rows, point at) const {
        return rows.empty() ? '.' : nth(nth(rows, size.y - 1 - at.y), at.x);
    }

    void order_cells() {
        const point corner{below.x > 0 || beside.x < 0 ? size.x - 1 : 0, below.y > 0 || beside.y < 0 ? size.y - 1 : 0};
        for (point foot = corner; inside(foot); foot = foot + beside) {
            columns.emplace_back();
            for (point at = foot; inside(at); at = at - below) columns.back().push_back(at);
            by_column.insert(by_column.end(), columns.back().begin(), columns.back().end());
        }
        for (std::size_t row = columns[0].size(); row-- > 0;) {
            for (const points& column : columns) reading.push_back(column[row]);
        }
    }

    void lay_streams(const level& source) {
        const std::string arrows = "v^<>";
        const bool flows = source.fill == "flow";
        for (const point at : reading) {
            site& here = sites_[at];
            const std::size_t arrow = flows ? arrows.find(letter(source.flow, at)) : std::string::npos;
            here.way = arrow == std::string::npos ? below : points{down, up, left, right}[arrow];
            if (!wall(at, at + here.way)) here.next = at + here.way;
            for (const portal& each : source.portals) {
                if (flows && each.from == at) here.next = each.to;
            }
            if (!here.hole && !sites_[here.next].hole) sites_[here.next].feeders.push_back(at);
        }
    }

    /// A cell's rank is its row, counted against its direction, and is above that of all that it leads to.
    void rank_cells(const level& source) {
        for (const point at : reading) {
            while (inside(at + (sites_[at].rank + 1) * sites_[at].way)) ++sites_[at].rank;
        }
        for (bool raised = source.fill == "flow"; raised;) {
            raised = false;
            for (const point at : by_column) {
                for (const point target : sites_[at].hole ? points{} : steps_from(at)) {
                    raised = raised || sites_[at].rank <= sites_[target].rank;
                    sites_[at].rank = std::max(sites_[at].rank, sites_[target].rank + 1);
                }
            }
        }
        for (const point at : reading) {
            const auto rank = static_cast<std::size_t>(sites_[at].rank);
            ranks.resize(std::max(ranks.size(), rank + 1));
            if (!sites_[at].hole) ranks[rank].push_back(at);
        }
    }

    void find_generators(const level& source) {
        for (const point at : reading) {
            site& here = sites_[at];
            const char mark = letter(source.generators, at);
            for (int i = 0; i < std::ssize(source.sources); ++i) {
                if (nth(source.sources, i).letter == mark) here.source = i;
            }
            here.generator = source.generators.empty() ? !inside(at - here.way) && here.feeders.empty() : mark != '.';
        }
    }

    void find_exits(const level& source) {
        for (const point at : reading) {
            site& here = sites_[at];
            here.exit = source.fill != "flow" || !has(source.portals | std::views::transform(&portal::from), at);
            for (point ahead = at + here.way; inside(ahead); ahead = ahead + here.way) {
                if (!sites_[ahead].hole && (ahead == at + here.way || sites_[ahead].way == here.way)) here.exit = false;
            }
            if (!source.exits.empty()) here.exit = letter(source.exits, at) == 'E';
        }
    }

    cell_array<site> sites_;
};

} // namespace plain
