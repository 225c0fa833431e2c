// The `flow` strategy: `slide`, where each cell has its own direction and portals join distant cells.
#pragma once

#include <cellfall/match3/detail/level/frame.hpp>
#include <cellfall/match3/detail/level/read_grids.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A level's cells as a graph with no loops, which items follow downstream.
class flow_map {
public:
    /// `generators` is the level's own choice, if it made one.
    CELLFALL_COLD static result<flow_map> of(const level& source, const board& cells, frame view,
                                             const std::optional<cell_set>& generators) {
        flow_map map;
        map.width_ = cells.width();
        map.nodes_.resize(static_cast<std::size_t>(cells.width() * cells.height()));
        map.cells_ = cells.where([](const cell& each) { return !each.hole; });
        result<> made = map.read_directions(source, cells, view);
        if (made) made = map.read_portals(source);
        if (made) made = map.rank_cells(cells, view);
        if (!made) return made.error();
        map.find_ends(cells, generators);
        return map;
    }

    [[nodiscard]] const cell_set& generators() const noexcept { return generators_; }
    [[nodiscard]] const cell_set& exits() const noexcept { return exits_; }

    /// Where an item can go from a cell in one step, blockers aside: straight on or through its portal, or diagonally.
    [[nodiscard]] fixed_vector<point, 3> steps_from(point at) const noexcept {
        fixed_vector<point, 3> targets;
        if (cells_.test(node_at(at).next)) targets.push_back(node_at(at).next);
        for (const int side : {-1, 1}) {
            if (const auto target = diagonal(at, side)) targets.push_back(*target);
        }
        return targets;
    }

    void tick(fill_tick& fill, frame view) const {
        cell_set arrived;
        for (const point target : order_) {
            if (!fill.board().is_empty(target)) continue;
            for (const point source : node_at(target).sources) {
                if (node_at(source).portal ? fill.teleport(source, target) : fill.move(source, target))
                    arrived.set(target);
            }
        }
        for (auto first = order_.begin(); first != order_.end();) {
            const auto last =
                std::find_if(first, order_.end(), [&](point at) { return node_at(at).rank != node_at(*first).rank; });
            for (const int side : {-1, 1})
                std::for_each(first, last, [&](point at) { slide(fill, at, side, arrived); });
            first = last;
        }
        view.to_frame<cell_set>(generators_).for_each([&](point at) {
            fill.spawn(view.to_level(at), node_at(view.to_level(at)).way);
        });
    }

private:
    struct node {
        point way;  // the cell's direction
        point next; // where an item goes from here, which may be off the board
        bool portal = false;
        std::vector<point> sources; // the cells whose `next` this is, in reading order
        int rank = 0;               // higher than that of every cell downstream: a row's number, generalised
    };

    [[nodiscard]] const node& node_at(point at) const noexcept {
        return nodes_[static_cast<std::size_t>(at.y * width_ + at.x)];
    }
    [[nodiscard]] node& node_at(point at) noexcept { return nodes_[static_cast<std::size_t>(at.y * width_ + at.x)]; }

    /// Side -1 is down-left, as seen with the cell's direction pointing down.
    [[nodiscard]] std::optional<point> diagonal(point at, int side) const noexcept {
        const point way = node_at(at).way;
        const point target = at + way + side * point{-way.y, way.x};
        if (!cells_.test(target) || node_at(target).way != way) return std::nullopt;
        return target;
    }

    [[nodiscard]] bool sheltered(const board& cells, point at) const noexcept {
        return std::ranges::all_of(node_at(at).sources, [&](point source) {
            return !cells.is_open(source) ||
                   (!cells.token_at(source) && !generators_.test(source) && sheltered(cells, source));
        });
    }

    void slide(fill_tick& fill, point at, int side, cell_set& arrived) const {
        const board& cells = fill.board();
        const auto target = diagonal(at, side);
        if (!target || arrived.test(at) || !cells.is_empty(*target) || cells.is_empty(node_at(at).next)) return;
        const auto what = cells.token_at(at);
        if (!what || (exits_.test(at) && !what->item && cells.traits(what->blocker).hit_by.exit)) return;
        if (sheltered(cells, *target) && fill.move(at, *target)) arrived.set(*target);
    }

    result<> read_directions(const level& source, const board& cells, frame view) {
        for (node& each : nodes_) each.way = view.step(below);
        const result<> read = read_cells(cells, "flow", source.flow, "V^<>._#", [&](point at, char c) -> const char* {
            if (c == 'V' || c == '^') node_at(at).way = c == 'V' ? down : up;
            if (c == '<' || c == '>') node_at(at).way = c == '<' ? left : right;
            return nullptr;
        });
        for (const point at : cells_) node_at(at).next = at + node_at(at).way;
        return read;
    }

    result<> read_portals(const level& source) {
        for (int number = 1; const portal& each : source.portals) {
            const std::string place = join("portals, portal ", number++);
            for (const point end : {each.from, each.to}) {
                if (!cells_.test(end))
                    return error{place, join("the cell ", end, " is a hole, or is outside the grid")};
            }
            if (node_at(each.from).portal) return error{place, join("another portal already leaves from ", each.from)};
            node_at(each.from).portal = true;
            node_at(each.from).next = each.to;
        }
        return {};
    }

    /// Ranks a cell after all that are downstream of it. Returns a cell on a loop, if it meets one.
    std::optional<point> rank_from(point at, const board& cells, cell_set& entered, cell_set& ranked) {
        if (ranked.test(at)) return std::nullopt;
        if (entered.test(at)) return at;
        entered.set(at);
        node& here = node_at(at);
        while (cells.in_bounds(at + (here.rank + 1) * here.way)) ++here.rank;
        for (const point target : steps_from(at)) {
            if (const auto loop = rank_from(target, cells, entered, ranked)) return loop;
            here.rank = std::max(here.rank, node_at(target).rank + 1);
        }
        ranked.set(at);
        return std::nullopt;
    }

    result<> rank_cells(const board& cells, frame view) {
        cell_set entered;
        cell_set ranked;
        std::vector<std::vector<point>> by_rank;
        for (int i = 0; i < view.depth() * view.columns(); ++i) {
            const point at = view.to_level({view.depth() - 1 - i / view.columns(), i % view.columns()});
            if (!cells_.test(at)) continue;
            if (const auto loop = rank_from(at, cells, entered, ranked)) {
                return error{place_in("flow", cells.height(), *loop),
                             join("the directions and portals form a loop through the cell ", *loop)};
            }
            if (cells_.test(node_at(at).next)) node_at(node_at(at).next).sources.push_back(at);
            const auto rank = static_cast<std::size_t>(node_at(at).rank);
            by_rank.resize(std::max(by_rank.size(), rank + 1));
            by_rank[rank].push_back(at);
        }
        for (const std::vector<point>& row : by_rank) order_.insert(order_.end(), row.begin(), row.end());
        return {};
    }

    void find_ends(const board& cells, const std::optional<cell_set>& generators) {
        for (const point at : cells_) {
            const node& here = node_at(at);
            generators_.set(at, generators ? generators->test(at)
                                           : !cells.in_bounds(at - here.way) && here.sources.empty());
            bool last = !here.portal;
            for (point ahead = at + here.way; cells.in_bounds(ahead); ahead = ahead + here.way) {
                last = last && !(cells_.test(ahead) && (ahead == here.next || node_at(ahead).way == here.way));
            }
            exits_.set(at, last);
        }
    }

    int width_ = 0;
    std::vector<node> nodes_;
    std::vector<point> order_; // by rank, and then in reading order
    cell_set cells_;
    cell_set generators_;
    cell_set exits_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
