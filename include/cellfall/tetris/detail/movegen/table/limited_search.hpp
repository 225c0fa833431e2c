// The search for a piece that cannot step down at will, or that spawns higher in some fields.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/search.hpp>
#include <cellfall/tetris/detail/movegen/table/entry.hpp>
#include <cellfall/tetris/detail/movegen/table/routines.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// It keeps two sets of positions: those that the piece passes through, and among them those where a key can act.
/// Each pass goes down the rows, and the passes end when no new one of the second kind turns up.
template <int Width, int Height, backend Backend>
class limited_search {
    using batch = bitboard_batch<Width, Height, Backend>;
    using row = typename batch::row_lanes;
    using rows = batch_rows<row, Height>;

public:
    CELLFALL_KERNEL static void run(const table_request& request, const batch& fields, int size, rows& all) noexcept {
        const table_routines<Width, row, Height> code(request.plan);
        const row inside = batch::full_row() & row::first(size);
        for (int y = 0; y < Height; ++y) all.free[y] = inside.without(fields.row(y));
        code.fit(all, 0, Height - 1);
        for (auto& each : all.reached) std::fill_n(&each[0], Height, row{});

        const auto [x, y] = code.plan->spawn;
        const row column = row(1) << x;
        all.spawn_y = y;
        all.spawn = all.fits[0][y] & column;
        const row lifted = request.higher_spawn ? (all.fits[0][y + 1] & column).without(all.spawn) : row{};
        typename rows::by_orientation fallen{};
        fallen[0][y] = all.spawn;
        fallen[0][y + 1] = lifted;
        if (request.allowed != movement::instant_gravity) {
            all.reached[0][y] = all.spawn;
            all.reached[0][y + 1] = lifted;
        }
        for (row_set grown = row_set{3} << y; grown != 0;) grown = pass(code, request.allowed, grown, all, fallen);

        const int top = std::min(fields.used_height(), Height - 1);
        keep_resting(all, *code.plan, top, fallen);
        fallen[0][y + 2] |= lifted; // so that spawning there counts as a step
        if (code.plan->spins.any()) code.sort(all, top, fallen);
        merge_twins(all, *code.plan);
    }

private:
    /// Makes every move from the rows that have grown, and returns those that grow by it.
    static row_set pass(const table_routines<Width, row, Height>& code, movement allowed, row_set sources, rows& all,
                        typename rows::by_orientation& fallen) noexcept {
        const row_set targets = code.in_range(sources);
        row_set grown = 0;
        for (int facing = 0; facing < code.plan->shapes.size(); ++facing) {
            code.try_turns(all, facing, sources, targets);
            for (int y = highest_of(targets); y >= 0; --y) {
                const row fits = all.fits[facing][y];
                row& reached = all.reached[facing][y];
                row moved = reached | ((reached << 1 | reached >> 1) & fits);
                if ((targets >> y & 1) != 0) moved |= code.arrived(all, facing, y);
                const row passed = fallen[facing][y] | moved | (fallen[facing][y + 1] & fits);
                const row open = allowed == movement::instant_gravity ? fits.without(all.fits[facing][y - 1]) : fits;
                const row now =
                    ((allowed == movement::hard_drop ? moved : passed) & open).template flooded<Width>(open);
                grown |= row_set{now != reached} << y;
                fallen[facing][y] = passed | now;
                reached = now;
            }
        }
        return grown;
    }
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
