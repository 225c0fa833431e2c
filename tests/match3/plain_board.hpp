// The plain model's board: an array of cells, and the fill strategies as the rules word them.
#pragma once

#include <cellfall/match3.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace plain {
using namespace cellfall;
using namespace cellfall::match3;

using points = std::vector<point>;

inline bool has(const points& list, point at) { return std::ranges::find(list, at) != list.end(); }

inline point down_of(gravity pull) {
    if (pull == gravity::down || pull == gravity::up) return pull == gravity::down ? down : up;
    return pull == gravity::left ? left : right;
}

/// To the right of a direction, when that is seen as pointing down.
inline point right_of(point way) { return {-way.y, way.x}; }

struct square {
    bool hole = true;
    std::optional<item> piece{};
    bool collectible = false;
    int ice = 0;
    int stone = 0;
    int jelly = 0;
    bool spent = false; // its item has matched, and stayed put

    point way{};
    point next{};
    points sources{};
    int rank = 0;
    bool generator = false;
    bool exit = false;

    bool matched = false; // in this wave
    bool blasted = false;
    bool arrived = false; // in this tick

    [[nodiscard]] bool open() const { return !hole && ice == 0 && stone == 0; }
    [[nodiscard]] bool occupied() const { return piece || collectible; }
    [[nodiscard]] bool empty() const { return open() && !occupied(); }
    [[nodiscard]] bool loose() const { return open() && occupied(); }
    [[nodiscard]] int color() const { return piece ? piece->color : no_color; }
    [[nodiscard]] item_kind kind() const { return piece ? piece->kind : item_kind::plain; }
    [[nodiscard]] bool special() const { return kind() != item_kind::plain; }
    [[nodiscard]] bool cleared() const { return piece && (matched || blasted) && ice <= 1; }
};

class array_board {
public:
    point below;
    point beside;
    std::vector<points> columns; // from the left, each from the bottom, as gravity has them
    points by_column;
    points reading;

    array_board(const level& source, const board& start)
        : below(down_of(source.gravity)), beside(right_of(below)), fill_(source.fill), width_(start.width()),
          height_(start.height()), squares_(static_cast<std::size_t>(width_ * height_)) {
        const point corner{below.x > 0 || beside.x < 0 ? width_ - 1 : 0, below.y > 0 || beside.y < 0 ? height_ - 1 : 0};
        for (point foot = corner; inside(foot); foot = foot + beside) {
            columns.emplace_back();
            for (point at = foot; inside(at); at = at - below) columns.back().push_back(at);
            by_column.insert(by_column.end(), columns.back().begin(), columns.back().end());
        }
        for (std::size_t row = columns[0].size(); row-- > 0;) {
            for (const points& column : columns) reading.push_back(column[row]);
        }
        take(start);
        lay_streams(source);
        rank_squares();
        find_ends(source);
    }

    /// Everything outside is a hole.
    square& operator[](point at) {
        return inside(at) ? squares_[static_cast<std::size_t>(at.y * width_ + at.x)] : outside_;
    }

    void take(const board& cells) {
        for (const point at : reading) {
            square& here = (*this)[at];
            here.hole = cells[at].hole;
            here.piece = cells[at].item;
            here.collectible = cells[at].layers_of(blocker_id::collectible) > 0;
            here.ice = cells[at].layers_of(blocker_id::ice);
            here.stone = cells[at].layers_of(blocker_id::stone);
            here.jelly = cells[at].layers_of(blocker_id::jelly);
        }
    }

    board written_onto(board cells) {
        for (const point at : reading) {
            const square& here = (*this)[at];
            cells[at] = {here.hole, here.piece};
            cells[at].set_layers(blocker_id::collectible, here.collectible ? 1 : 0);
            cells[at].set_layers(blocker_id::ice, here.ice);
            cells[at].set_layers(blocker_id::stone, here.stone);
            cells[at].set_layers(blocker_id::jelly, here.jelly);
        }
        return cells;
    }

    int sum(const std::function<int(const square&)>& measure) {
        int total = 0;
        for (const square& each : squares_) total += measure(each);
        return total;
    }

    void fill(const std::function<int()>& next_color) {
        if (streams()) {
            while (tick(next_color)) {
            }
            return;
        }
        if (fill_ != "replace") {
            for (const points& column : columns) fall(column);
        }
        if (fill_ == "collapse") close_columns();
        for (const point at : by_column) {
            if (fill_ != "collapse" && (*this)[at].empty()) (*this)[at].piece = item{next_color()};
        }
    }

    /// The cells that new items can get to, as the blockers now lie.
    points reachable() {
        points found;
        for (const point at : reading) {
            if ((*this)[at].open() && fill_ != "collapse" && (!streams() || (*this)[at].generator)) found.push_back(at);
        }
        for (std::size_t i = 0; streams() && i < found.size(); ++i) {
            for (const point target : steps_from(found[i])) {
                if ((*this)[target].open() && !has(found, target)) found.push_back(target);
            }
        }
        return found;
    }

private:
    [[nodiscard]] bool inside(point at) const { return at.x >= 0 && at.x < width_ && at.y >= 0 && at.y < height_; }
    [[nodiscard]] bool streams() const { return fill_ == "slide" || fill_ == "flow"; }
    [[nodiscard]] char letter(const grid& rows, point at) const {
        return rows.empty() ? '.' : rows[static_cast<std::size_t>(height_ - 1 - at.y)][static_cast<std::size_t>(at.x)];
    }

    void lay_streams(const level& source) {
        const std::string arrows = "v^<>";
        for (const point at : reading) {
            square& here = (*this)[at];
            const std::size_t arrow = fill_ == "flow" ? arrows.find(letter(source.flow, at)) : std::string::npos;
            here.way = arrow == std::string::npos ? below : points{down, up, left, right}[arrow];
            here.next = at + here.way;
            for (const portal& each : source.portals) {
                if (fill_ == "flow" && each.from == at) here.next = each.to;
            }
            if (!here.hole && !(*this)[here.next].hole) (*this)[here.next].sources.push_back(at);
        }
    }

    std::optional<point> diagonal(point from, int side) {
        const point way = (*this)[from].way;
        const point target = from + way + side * right_of(way);
        return (*this)[target].way == way ? std::optional(target) : std::nullopt;
    }

    points steps_from(point at) {
        points targets{(*this)[at].next, diagonal(at, -1).value_or(point{-1, -1}),
                       diagonal(at, 1).value_or(point{-1, -1})};
        std::erase_if(targets, [&](point target) { return (*this)[target].hole; });
        return targets;
    }

    /// A cell's rank is its row, counted against its direction, and is above that of all that it leads to.
    void rank_squares() {
        for (const point at : reading) {
            while (inside(at + ((*this)[at].rank + 1) * (*this)[at].way)) ++(*this)[at].rank;
        }
        for (bool raised = fill_ == "flow"; raised;) {
            raised = false;
            for (const point at : by_column) {
                for (const point target : (*this)[at].hole ? points{} : steps_from(at)) {
                    raised = raised || (*this)[at].rank <= (*this)[target].rank;
                    (*this)[at].rank = std::max((*this)[at].rank, (*this)[target].rank + 1);
                }
            }
        }
        for (const point at : reading) {
            const auto rank = static_cast<std::size_t>((*this)[at].rank);
            rows_.resize(std::max(rows_.size(), rank + 1));
            if (!(*this)[at].hole) rows_[rank].push_back(at);
        }
    }

    void find_ends(const level& source) {
        for (const point at : reading) {
            square& here = (*this)[at];
            here.generator = source.generators.empty() ? !inside(at - here.way) && here.sources.empty()
                                                       : letter(source.generators, at) == 'G';
            here.exit =
                std::ranges::none_of(source.portals, [&](portal each) { return fill_ == "flow" && each.from == at; });
            for (point ahead = at + here.way; inside(ahead); ahead = ahead + here.way) {
                if (!(*this)[ahead].hole && (ahead == here.next || (*this)[ahead].way == here.way)) here.exit = false;
            }
        }
    }

    void carry(point from, point to) {
        std::swap((*this)[from].piece, (*this)[to].piece);
        std::swap((*this)[from].collectible, (*this)[to].collectible);
        (*this)[to].arrived = true;
    }

    void fall(const points& column) {
        for (const point from : column) {
            if (!(*this)[from].loose()) continue;
            point to = from;
            for (point at = from + below; inside(at); at = at + below) {
                if ((*this)[at].hole && fill_ == "fall-through") continue;
                if (!(*this)[at].empty()) break;
                to = at;
            }
            carry(from, to);
        }
    }

    void close_columns() {
        if (sum([](const square& each) { return !each.open() || each.collectible || each.jelly > 0; }) > 0) return;
        std::size_t kept = 0;
        for (const points& column : columns) {
            if (!(*this)[column[0]].piece) continue;
            for (std::size_t row = 0; row < column.size(); ++row) carry(column[row], columns[kept][row]);
            ++kept;
        }
    }

    bool sheltered(point at) {
        return std::ranges::none_of((*this)[at].sources, [&](point source) {
            const square& over = (*this)[source];
            return over.open() && (over.occupied() || over.generator || !sheltered(source));
        });
    }

    void slide(point from, int side) {
        const square& here = (*this)[from];
        if (!here.loose() || here.arrived || (*this)[here.next].empty() || (here.collectible && here.exit)) return;
        const auto target = diagonal(from, side);
        if (target && (*this)[*target].empty() && sheltered(*target)) carry(from, *target);
    }

    /// Returns whether anything moved.
    bool tick(const std::function<int()>& next_color) {
        for (square& each : squares_) each.arrived = false;
        for (const points& row : rows_) {
            for (const point to : row) {
                for (const point from : (*this)[to].sources) {
                    if ((*this)[to].empty() && (*this)[from].loose()) carry(from, to);
                }
            }
        }
        for (const points& row : rows_) {
            for (const point from : row) slide(from, -1);
            for (const point from : row) slide(from, 1);
        }
        for (const point at : by_column) {
            square& here = (*this)[at];
            if (!here.generator || !here.empty()) continue;
            here.piece = item{next_color()};
            here.arrived = true;
        }
        return std::ranges::any_of(squares_, &square::arrived);
    }

    std::string fill_;
    int width_;
    int height_;
    std::vector<square> squares_;
    square outside_;
    std::vector<points> rows_; // by rank, each in reading order
};

} // namespace plain
