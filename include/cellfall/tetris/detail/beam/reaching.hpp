// Compares a batch's ranks with a cutoff at once.
#pragma once

#include <cellfall/core/lanes.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A bit for each rank that is at least the cutoff when `bonus` is added. Ranks and bonus lie within 2^60 of 0.
template <backend Backend, int Count>
CELLFALL_INLINE std::uint64_t reaching(const fixed_array<std::int64_t, Count>& ranks, std::int64_t bonus,
                                       std::int64_t cutoff) noexcept {
    using words = lanes<std::uint64_t, Backend>;
    const words least(static_cast<std::uint64_t>(std::max(cutoff, INT64_MIN / 2) - bonus));
    const auto* const as_words = reinterpret_cast<const std::uint64_t*>(ranks.begin());
    std::uint64_t below = 0;
    CELLFALL_UNROLL
    for (int i = 0; i < Count; i += words::size) below |= (words::load(as_words + i) - least).top_bits() << i;
    return ~below;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
