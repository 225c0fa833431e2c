// The random generator. Its draws are part of the stored formats, so they never change.
#pragma once

#include <cellfall/core/bits.hpp>

#include <cstdint>
#include <iterator>

namespace cellfall { inline namespace CELLFALL_ABI {

/// SplitMix64 (Steele, Lea and Flood, 2014). One seed gives the same draws on every platform.
class random_generator {
public:
    constexpr explicit random_generator(std::uint64_t seed = 0) noexcept : state_(seed) {}

    /// One of many unrelated generators under one seed: one for each game of a batch, say.
    constexpr random_generator(std::uint64_t seed, std::uint64_t stream) noexcept
        : state_(mix_bits(mix_bits(seed + increment) + stream)) {}

    constexpr std::uint64_t next() noexcept { return mix_bits(state_ += increment); }

    /// A number from 0 to bound - 1, each exactly as likely: Lemire's method on a draw's high 32 bits.
    constexpr int below(int bound) noexcept {
        CELLFALL_ASSERT(bound > 0, "the bound must be positive");
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t scaled = (next() >> 32) * range;
            const auto fraction = static_cast<std::uint32_t>(scaled);
            if (fraction >= range || fraction >= (0U - range) % range) return static_cast<int>(scaled >> 32);
        }
    }

    /// Fisher-Yates, from the last item down.
    template <std::random_access_iterator Iterator>
    constexpr void shuffle(Iterator first, Iterator last) noexcept {
        for (auto count = static_cast<int>(last - first); count > 1; --count) {
            std::ranges::iter_swap(first + (count - 1), first + below(count));
        }
    }

    /// The seed of a generator that goes on exactly as this one will.
    [[nodiscard]] constexpr std::uint64_t state() const noexcept { return state_; }

    friend constexpr bool operator==(random_generator, random_generator) = default;

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

    std::uint64_t state_;
};

}} // namespace cellfall::CELLFALL_ABI
