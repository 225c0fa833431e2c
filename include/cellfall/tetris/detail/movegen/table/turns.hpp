// One turn from a set of rows, with its kicks read from a table.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/table/plan.hpp>

#include <bit>
#include <concepts>
#include <cstddef>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The rows, and those up to so many above and below them.
constexpr row_set widened(row_set rows, int above, int below) noexcept {
    const row_set given = rows;
    for (int i = 1; i <= above; ++i) rows |= given << i;
    for (int i = 1; i <= below; ++i) rows |= given >> i;
    return rows;
}

/// Each of these points to row 0.
template <std::semiregular Row>
struct turning_rows {
    const Row* from;
    const Row* fits;
    Row* tried;   // gets where the kicks try to go, shifted up by the spare bits; those that fit arrive
    int upgraded; // how many rows further on it gets that for the kicks that upgrade a spin
};

/// A count that is known at compile time lets every kick's numbers stay in registers from row to row.
template <int Count, std::semiregular Row>
CELLFALL_INLINE void try_lifted(const table_turn& way, const turning_rows<Row>& rows, row_set sources,
                                row_set targets) noexcept {
    fixed_array<Row, Count> test_factor;
    fixed_array<Row, Count> move_factor;
    fixed_array<std::ptrdiff_t, Count> rise;
    fixed_array<std::ptrdiff_t, Count> kept_in;
    row_set useful = 0;
    unroll<Count>([&](int i) {
        test_factor[i] = Row(way.lifted[i].test_factor);
        move_factor[i] = Row(way.lifted[i].move_factor);
        rise[i] = way.lifted[i].y;
        kept_in[i] = rise[i] + (way.lifted[i].upgrades_spin ? rows.upgraded : 0);
        useful |= std::rotr(targets, way.lifted[i].y);
    });
    const Row lead(way.lead);
    const Row* const from = rows.from;
    for (sources &= useful; sources != 0; sources &= sources - 1) {
        const int y = std::countr_zero(sources);
        const Row* const fits = rows.fits + y;
        Row* const tried = rows.tried + y;
        Row trying = from[y] * lead;
        unroll<Count>([&](int i) {
            tried[kept_in[i]] |= trying * move_factor[i];
            trying = trying.without(fits[rise[i]] * test_factor[i]);
        });
    }
}

/// Makes one turn from those of the rows `sources` that a kick could take to the rows `targets`.
template <std::semiregular Row>
void try_lifted(const table_turn& way, const turning_rows<Row>& rows, row_set sources, row_set targets) noexcept {
    if (way.kicks.count == 5) return try_lifted<5>(way, rows, sources, targets);
    if (way.kicks.count <= 2) return try_lifted<2>(way, rows, sources, targets);
    if (way.kicks.count <= 6) return try_lifted<6>(way, rows, sources, targets);
    try_lifted<kick_list::capacity()>(way, rows, sources, targets);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
