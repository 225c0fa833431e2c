// Keeps the code for large boards short, and with it the time that it takes to compile.
#pragma once

#include <cellfall/core/bitboard.hpp>

#include <concepts>

namespace cellfall::inline CELLFALL_ABI::match3::detail {

/// Whether such a board takes at most four registers. If not, a call costs little beside the work in it.
template <any_bitboard Grid>
inline constexpr bool fits_in_registers = Grid::word_type::bits <= 4 * Grid::backend_type::bits;

template <std::invocable Work>
CELLFALL_KERNEL auto call_out_of_line(Work work) {
    return work();
}

/// Returns work(). For a large board that is one routine, where a small one gets a copy in each kernel that uses it.
template <any_bitboard Grid, std::invocable Work>
CELLFALL_INLINE auto outlined(Work work) {
    if constexpr (fits_in_registers<Grid>) {
        return work();
    } else {
        return call_out_of_line(work);
    }
}

} // namespace cellfall::inline CELLFALL_ABI::match3::detail
