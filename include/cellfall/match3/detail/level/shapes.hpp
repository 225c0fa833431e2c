// A book's pictures as shapes in the engine's frame, and where on a board they lie.
#pragma once

#include <cellfall/match3/detail/level/lookup.hpp>
#include <cellfall/match3/detail/level/runs.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// One way round of a picture.
struct shape {
    heap_list<point> cells; // in order, as steps from the first
    point extent;           // of the box around them

    friend bool operator==(const shape&, const shape&) = default;
};

/// The up to eight rotations and mirror images of some cells.
CELLFALL_COLD inline heap_list<shape> orientations_of(const cell_set& picture) {
    heap_list<shape> all;
    for (int way = 0; way < 8; ++way) {
        cell_set turned;
        for (point at : picture) {
            if ((way & 1) != 0) at.x = max_side - 1 - at.x;
            if ((way & 2) != 0) at.y = max_side - 1 - at.y;
            turned.set((way & 4) != 0 ? point{at.y, at.x} : at);
        }
        shape made{{}, extent_of(turned)};
        for (const point at : turned) made.cells.push_back(at - turned.first());
        if (position_of(all, made) < 0) all.push_back(made);
    }
    return all;
}

/// The steps that a shape takes are few and short, so a loop of single ones beats a general shift.
template <class Cells>
    requires requires(Cells cells) { cells.template shifted<above>(); }
Cells moved_by(const Cells& start, point step) noexcept {
    Cells cells = start;
    for (; step.x > 0; --step.x) cells = cells.template shifted<above>();
    for (; step.x < 0; ++step.x) cells = cells.template shifted<below>();
    for (; step.y > 0; --step.y) cells = cells.template shifted<rightward>();
    for (; step.y < 0; ++step.y) cells = cells.template shifted<leftward>();
    return cells;
}

/// What each cell sees a step away.
template <any_bitboard Grid>
color_map<Grid> seen_at(const color_map<Grid>& map, point step) noexcept {
    return moved_by(map, -step);
}

/// Where the shape's first cell can be, with all its cells in a region.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid places_within(const shape& wanted, const Grid& region) noexcept {
    Grid places = region;
    for (std::size_t i = 1; i < wanted.cells.size() && places.any(); ++i) places &= moved_by(region, -wanted.cells[i]);
    return places;
}

/// The same, with all its cells of one colour.
template <any_bitboard Grid>
CELLFALL_KERNEL Grid places_matching(const shape& wanted, const color_map<Grid>& map) noexcept {
    Grid places = map.matchable;
    for (std::size_t i = 1; i < wanted.cells.size(); ++i) places &= map.same_as(seen_at(map, wanted.cells[i]));
    return places;
}

/// With a sign of 1, the cells of the shape at these places. With -1, the places at which it touches these cells.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid stamped(const shape& wanted, const Grid& places, int sign = 1) noexcept {
    Grid cells;
    for (const point step : wanted.cells) cells |= moved_by(places, sign * step);
    return cells;
}

/// The shapes that are matches by themselves, and what a swap must look at to tell whether it makes one.
struct matching_shapes {
    static constexpr int max_extent = 5;
    static constexpr int max_probes = (2 * max_extent + 1) * (2 * max_extent + 1);

    /// A shape less one cell, as seen from that cell.
    struct gap {
        heap_list<int> rest; // probes
        fixed_array<int, 4>
            movers{}; // for each of `ways`, the probe of the neighbour there; -1 if that is in the shape
    };

    heap_list<shape> shapes;
    heap_list<point> probes;
    heap_list<gap> gaps;

    CELLFALL_COLD void add(const shape& added) {
        if (position_of(shapes, added) >= 0) return;
        shapes.push_back(added);
        for (const point missing : added.cells) {
            gap& made = gaps.emplace_back();
            for (const point other : added.cells) {
                if (other != missing) made.rest.push_back(probe(other - missing));
            }
            for (int way = 0; way < 4; ++way) {
                const bool inside = position_of(added.cells, missing + ways[way]) >= 0;
                made.movers[way] = inside ? -1 : probe(ways[way]);
            }
        }
    }

private:
    CELLFALL_COLD int probe(point step) {
        if (position_of(probes, step) < 0) probes.push_back(step);
        return position_of(probes, step);
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
