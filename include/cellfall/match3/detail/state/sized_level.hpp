// A compiled level with its masks, for one size of bitboard.
#pragma once

#include <cellfall/match3/detail/state/counters.hpp>
#include <cellfall/match3/detail/state/position.hpp>
#include <cellfall/match3/detail/state/routes.hpp>

#include <algorithm>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The cells under the lowest open one of each column.
template <any_bitboard Grid>
Grid ground_under(const Grid& open) noexcept {
    return sweep<above>(~open & ~Grid::all().template shifted<above>(), ~open);
}

/// Whether the open cells of each column are one stretch on its ground, so that things fall into one heap. `passable`
/// are the cells that have no wall under them.
template <any_bitboard Grid>
bool is_heaped(const Grid& open, const Grid& ground, const Grid& passable) noexcept {
    return !(open & ~(open.template shifted<above>() & passable)).template shifted<below>().intersects(~ground);
}

template <any_bitboard Grid>
struct sized_level : compiled_level {
    Grid area;       // all but the holes
    Grid open_above; // the cells that no wall parts from the one above
    Grid open_rightward;
    Grid falls_through; // the cells with no wall between them and the next cell below, past any holes
    Grid ground;        // under the lowest cell of each column
    bool has_walls = false;
    bool has_plain_waves = false; // see plain_waves.hpp
    flow_masks<Grid> downhill_masks;
    flow_masks<Grid> flow_routes;
    route<Grid> belts;
    Grid on_belts;
    /// The board before its random items get their colours, and what its first fill has counted.
    position<Grid> opening;
    counters opening_counters;

    CELLFALL_COLD explicit sized_level(compiled_level&& compiled)
        : compiled_level(std::move(compiled)), area(copy_of<Grid>(downhill.cells)), has_walls(walls.any()),
          downhill_masks(downhill), flow_routes(flow), on_belts(frame.template to_frame<Grid>(belt_cells)) {
        for (const point cell : downhill.cells) {
            open_above.set(cell, !walls.bars(cell, cell + above));
            open_rightward.set(cell, !walls.bars(cell, cell + rightward));
            point lower = cell + below;
            while (lower.x > 0 && !downhill.cells.test(lower)) lower = lower + below;
            falls_through.set(cell, !walls.bars_line(cell, lower));
        }
        ground = ground_under(area);
        has_plain_waves = !taps() && source.scoring == scoring::standard && detectors.empty() &&
                          book.loose.shapes.empty() &&
                          (blockers_that.leaving | blockers_that.with_effect | blockers_that.with_on_hit) == 0 &&
                          is_heaped(area, ground, downhill_masks.going[0]);
        for (const std::vector<point>& belt : source.belts) {
            for (point from = belt.back(); const point to : belt)
                belts.add(frame.to_frame(std::exchange(from, to)), frame.to_frame(to));
        }
        for (int i = 0; i < Grid::width * Grid::height; ++i) {
            const point cell{i % Grid::width, i / Grid::width};
            height_[cell.x].set(cell);
            column_[cell.y].set(cell);
            for (int x = cell.x + 1; x <= Grid::width; ++x) below_[x].set(cell);
            for (int y = cell.y + 1; y <= Grid::height; ++y) left_of_[y].set(cell);
        }
    }

    [[nodiscard]] const flow_masks<Grid>& masks_under(int strategy) const noexcept {
        return strategy == fills::flow ? flow_routes : downhill_masks;
    }

    /// A cell of the board by itself. This is quicker than working out its bit.
    [[nodiscard]] Grid alone(point cell) const noexcept { return height_[cell.x] & column_[cell.y]; }

    /// The cells of a box around a centre, holes too.
    [[nodiscard]] Grid cells_of(const box& around, point center) const noexcept {
        const point first = center + around.least;
        const point end = center + around.most + point{1, 1};
        return (below_[std::clamp(first.x, 0, Grid::width)] ^ below_[std::clamp(end.x, 0, Grid::width)]) &
               (left_of_[std::clamp(first.y, 0, Grid::height)] ^ left_of_[std::clamp(end.y, 0, Grid::height)]);
    }

private:
    fixed_array<Grid, Grid::width + 1> below_{};    // each height
    fixed_array<Grid, Grid::height + 1> left_of_{}; // each column
    fixed_array<Grid, Grid::width> height_{};
    fixed_array<Grid, Grid::height> column_{};
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
