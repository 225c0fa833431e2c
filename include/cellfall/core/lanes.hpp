// One SIMD register of unsigned integers, with the same interface on every back end.
#pragma once

#include <cellfall/core/bits.hpp>
#include <cellfall/core/detail/registers.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI {

/// As many values of T as the back end's register holds; on `scalar`, one. Operators act on each lane alone.
template <std::unsigned_integral T, backend Backend = default_backend>
class lanes {
    using ops = detail::register_ops<T, Backend>;
    using raw = typename ops::type;

public:
    using value_type = T;
    static constexpr int size = ops::size;

    /// `lanes{}` is all zeros. Like an int, `lanes x;` is not initialised.
    lanes() = default;
    constexpr explicit lanes(T every_lane) noexcept : raw_(every_lane) {}

    [[nodiscard]] static constexpr lanes load(const T* source) noexcept { return wrap(ops::load(source)); }

    /// The same for 64-bit values that were just computed one by one, for which it is quicker.
    [[nodiscard]] static constexpr lanes assemble(const T* source) noexcept { return wrap(ops::assemble(source)); }

    constexpr void store(T* target) const noexcept { ops::store(raw_, target); }

    /// All ones in the first `count` lanes, and zero in the rest.
    [[nodiscard]] static constexpr lanes first(int count) noexcept { return load(&ones_then_zeros[size - count]); }

    [[nodiscard]] constexpr fixed_array<T, size> to_array() const noexcept {
        fixed_array<T, size> values;
        store(values.begin());
        return values;
    }

    /// The set bits of all the lanes together.
    [[nodiscard]] constexpr int count() const noexcept {
        if constexpr (size == 1) {
            return count_bits(raw_);
        } else {
            int total = 0;
            const auto limbs = std::bit_cast<fixed_array<std::uint64_t, Backend::bits / 64>>(to_array());
            CELLFALL_UNROLL
            for (const std::uint64_t limb : limbs) total += count_bits(limb);
            return total;
        }
    }

    /// The lanes' values added up. It must fit in an int.
    [[nodiscard]] constexpr int sum() const noexcept {
        int total = 0;
        CELLFALL_UNROLL
        for (const T each : to_array()) total += static_cast<int>(each);
        return total;
    }

    /// Each lane's number of set bits: the sums of neighbouring fields of 1, 2 and 4 bits, and then of its bytes.
    [[nodiscard]] constexpr lanes bit_counts() const noexcept {
        if constexpr (requires { ops::bit_counts(raw_); }) return wrap(ops::bit_counts(raw_));
        if constexpr (size == 1) return lanes(static_cast<T>(count()));
        constexpr auto ones = static_cast<T>(~T{});
        lanes sums = *this - (*this >> 1 & lanes(ones / 3));
        sums = (sums & lanes(ones / 5)) + (sums >> 2 & lanes(ones / 5));
        sums = (sums + (sums >> 4)) & lanes(ones / 17);
        for (int shift = 8; shift < 8 * int{sizeof(T)}; shift *= 2) sums += sums >> shift;
        return sums & lanes(0x7F);
    }

    /// These bits, and all that they reach by going up or down through the bits of `open`, which includes them.
    /// Upward it is the carry of an addition, and downward a Kogge-Stone fill over `Span` bits.
    template <int Span>
    [[nodiscard]] constexpr lanes flooded(lanes open) const noexcept {
        const lanes upward = ((open + *this) ^ open) & open;
        lanes reached = *this;
        CELLFALL_UNROLL
        for (int stride = 1; stride < Span; stride *= 2) {
            reached |= reached >> stride & open;
            open &= open >> stride;
        }
        return reached | upward;
    }

    [[nodiscard]] constexpr bool any() const noexcept { return ops::intersect(raw_, raw_); }
    [[nodiscard]] constexpr bool intersects(lanes other) const noexcept { return ops::intersect(raw_, other.raw_); }

    /// Bit i is set if lane i is zero.
    [[nodiscard]] constexpr std::uint64_t zero_lanes() const noexcept {
        if constexpr (requires { ops::zero_lanes(raw_); }) {
            return ops::zero_lanes(raw_);
        } else {
            std::uint64_t bits = 0;
            for (int i = 0; const T each : to_array()) bits |= std::uint64_t{each == 0} << i++;
            return bits;
        }
    }

    /// Bit i is the highest bit of lane i: as a signed number, whether it is negative.
    [[nodiscard]] constexpr std::uint64_t top_bits() const noexcept {
        if constexpr (requires { ops::top_bits(raw_); }) {
            return ops::top_bits(raw_);
        } else {
            std::uint64_t bits = 0;
            for (int i = 0; const T each : to_array()) bits |= std::uint64_t{each} >> (8 * sizeof(T) - 1) << i++;
            return bits;
        }
    }

    /// 1 << n for each lane's n, which is below `Span`.
    template <int Span>
    [[nodiscard]] constexpr lanes single_bits() const noexcept {
        lanes bits = (*this & lanes(1)) + lanes(1);
        CELLFALL_UNROLL
        for (int stride = 2; stride < Span; stride *= 2) {
            const lanes stays = (*this & lanes(static_cast<T>(stride))).equals(lanes{});
            bits = (bits & stays) | (bits << stride).without(stays);
        }
        return bits;
    }

    /// The same as `& ~other`, in one instruction.
    [[nodiscard]] constexpr lanes without(lanes other) const noexcept { return wrap(ops::without(raw_, other.raw_)); }

    /// All ones in each lane that equals the other's, and zero in the rest.
    [[nodiscard]] constexpr lanes equals(lanes other) const noexcept { return wrap(ops::equal(raw_, other.raw_)); }

    /// Lanes First and up of this register, followed by the first lanes of `next`.
    template <int First>
        requires(sizeof(T) == 8 && First >= 0 && First < size)
    [[nodiscard]] constexpr lanes window([[maybe_unused]] lanes next) const noexcept {
        if constexpr (First == 0) {
            return *this;
        } else {
            return wrap(ops::template window<First>(raw_, next.raw_));
        }
    }

    /// Lane i of the result is lane `sources[i]`.
    [[nodiscard]] constexpr lanes permuted(lanes sources) const noexcept {
        if constexpr (requires { ops::permute(raw_, raw_); }) {
            return wrap(ops::permute(raw_, sources.raw_));
        } else {
            const fixed_array<T, size> values = to_array();
            fixed_array<T, size> chosen = sources.to_array();
            for (T& each : chosen) each = values[static_cast<int>(each)];
            return load(chosen.begin());
        }
    }

    /// Toward the high bits by `count`, or toward the low bits if it is negative.
    [[nodiscard]] constexpr lanes shifted(int count) const noexcept {
        if (count == 0) return *this;
        return count > 0 ? *this << count : *this >> -count;
    }

    friend constexpr lanes operator&(lanes a, lanes b) noexcept { return wrap(a.raw_ & b.raw_); }
    friend constexpr lanes operator|(lanes a, lanes b) noexcept { return wrap(a.raw_ | b.raw_); }
    friend constexpr lanes operator^(lanes a, lanes b) noexcept { return wrap(a.raw_ ^ b.raw_); }
    friend constexpr lanes operator+(lanes a, lanes b) noexcept { return wrap(a.raw_ + b.raw_); }
    friend constexpr lanes operator-(lanes a, lanes b) noexcept { return wrap(a.raw_ - b.raw_); }
    /// The product must fit in a lane.
    friend constexpr lanes operator*(lanes a, lanes b) noexcept { return wrap(a.raw_ * b.raw_); }
    friend constexpr lanes operator~(lanes a) noexcept { return wrap(~a.raw_); }
    /// A shift's count is less than the bits in T.
    friend constexpr lanes operator<<(lanes a, int count) noexcept { return wrap(ops::shift_left(a.raw_, count)); }
    friend constexpr lanes operator>>(lanes a, int count) noexcept { return wrap(ops::shift_right(a.raw_, count)); }

    /// Each 64-bit lane by its own count, which here may also be 64.
    friend constexpr lanes operator<<(lanes a, lanes counts) noexcept
        requires(sizeof(T) == 8)
    {
        return wrap(ops::shift_up(a.raw_, counts.raw_));
    }
    friend constexpr lanes operator>>(lanes a, lanes counts) noexcept
        requires(sizeof(T) == 8)
    {
        return wrap(ops::shift_down(a.raw_, counts.raw_));
    }

    constexpr lanes& operator&=(lanes other) noexcept { return *this = *this & other; }
    constexpr lanes& operator|=(lanes other) noexcept { return *this = *this | other; }
    constexpr lanes& operator^=(lanes other) noexcept { return *this = *this ^ other; }
    constexpr lanes& operator+=(lanes other) noexcept { return *this = *this + other; }

    friend constexpr bool operator==(lanes a, lanes b) noexcept { return !(a ^ b).any(); }

private:
    static constexpr auto ones_then_zeros = [] {
        fixed_array<T, 2 * size> values{};
        for (int i = 0; i < size; ++i) values[i] = static_cast<T>(~T{});
        return values;
    }();

    /// Undoes integer promotion, too.
    template <std::convertible_to<raw> Value>
    static constexpr lanes wrap(Value value) noexcept {
        lanes wrapped;
        wrapped.raw_ = static_cast<raw>(value);
        return wrapped;
    }

    raw raw_;
};

}} // namespace cellfall::CELLFALL_ABI
