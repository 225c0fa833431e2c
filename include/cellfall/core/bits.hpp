// Tricks on one 64-bit word. Each has a portable form, and uses a processor's instruction where there is one.
#pragma once

#include <cellfall/core/config.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

#if CELLFALL_DETAIL_BMI2
#include <immintrin.h>
#endif

namespace cellfall { inline namespace CELLFALL_ABI {

/// A word with its `count` lowest bits set. Counts below 0 give none, and counts above 64 give all.
[[nodiscard]] constexpr std::uint64_t low_bits(int count) noexcept {
    if (count <= 0) return 0;
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

[[nodiscard]] constexpr int count_bits(std::uint64_t word) noexcept {
#if defined(__x86_64__) && !defined(__POPCNT__)
    // Here std::popcount would be a library call. Add neighbouring fields of 1, 2 and 4 bits, then all bytes.
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    return static_cast<int>((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
#else
    return std::popcount(word);
#endif
}

namespace detail {

/// Calls visit(run, gap) for each run of set bits, lowest first; gap counts the clear bits below the run.
template <std::invocable<std::uint64_t, int> Visit>
constexpr void for_each_run(std::uint64_t mask, Visit visit) noexcept {
    for (int packed = 0; mask != 0;) {
        const int start = std::countr_zero(mask);
        const std::uint64_t rest = mask & (mask + (std::uint64_t{1} << start)); // the carry wipes out the run
        visit(mask ^ rest, start - packed);
        packed += std::countr_one(mask >> start);
        mask = rest;
    }
}

} // namespace detail

/// The bits of `word` under `mask`, packed together at the low end.
[[nodiscard]] constexpr std::uint64_t extract_bits(std::uint64_t word, std::uint64_t mask) noexcept {
#if CELLFALL_DETAIL_BMI2
    if (!std::is_constant_evaluated()) return _pext_u64(word, mask);
#endif
    std::uint64_t packed = 0;
    detail::for_each_run(mask, [&](std::uint64_t run, int gap) { packed |= (word & run) >> gap; });
    return packed;
}

/// The low bits of `word`, spread out over the set bits of `mask`.
[[nodiscard]] constexpr std::uint64_t deposit_bits(std::uint64_t word, std::uint64_t mask) noexcept {
#if CELLFALL_DETAIL_BMI2
    if (!std::is_constant_evaluated()) return _pdep_u64(word, mask);
#endif
    std::uint64_t spread = 0;
    detail::for_each_run(mask, [&](std::uint64_t run, int gap) { spread |= (word << gap) & run; });
    return spread;
}

/// The position of the set bit that has `n` set bits below it.
[[nodiscard]] constexpr int nth_set_bit(std::uint64_t word, int n) noexcept {
    CELLFALL_ASSERT(n >= 0 && n < count_bits(word), "the word has no such bit");
    return std::countr_zero(deposit_bits(std::uint64_t{1} << n, word));
}

/// A one-to-one scramble in which every input bit sways every output bit: SplitMix64's output function.
[[nodiscard]] constexpr std::uint64_t mix_bits(std::uint64_t word) noexcept {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
}

}} // namespace cellfall::CELLFALL_ABI
