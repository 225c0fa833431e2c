// Keeps the code for large boards short, and with it the time that it takes to compile.
#pragma once

#include <cellfall/core/regions.hpp>

#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

template <shiftable... Boards, std::invocable<const Boards&...> Work>
CELLFALL_KERNEL auto call_out_of_line(Work work, const Boards&... boards) {
    return work(boards...);
}

/// An interleaved board is for flood fills, which hold many boards at once.
template <shiftable Board>
inline constexpr bool stays_in_registers =
    8 * int{sizeof(Board)} <= (any_bitboard<Board> ? 4 : 2) * Board::backend_type::bits;

/// Returns work(boards...). For a small Board each kernel gets its own copy. For a large one they share a routine,
/// whose call costs little beside the work in it.
template <shiftable Board, shiftable... Boards, std::invocable<const Boards&...> Work>
CELLFALL_INLINE auto outlined(Work work, const Boards&... boards) {
    if constexpr (stays_in_registers<Board>) {
        return work(boards...);
    } else {
        return call_out_of_line(work, boards...);
    }
}

}}} // namespace cellfall::CELLFALL_ABI::detail
