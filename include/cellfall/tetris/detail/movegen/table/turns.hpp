// One turn from a set of rows, with its kicks read from a table.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/table/plan.hpp>

#include <bit>
#include <concepts>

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
    Row* ordinary; // gets where the kicks try to go, shifted up by the spare bits; those that fit arrive
    Row* upgraded; // the same for kicks that upgrade a spin
};

/// A count that is known at compile time lets every kick's factors stay in registers from row to row.
template <int Count, std::semiregular Row>
CELLFALL_INLINE void try_lifted(const table_turn& way, const turning_rows<Row>& rows, row_set sources) noexcept {
    fixed_array<Row, Count> test_factor;
    fixed_array<Row, Count> move_factor;
    fixed_array<const Row*, Count> fits;
    fixed_array<Row*, Count> tried;
    unroll<Count>([&](int i) {
        test_factor[i] = Row(way.lifted[i].test_factor);
        move_factor[i] = Row(way.lifted[i].move_factor);
        fits[i] = rows.fits + way.lifted[i].y;
        tried[i] = (way.kicks.kicks[i].upgrades_spin ? rows.upgraded : rows.ordinary) + way.lifted[i].y;
    });
    const Row* const from = rows.from;
    for (const Row lead(way.lead); sources != 0; sources &= sources - 1) {
        const int y = std::countr_zero(sources);
        Row trying = from[y] * lead;
        unroll<Count>([&](int i) {
            tried[i][y] |= trying * move_factor[i];
            trying = trying.without(fits[i][y] * test_factor[i]);
        });
    }
}

template <std::semiregular Row>
void try_lifted(const table_turn& way, const turning_rows<Row>& rows, row_set sources) noexcept {
    if (way.kicks.count == 5) return try_lifted<5>(way, rows, sources);
    if (way.kicks.count <= 2) return try_lifted<2>(way, rows, sources);
    if (way.kicks.count <= 6) return try_lifted<6>(way, rows, sources);
    try_lifted<kick_list::capacity()>(way, rows, sources);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
