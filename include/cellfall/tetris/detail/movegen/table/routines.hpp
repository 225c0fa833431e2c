// Fits, turns and spins on the batch kernel's rows, read from a piece's table.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/spin_rule.hpp>
#include <cellfall/tetris/detail/movegen/table/plan.hpp>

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
            const Row* const free = &all.free[0];
            Row* const fits = &all.fits[facing][0];
            if (table_->cells[facing].size() == 4) {
                const row_probe* const cell = table_->cells[facing].begin();
                const fixed_array<row_probe, 4> four{{{cell[0], cell[1], cell[2], cell[3]}}};
                for (int y = first; y <= last; ++y) fits[y] = all_free(free + y, four);
            } else {
                const bool exists = facing < plan->shapes.size();
                for (int y = first; y <= last; ++y)
                    fits[y] = exists ? all_free(free + y, table_->cells[facing]) : Row{};
            }
        }
    }

    /// The rows that a kick can lead to from these.
    [[nodiscard]] row_set in_range(row_set sources) const noexcept {
        row_set reachable = sources;
        for (int i = 0; i < table_->most_rise; ++i) reachable |= reachable << 1;
        for (int i = 0; i < table_->most_fall; ++i) reachable |= reachable >> 1;
        return reachable;
    }

    /// Turns from the rows `sources` into the rows `targets` of a pair of orientations. Returns the rows that grew.
    CELLFALL_KERNEL row_set turn(int pair, rows& all, row_set sources, row_set targets) const noexcept {
        row_set grown = 0;
        for (row_set rest = in_range(sources) & targets; rest != 0; rest &= rest - 1) {
            const int y = std::countr_zero(rest);
            for (const int to : {pair, pair + 2}) {
                const Row wanted = all.fits[to][y].without(all.reached[to][y]);
                if (!wanted.any()) continue;
                const auto [ordinary, upgraded] = kicked(all, to, y, wanted);
                all.reached[to][y] |= ordinary | upgraded;
                grown |= row_set{(ordinary | upgraded).any()} << y;
            }
        }
        return grown;
    }

    /// Which of the wanted positions of one row, all of which fit, a turn leads to. A kick is tried only from where
    /// every earlier one fails.
    [[nodiscard]] CELLFALL_INLINE arrivals<Row> kicked(const rows& all, int to, int y, Row wanted) const noexcept {
        const table_arrivals& arriving = table_->into[to];
        const Row* const fits = &all.fits[to][y];
        arrivals<Row> found;
        int earlier = 0;
        for (const table_kick& tried : arriving.kicks) {
            Row trying = read(&all.reached[tried.from][y], tried.source) & wanted;
            if (trying.any()) {
                for (; earlier < tried.earlier_end; ++earlier)
                    trying = trying.without(read(fits, arriving.earlier[earlier]));
                if (tried.center_column_rule) trying = trying.without(blocked_in_center(all, to, y, tried.first_try));
                found.upgraded |= tried.upgrades_spin ? trying : Row{};
                found.ordinary |= tried.upgrades_spin ? Row{} : trying;
            }
            earlier = tried.earlier_end;
        }
        return found;
    }

    void sort(rows& all, int top) const noexcept { sort(all, top, all.reached); }

    /// Sorts the resting positions of rows 0 to `top` by their spin. `fallen` is all that the piece passes through.
    CELLFALL_KERNEL void sort(rows& all, int top, const typename rows::by_orientation& fallen) const noexcept {
        for (int facing = 0; facing < plan->shapes.size(); ++facing) {
            row_set candidates = 0;
            for (int y = top; y >= 0; --y)
                candidates =
                    2 * candidates + (all.found[0][facing][y].intersects(spots(all, facing, y).spinning) ? 1 : 0);
            all.spin_rows[facing] = candidates;
            for (; candidates != 0; candidates &= candidates - 1) {
                const int y = std::countr_zero(candidates);
                const Row resting = all.found[0][facing][y];
                const spin_spots<Row> where = spots(all, facing, y);
                const auto sorted = by_spin(resting, all.stepped(facing, y, fallen),
                                            kicked(all, facing, y, resting & where.spinning), where);
                for (int kind = 0; kind < 3; ++kind) all.found[kind][facing][y] = sorted[kind];
            }
        }
    }

private:
    static Row read(const Row* here, const row_probe& probe) noexcept {
        return here[probe.y] >> probe.down_shift << probe.up_shift;
    }

    template <std::semiregular Cells>
    static Row all_free(const Row* free, const Cells& cells) noexcept {
        Row fits = ~Row{};
        for (const row_probe& cell : cells) fits &= free[cell.y] >> cell.down_shift;
        return fits;
    }

    /// The positions from which the cell at this offset is solid.
    static Row solid_at(const rows& all, int y, point offset) noexcept {
        const bool in_field = offset.x > -Width && offset.x < Width && y + offset.y < Height;
        return in_field ? ~all.free[y + offset.y].shifted(-offset.x) : ~Row{};
    }

    [[nodiscard]] Row blocked_in_center(const rows& all, int facing, int y, point first_try) const noexcept {
        Row in_center{};
        for (const row_probe& cell : table_->cells[facing]) {
            const Row solid = solid_at(all, y, first_try + point{cell.down_shift, cell.y});
            in_center =
                cell.down_shift == -plan->shapes[facing].corner.x ? in_center | solid : in_center.without(solid);
        }
        return in_center;
    }

    [[nodiscard]] spin_spots<Row> spots(const rows& all, int facing, int y) const noexcept {
        spin_spots<Row> found;
        if (plan->spins.corners) {
            const auto solid = [&](int i) { return solid_at(all, y, plan->t_corners[facing][i]); };
            found = by_corners<Row>({{{solid(0), solid(1), solid(2), solid(3)}}});
        }
        if (plan->spins.stuck) found.spinning |= all.stuck(facing, y);
        return found;
    }

    const table_plan* table_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
