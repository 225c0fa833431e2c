// A placement in 32 bits, as searches store it.
#pragma once

#include <cellfall/tetris/piece.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Moving the piece by (x, y) adds 256 y + x.
using placement_code = std::uint32_t;

constexpr placement_code code_of(const placement& where) noexcept {
    const auto [which, facing, center] = where.location;
    return static_cast<placement_code>(static_cast<int>(which) << 20 | static_cast<int>(where.spin) << 18 |
                                       static_cast<int>(facing) << 16 | (center.y + 64) << 8 | (center.x + 64));
}

constexpr placement placement_of(placement_code code) noexcept {
    const auto part = [&](int shift, int bits) { return static_cast<int>(code >> shift & low_bits(bits)); };
    return {
        {static_cast<piece>(part(20, 8)), static_cast<orientation>(part(16, 2)), {part(0, 8) - 64, part(8, 8) - 64}},
        static_cast<spin>(part(18, 2))};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
