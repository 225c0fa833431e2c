// Fits, turns and spins on the batch kernel's rows, read from a piece's table.
#pragma once

#include <cellfall/tetris/detail/movegen/spin_rule.hpp>
#include <cellfall/tetris/detail/movegen/table/turns.hpp>

#include <algorithm>
#include <bit>
#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The run-time twin of `batch_routines`. In these rows a kick is an index and a shift, so neither need be a constant.
template <int Width, std::semiregular Row, int Height>
class table_routines {
    using rows = batch_rows<Row, Height>;

public:
    explicit table_routines(const table_plan& table) noexcept : plan(&table.moves), table_(&table) {}

    const move_plan* plan;

    /// Rows `first` to `last` of the positions where each shape fits.
    CELLFALL_KERNEL void fit(rows& all, int first, int last) const noexcept {
        for (int facing = 0; facing < 4; ++facing) {
            const shape::cell_list& cells = table_->cells[facing];
            const Row* const free = &all.free[0];
            Row* const fits = &all.fits[facing][0];
            if (cells.size() == 4) {
                const fixed_array<point, 4> four{{{cells[0], cells[1], cells[2], cells[3]}}};
                for (int y = first; y <= last; ++y) fits[y] = all_free(free + y, four);
            } else {
                for (int y = first; y <= last; ++y) fits[y] = cells.empty() ? Row{} : all_free(free + y, cells);
            }
        }
    }

    /// The rows that a kick can lead to from these.
    [[nodiscard]] row_set in_range(row_set sources) const noexcept {
        return widened(sources, table_->most_rise, table_->most_fall) & low_bits(Height);
    }

    /// Turns from the rows `sources` into the rows `targets` of a pair of orientations. Returns the rows that grew.
    CELLFALL_KERNEL row_set turn(int pair, rows& all, row_set sources, row_set targets) const noexcept {
        targets &= in_range(sources);
        if (targets == 0) return 0;
        row_set grown = 0;
        for (int to = pair; to < plan->shapes.size(); to += 2) {
            try_turns(all, to, sources, targets, /*by_spin=*/false);
            for (row_set rest = targets; rest != 0; rest &= rest - 1) {
                const int y = std::countr_zero(rest);
                const Row fresh = (arrived(all, y).ordinary & all.fits[to][y]).without(all.reached[to][y]);
                all.reached[to][y] |= fresh;
                grown |= row_set{fresh.any()} << y;
            }
        }
        return grown;
    }

    /// Makes every turn into one orientation that may lead from the rows `sources` to the rows `targets`. Without
    /// `by_spin`, all its kicks count as ordinary.
    void try_turns(rows& all, int to, row_set sources, row_set targets, bool by_spin) const noexcept {
        for (row_set rest = targets; rest != 0; rest &= rest - 1) {
            all.tried[0][std::countr_zero(rest)] = {};
            if (by_spin) all.tried[1][std::countr_zero(rest)] = {};
        }
        sources &= widened(targets, table_->most_fall, table_->most_rise) & low_bits(Height);
        for (const table_turn& way : table_->into[to]) {
            const turning_rows<Row> turning{&all.reached[way.from][0], &all.fits[to][0], &all.tried[0][0],
                                            &all.tried[by_spin ? 1 : 0][0]};
            if (way.is_lifted) {
                try_lifted(way, turning, sources);
            } else {
                try_plainly(all, to, way.kicks, turning, sources);
            }
        }
    }

    /// Where those turns tried to go, in one of their target rows. Those that fit arrive.
    [[nodiscard]] static arrivals<Row> arrived(const rows& all, int y) noexcept {
        return {all.tried[0][y] >> spare_bits(Width), all.tried[1][y] >> spare_bits(Width)};
    }

    void sort(rows& all, int top) const noexcept { sort(all, top, all.reached); }

    /// Sorts the resting positions of rows 0 to `top` by their spin. `fallen` is all that the piece passes through.
    CELLFALL_KERNEL void sort(rows& all, int top, const typename rows::by_orientation& fallen) const noexcept {
        for (int facing = 0; facing < plan->shapes.size(); ++facing) {
            const spin_finder spots(*plan, all, facing);
            row_set candidates = 0;
            for (int y = top; y >= 0; --y)
                candidates = 2 * candidates + (all.found[0][facing][y].intersects(spots.in_row(y).spinning) ? 1 : 0);
            all.spin_rows[facing] = candidates;
            if (candidates != 0) try_turns(all, facing, ~row_set{0}, candidates, /*by_spin=*/true);
            for (; candidates != 0; candidates &= candidates - 1) {
                const int y = std::countr_zero(candidates);
                const auto sorted =
                    by_spin(all.found[0][facing][y], all.stepped(facing, y, fallen), arrived(all, y), spots.in_row(y));
                for (int kind = 0; kind < 3; ++kind) all.found[kind][facing][y] = sorted[kind];
            }
        }
    }

private:
    /// Where a turn into one orientation would be a spin.
    class spin_finder {
    public:
        spin_finder(const move_plan& moves, const rows& all, int facing) noexcept
            : all_(&all), corners_(moves.t_corners[facing]), test_(moves.spins), facing_(facing) {}

        [[nodiscard]] spin_spots<Row> in_row(int y) const noexcept {
            const auto solid = [&](int i) {
                return ~(all_->free[y + corners_[i].y] >> std::max(corners_[i].x, 0) << std::max(-corners_[i].x, 0));
            };
            spin_spots<Row> found;
            if (test_.corners) found = by_corners<Row>({{{solid(0), solid(1), solid(2), solid(3)}}});
            if (test_.stuck) found.spinning |= all_->stuck(facing_, y);
            return found;
        }

    private:
        const rows* all_;
        fixed_array<point, 4> corners_;
        spin_test test_;
        int facing_;
    };

    template <std::semiregular Cells>
    static Row all_free(const Row* free, const Cells& cells) noexcept {
        Row fits = ~Row{};
        for (const point cell : cells) fits &= free[cell.y] >> cell.x;
        return fits;
    }

    static Row moved(Row cells, int columns) noexcept {
        return columns > -Width && columns < Width ? cells.shifted(columns) : Row{};
    }

    /// The positions from which a try at this offset is first blocked in the column of the piece's centre.
    [[nodiscard]] Row blocked_in_center(const rows& all, int to, int y, point offset) const noexcept {
        Row in_center{};
        for (const point cell : table_->cells[to]) {
            const Row solid = ~moved(all.free[std::min(y + offset.y + cell.y, Height)], -offset.x - cell.x);
            in_center = cell.x == -plan->shapes[to].corner.x ? in_center | solid : in_center.without(solid);
        }
        return in_center;
    }

    /// What `try_lifted` does, for any kicks.
    CELLFALL_NOINLINE void try_plainly(const rows& all, int to, const corner_kicks& kicks,
                                       const turning_rows<Row>& turning, row_set sources) const noexcept {
        for (; sources != 0; sources &= sources - 1) {
            const int y = std::countr_zero(sources);
            Row trying = turning.from[y];
            for (int i = 0; i < kicks.count && trying.any(); ++i) {
                const kick tried = kicks.kicks[i];
                if (tried.center_column_rule) trying = trying.without(blocked_in_center(all, to, y, kicks[0]));
                (tried.upgrades_spin ? turning.upgraded : turning.ordinary)[y + tried.y] |= moved(trying, tried.x)
                                                                                            << spare_bits(Width);
                trying = trying.without(moved(turning.fits[y + tried.y], -tried.x));
            }
        }
    }

    const table_plan* table_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
