// A logarithm in integers, so that attack is the same on every platform.
#pragma once

#include <cellfall/core/config.hpp>

#include <bit>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// 1, in numbers with 28 bits after the point.
inline constexpr std::int64_t fixed_one = std::int64_t{1} << 28;

/// Of a number from 1. Squaring doubles a logarithm, so each squaring shows one more bit of the binary one.
constexpr std::int64_t natural_log(std::int64_t value) noexcept {
    constexpr std::int64_t log_of_two = 186'065'279;
    const auto whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - 1;
    std::int64_t mantissa = value * fixed_one >> whole;
    std::int64_t fraction = 0;
    for (std::int64_t bit = fixed_one / 2; bit > 0; bit /= 2) {
        mantissa = mantissa * mantissa / fixed_one;
        if (mantissa < 2 * fixed_one) continue;
        mantissa /= 2;
        fraction += bit;
    }
    return whole * log_of_two + fraction * log_of_two / fixed_one;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
