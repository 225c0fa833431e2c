// An unsigned integer of any number of bits, kept in SIMD registers.
#pragma once

#include <cellfall/core/bits.hpp>
#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/core/fixed_vector.hpp>
#include <cellfall/core/lanes.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>

namespace cellfall { inline namespace CELLFALL_ABI {
namespace detail {

/// A word takes 1, 2 or a multiple of 4 limbs whatever the back end, so that its layout is always the same.
constexpr int limbs_for(int bits) noexcept {
    const int limbs = (bits + 63) / 64;
    return limbs <= 2 ? limbs : (limbs + 3) / 4 * 4;
}

template <backend Backend, int Limbs>
constexpr auto widest_dividing() noexcept {
    if constexpr (Limbs * 64 % Backend::bits == 0) {
        return Backend{};
    } else {
        return widest_dividing<typename Backend::narrower, Limbs>();
    }
}

} // namespace detail

/// Bit 0 is the lowest. The word is made of 64-bit limbs, lowest first; bits past `Bits` are always clear.
template <int Bits, backend Backend = default_backend>
class wide_word {
    static_assert(Bits > 0);

public:
    static constexpr int bits = Bits;
    static constexpr int limb_count = detail::limbs_for(Bits);
    using limb_array = fixed_array<std::uint64_t, limb_count>;

    constexpr wide_word() noexcept = default;
    constexpr explicit wide_word(std::uint64_t value) noexcept : wide_word(load(limb_array{{value}})) {}

    /// From a word of another size or back end. Bits that do not fit are dropped.
    template <int OtherBits, backend OtherBackend>
    constexpr explicit wide_word(const wide_word<OtherBits, OtherBackend>& other) noexcept {
        using other_word = wide_word<OtherBits, OtherBackend>;
        if constexpr (std::same_as<part, typename other_word::part>) {
            CELLFALL_UNROLL
            for (int i = 0; i < part_count; ++i) parts_[i] = other.part_or_zero(i);
        } else {
            limb_array limbs{};
            for (int i = 0; i < std::min(limb_count, other_word::limb_count); ++i) limbs[i] = other.limb(i);
            *this = assemble(limbs);
        }
        *this = trimmed();
    }

    /// Bits past `Bits` are dropped.
    [[nodiscard]] static constexpr wide_word load(const limb_array& limbs) noexcept { return load(limbs.begin()); }

    /// Reads `limb_count` limbs, which need not be aligned.
    [[nodiscard]] static constexpr wide_word load(const std::uint64_t* limbs) noexcept { return from(limbs).trimmed(); }

    /// As `load`, and quicker for limbs that were just computed one by one.
    [[nodiscard]] static constexpr wide_word assemble(const limb_array& limbs) noexcept {
        wide_word word;
        CELLFALL_UNROLL
        for (int i = 0; i < part_count; ++i) word.parts_[i] = part::assemble(&limbs[i * part::size]);
        return word.trimmed();
    }

    /// The same value in every limb.
    [[nodiscard]] static constexpr wide_word each_limb(std::uint64_t value) noexcept {
        wide_word word;
        for (part& each : word.parts_) each = part(value);
        return word.trimmed();
    }

    [[nodiscard]] constexpr limb_array store() const noexcept {
        limb_array limbs;
        store(limbs.begin());
        return limbs;
    }

    constexpr void store(std::uint64_t* limbs) const noexcept {
        CELLFALL_UNROLL
        for (int i = 0; i < part_count; ++i) parts_[i].store(limbs + i * part::size);
    }

    [[nodiscard]] constexpr std::uint64_t limb(int i) const noexcept {
        std::uint64_t value = 0;
        if constexpr (part::size == 1) {
            parts_[i].store(&value);
        } else {
            std::memcpy(&value, reinterpret_cast<const std::byte*>(&parts_) + offset_of(i), sizeof value);
        }
        return value;
    }

    constexpr void set_limb(int i, std::uint64_t value) noexcept {
        value &= all_bits[i];
        if constexpr (part::size == 1) {
            parts_[i] = part(value);
        } else {
            std::memcpy(reinterpret_cast<std::byte*>(&parts_) + offset_of(i), &value, sizeof value);
        }
    }

    [[nodiscard]] constexpr bool test(int bit) const noexcept { return (limb(limb_of(bit)) >> (bit % 64) & 1) != 0; }

    constexpr void set(int bit, bool value = true) noexcept {
        const std::uint64_t mask = std::uint64_t{1} << (bit % 64);
        set_limb(limb_of(bit), (limb(limb_of(bit)) & ~mask) | (value ? mask : 0));
    }

    [[nodiscard]] constexpr bool intersects(const wide_word& other) const noexcept {
        if constexpr (part_count == 1) {
            return parts_[0].intersects(other.parts_[0]);
        } else {
            part common{};
            CELLFALL_UNROLL
            for (int i = 0; i < part_count; ++i) common |= parts_[i] & other.parts_[i];
            return common.any();
        }
    }

    [[nodiscard]] constexpr bool any() const noexcept { return intersects(*this); }
    [[nodiscard]] constexpr bool none() const noexcept { return !any(); }

    [[nodiscard]] constexpr int count() const noexcept {
        const limb_array limbs = store();
        int total = 0;
        CELLFALL_UNROLL
        for (int i = 0; i < used_limbs; ++i) total += count_bits(limbs[i]);
        return total;
    }

    /// The lowest set bit at `first` or above, or `Bits` if there is none.
    [[nodiscard]] constexpr int find(int first = 0) const noexcept {
        if constexpr (used_limbs == 2) {
            if (first == 0) return std::min(lowest_of(limb(0), limb(1)), Bits);
        }
        for (int i = first / 64; i < used_limbs; ++i) {
            const std::uint64_t rest = limb(i) & ~low_bits(first - i * 64);
            if (rest != 0) return i * 64 + std::countr_zero(rest);
        }
        return Bits;
    }

    /// One more than the highest set bit; 0 if there is none.
    [[nodiscard]] constexpr int bit_width() const noexcept {
        const limb_array limbs = store();
        int width = 0;
        CELLFALL_UNROLL
        for (int i = 0; i < used_limbs; ++i) width = limbs[i] != 0 ? (i + 1) * 64 - std::countl_zero(limbs[i]) : width;
        return width;
    }

    /// Calls visit(bit) for each set bit, lowest first.
    template <std::invocable<int> Visit>
    constexpr void for_each(Visit visit) const {
        const limb_array limbs = store();
        if constexpr (used_limbs == 2) { // one loop, whose end is the only branch that cannot be predicted
            for (std::uint64_t low = limbs[0], high = limbs[1]; (low | high) != 0; low &= low - 1) {
                visit(lowest_of(low, high));
                high &= high - std::uint64_t{low == 0};
            }
        } else {
            for (int i = 0; i < used_limbs; ++i) {
                for (std::uint64_t rest = limbs[i]; rest != 0; rest &= rest - 1) visit(i * 64 + std::countr_zero(rest));
            }
        }
    }

    /// The same on every back end and platform.
    [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
        const limb_array limbs = store();
        std::uint64_t mixed = Bits;
        for (int i = 0; i < used_limbs; ++i) mixed = mix_bits(mixed ^ limbs[i]);
        return mixed;
    }

    /// Highest digit first, with a space between limbs.
    [[nodiscard]] std::string to_hex() const {
        std::string text;
        for (int digit = (Bits - 1) / 4; digit >= 0; --digit) {
            text += "0123456789abcdef"[limb(digit / 16) >> (digit % 16 * 4) & 15];
            if (digit % 16 == 0 && digit != 0) text += ' ';
        }
        return text;
    }

    /// Whole limbs moved up by Count, or down if it is negative: a shift by 64 * Count.
    template <int Count>
    [[nodiscard]] constexpr wide_word limbs_moved() const noexcept {
        constexpr int first = (-Count % part::size + part::size) % part::size;
        constexpr int offset = (-Count - first) / part::size;
        wide_word moved;
        CELLFALL_UNROLL
        for (int i = 0; i < part_count; ++i) {
            moved.parts_[i] = part_or_zero(i + offset).template window<first>(part_or_zero(i + offset + 1));
        }
        return moved.trimmed();
    }

    /// Each limb shifted on its own: up by `count`, or down if it is negative. The count is within -63 to 63.
    [[nodiscard]] constexpr wide_word each_limb_shifted(int count) const noexcept {
        return zip(*this, [count](part a, part /*same*/) { return a.shifted(count); }).trimmed();
    }

    /// The same for a count that is never negative, which spares a branch where it is known only at run time.
    [[nodiscard]] constexpr wide_word each_limb_shifted_up(int count) const noexcept {
        return zip(*this, [count](part a, part /*same*/) { return a << count; }).trimmed();
    }

    /// Each limb added to the other's, with no carry between limbs.
    [[nodiscard]] constexpr wide_word each_limb_plus(const wide_word& other) const noexcept {
        return zip(other, std::plus{}).trimmed();
    }

    friend constexpr wide_word operator&(const wide_word& a, const wide_word& b) noexcept {
        return a.zip(b, std::bit_and{});
    }
    friend constexpr wide_word operator|(const wide_word& a, const wide_word& b) noexcept {
        return a.zip(b, std::bit_or{});
    }
    friend constexpr wide_word operator^(const wide_word& a, const wide_word& b) noexcept {
        return a.zip(b, std::bit_xor{});
    }
    friend constexpr wide_word operator~(const wide_word& a) noexcept { return a ^ from(all_bits.begin()); }

    /// Shifts cross the whole word. A count of `Bits` or more leaves nothing.
    friend constexpr wide_word operator<<(const wide_word& a, int count) noexcept { return a.shifted(count, 1); }
    friend constexpr wide_word operator>>(const wide_word& a, int count) noexcept { return a.shifted(count, -1); }

    constexpr wide_word& operator&=(const wide_word& other) noexcept { return *this = *this & other; }
    constexpr wide_word& operator|=(const wide_word& other) noexcept { return *this = *this | other; }
    constexpr wide_word& operator^=(const wide_word& other) noexcept { return *this = *this ^ other; }
    constexpr wide_word& operator<<=(int count) noexcept { return *this = *this << count; }
    constexpr wide_word& operator>>=(int count) noexcept { return *this = *this >> count; }

    friend constexpr bool operator==(const wide_word& a, const wide_word& b) noexcept { return (a ^ b).none(); }

private:
    template <int OtherBits, backend OtherBackend>
    friend class wide_word;

    using part = lanes<std::uint64_t, decltype(detail::widest_dividing<Backend, limb_count>())>;
    static constexpr int part_count = limb_count / part::size;
    static constexpr int used_limbs = (Bits + 63) / 64;
    static constexpr std::size_t alignment = 8 * std::min(limb_count & -limb_count, 8);

    static constexpr limb_array all_bits = [] {
        limb_array limbs{};
        for (int i = 0; i < limb_count; ++i) limbs[i] = low_bits(Bits - i * 64);
        return limbs;
    }();

    static constexpr int limb_of(int bit) noexcept {
        CELLFALL_ASSERT(bit >= 0 && bit < Bits, "the bit is outside the word");
        return bit / 64;
    }

    /// The lowest set bit of two limbs, with no branch.
    static constexpr int lowest_of(std::uint64_t low, std::uint64_t high) noexcept {
        return std::countr_zero(low) + (std::countr_zero(high) & -int{low == 0});
    }

    static constexpr std::size_t offset_of(int limb) noexcept {
        CELLFALL_ASSERT(limb >= 0 && limb < limb_count, "the limb is outside the word");
        return static_cast<std::size_t>(limb) * sizeof(std::uint64_t);
    }

    static constexpr wide_word from(const std::uint64_t* limbs) noexcept {
        wide_word word;
        CELLFALL_UNROLL
        for (int i = 0; i < part_count; ++i) word.parts_[i] = part::load(limbs + i * part::size);
        return word;
    }

    [[nodiscard]] constexpr part part_or_zero(int i) const noexcept {
        return i >= 0 && i < part_count ? parts_[i] : part{};
    }

    [[nodiscard]] constexpr wide_word trimmed() const noexcept {
        return Bits == limb_count * 64 ? *this : *this & from(all_bits.begin());
    }

    template <std::invocable<part, part> Operation>
    [[nodiscard]] constexpr wide_word zip(const wide_word& other, Operation operation) const noexcept {
        wide_word word;
        if constexpr (part_count == 1) { // with no loop, a compiler sees at once how little this is
            word.parts_[0] = operation(parts_[0], other.parts_[0]);
        } else {
            CELLFALL_UNROLL
            for (int i = 0; i < part_count; ++i) word.parts_[i] = operation(parts_[i], other.parts_[i]);
        }
        return word;
    }

    [[nodiscard]] constexpr wide_word shifted(int count, int sign) const noexcept {
        CELLFALL_ASSERT(count >= 0, "a shift's count cannot be negative");
        if (count >= Bits) return {};
        // Whole limbs move by powers of two, so that a count known at compile time leaves only the moves it needs.
        wide_word whole = *this;
        detail::unroll<std::bit_width(static_cast<unsigned>(used_limbs - 1))>([&](auto power) {
            constexpr int limbs = 1 << power;
            if ((count / 64 & limbs) != 0) whole = sign > 0 ? whole.limbs_moved<limbs>() : whole.limbs_moved<-limbs>();
        });
        const int rest = count % 64;
        if (rest == 0) return whole;
        const wide_word carried = sign > 0 ? whole.each_limb_shifted(rest - 64).template limbs_moved<1>()
                                           : whole.limbs_moved<-1>().each_limb_shifted(64 - rest);
        return whole.each_limb_shifted(sign * rest) | carried;
    }

    alignas(alignment) fixed_array<part, part_count> parts_{};
};

}} // namespace cellfall::CELLFALL_ABI
