// Turns a word's set bits into a list.
#pragma once

#include <cellfall/core/lanes.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

/// Writes `values[i] + offset` for each set bit i, lowest first, and returns the end. It may write a register past
/// that.
template <backend Backend, std::unsigned_integral T>
CELLFALL_INLINE T* compress(const fixed_array<T, 64>& values, std::uint64_t chosen, T offset, T* out) noexcept {
    using ops = register_ops<T, Backend>;
    if constexpr (requires { ops::compress(ops::load(out), chosen); }) {
        for (int i = 0; i < 64; i += ops::size) {
            const std::uint64_t part = chosen >> i & low_bits(ops::size);
            ops::store(ops::compress(ops::load(&values[i]), part) + offset, out);
            out += count_bits(part);
        }
    } else {
        for (; chosen != 0; chosen &= chosen - 1) *out++ = static_cast<T>(values[std::countr_zero(chosen)] + offset);
    }
    return out;
}

}}} // namespace cellfall::CELLFALL_ABI::detail
