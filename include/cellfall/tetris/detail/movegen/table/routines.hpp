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

    // `tried` has a stretch for each orientation, which only grows during a search, and a fifth for sorting spins.
    static constexpr int stretch = Height + max_kick_span;
    static constexpr int upgraded = 4 * stretch;

public:
    explicit table_routines(const table_plan& table) noexcept : plan(&table.moves), table_(&table) {}

    const move_plan* plan;

    /// Rows `first` to `last` of the positions where each shape fits, into which nothing has yet been tried.
    CELLFALL_KERNEL void fit(rows& all, int first, int last) const noexcept {
        for (int facing = 0; facing < 4; ++facing) {
            const shape::cell_list& cells = table_->cells[facing];
            const Row* const free = &all.free[0];
            Row* const fits = &all.fits[facing][0];
            Row* const tried = &all.tried[facing * stretch];
            const auto each_row = [&](const auto& fits_in) {
                for (int y = first; y <= last; ++y) {
                    fits[y] = fits_in(y);
                    tried[y] = {};
                }
            };
            if (const int twin = plan->first_alike[facing]; twin != facing && !cells.empty()) {
                each_row([&](int y) { return all.fits[twin][y]; });
            } else if (cells.size() == 4) {
                const fixed_array<point, 4> four{{{cells[0], cells[1], cells[2], cells[3]}}};
                each_row([&](int y) { return all_free(free + y, four); });
            } else {
                each_row([&](int y) { return cells.empty() ? Row{} : all_free(free + y, cells); });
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
        for (int to = pair; to < 4; to += 2) try_turns(all, to, sources, targets);
        row_set grown = 0;
        for (; targets != 0; targets &= targets - 1) {
            const int y = std::countr_zero(targets);
            Row fresh{};
            unroll<2>([&](int i) {
                Row& reached = all.reached[pair + 2 * i][y];
                const Row now = arrived(all, pair + 2 * i, y);
                fresh |= now.without(reached);
                reached |= now;
            });
            grown |= row_set{fresh.any()} << y;
        }
        return grown;
    }

    /// Makes every turn into one orientation that may lead from the rows `sources` to the rows `targets`.
    void try_turns(rows& all, int to, row_set sources, row_set targets, bool by_spin = false) const noexcept {
        sources &= low_bits(Height);
        for (const table_turn& way : table_->into[to]) {
            const turning_rows<Row> turning{&all.reached[way.from][0], &all.fits[to][0], &all.tried[to * stretch],
                                            by_spin ? upgraded - to * stretch : 0};
            if (way.is_lifted) {
                try_lifted(way, turning, sources, targets);
            } else {
                try_plainly(all, to, way.kicks, turning,
                            sources & widened(targets, table_->most_fall, table_->most_rise));
            }
        }
    }

    /// Where such turns have led, in one of their target rows.
    [[nodiscard]] static Row arrived(const rows& all, int to, int y) noexcept {
        return all.tried[to * stretch + y] >> spare_bits(Width) & all.fits[to][y];
    }

    void sort(rows& all, int top) const noexcept { sort(all, top, all.reached); }

    /// Sorts the resting positions of rows 0 to `top` by their spin. `fallen` is all that the piece passes through.
    CELLFALL_KERNEL void sort(rows& all, int top, const typename rows::by_orientation& fallen) const noexcept {
        for (int facing = 0; facing < plan->shapes.size(); ++facing) {
            const spin_finder spots(*plan, all, facing);
            row_set candidates = 0;
            for (int y = 0; y <= top; ++y) {
                if (const Row resting = all.found[0][facing][y]; resting.any())
                    candidates |= row_set{resting.intersects(spots.in_row(y).spinning)} << y;
            }
            all.spin_rows[facing] = candidates;
            if (candidates == 0) continue;
            for (int y = std::countr_zero(candidates); y <= top; ++y)
                all.tried[facing * stretch + y] = all.tried[upgraded + y] = {};
            try_turns(all, facing, ~row_set{0}, candidates, /*by_spin=*/true);
            for (; candidates != 0; candidates &= candidates - 1) {
                const int y = std::countr_zero(candidates);
                const arrivals<Row> turned{arrived(all, facing, y), all.tried[upgraded + y] >> spare_bits(Width)};
                const auto sorted =
                    by_spin(all.found[0][facing][y], all.stepped(facing, y, fallen), turned, spots.in_row(y));
                for (int kind = 0; kind < 3; ++kind) all.found[kind][facing][y] = sorted[kind];
            }
        }
    }

private:
    /// Where a turn into one orientation would be a spin.
    class spin_finder {
    public:
        spin_finder(const move_plan& moves, const rows& all, int facing) noexcept
            : all_(&all), test_(moves.spins), facing_(facing) {
            unroll<4>([&](int i) {
                const point corner = moves.t_corners[facing][i];
                corners_[i] = {&all.free[corner.y], std::max(corner.x, 0), std::max(-corner.x, 0)};
            });
        }

        [[nodiscard]] spin_spots<Row> in_row(int y) const noexcept {
            const auto solid = [&](int i) {
                return ~(corners_[i].free[y] >> corners_[i].down_shift << corners_[i].up_shift);
            };
            spin_spots<Row> found;
            if (test_.corners) found = by_corners<Row>({{{solid(0), solid(1), solid(2), solid(3)}}});
            if (test_.stuck) found.spinning |= all_->stuck(facing_, y);
            return found;
        }

    private:
        struct corner_rows {
            const Row* free;
            int down_shift; // one of the two shifts is 0
            int up_shift;
        };

        const rows* all_;
        fixed_array<corner_rows, 4> corners_;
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
    CELLFALL_NOINLINE void try_plainly(const rows& all, int to, const corner_kicks& kicks, turning_rows<Row> turning,
                                       row_set sources) const noexcept {
        for (; sources != 0; sources &= sources - 1) {
            const int y = std::countr_zero(sources);
            Row trying = turning.from[y];
            for (int i = 0; i < kicks.count && trying.any(); ++i) {
                const kick tried = kicks.kicks[i];
                if (tried.center_column_rule) trying = trying.without(blocked_in_center(all, to, y, kicks[0]));
                turning.tried[y + tried.y + (tried.upgrades_spin ? turning.upgraded : 0)] |= moved(trying, tried.x)
                                                                                             << spare_bits(Width);
                trying = trying.without(moved(turning.fits[y + tried.y], -tried.x));
            }
        }
    }

    const table_plan* table_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
