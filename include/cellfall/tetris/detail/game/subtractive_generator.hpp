// The generator behind the classic piece sequence.
#pragma once

#include <cellfall/core/fixed_vector.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Knuth's subtractive generator, with the seeding, lags and 32-bit wrap-around of .NET's seeded `Random`.
class subtractive_generator {
public:
    constexpr explicit subtractive_generator(std::int32_t seed) noexcept {
        const std::int32_t magnitude = seed < 0 ? -std::max(seed, -modulus) : seed;
        std::int32_t previous = 161803398 - magnitude;
        std::int32_t current = 1;
        ring_[0] = previous;
        for (int i = 1; i < length; ++i) {
            ring_[21 * i % length] = current;
            const std::int32_t following = minus(previous, current);
            previous = current;
            current = following;
        }
        for (int i = 1; i <= 4 * length; ++i) ring_[i % length] = minus(ring_[i % length], ring_[(i + 31) % length]);
    }

    constexpr int below(int bound) noexcept {
        position_ = (position_ + 1) % length;
        std::int32_t& value = ring_[position_];
        value = minus(value, ring_[(position_ + 21) % length]);
        if (value == modulus) --value;
        return static_cast<int>(std::int64_t{value} * bound / modulus);
    }

    friend constexpr bool operator==(const subtractive_generator&, const subtractive_generator&) = default;

private:
    static constexpr int length = 55;
    static constexpr std::int32_t modulus = 0x7FFFFFFF;

    static constexpr std::int32_t minus(std::int32_t a, std::int32_t b) noexcept {
        const auto difference = static_cast<std::int32_t>(std::int64_t{a} - b);
        return difference < 0 ? difference + modulus : difference;
    }

    fixed_array<std::int32_t, length> ring_{};
    int position_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
