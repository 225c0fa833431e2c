// How sure a measured win rate is.
#pragma once

#include <cellfall/core/config.hpp>

#include <cmath>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI {

/// The range in which a true rate probably lies. Both ends are from 0 to 1.
struct rate_interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval.
[[nodiscard]] inline rate_interval wilson_interval(std::uint64_t wins, std::uint64_t games) noexcept {
    if (games == 0) return {};
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(games);
    const double rate = static_cast<double>(wins) / n;
    const double middle = rate + z * z / (2 * n);
    const double reach = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {wins == 0 ? 0 : (middle - reach) / scale, wins == games ? 1 : (middle + reach) / scale};
}

}} // namespace cellfall::CELLFALL_ABI
