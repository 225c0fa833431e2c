// What one register can do: on plain integers, through xsimd, or by an intrinsic where xsimd is slow or lacks it.
#pragma once

#include <cellfall/core/backend.hpp>
#include <cellfall/core/fixed_vector.hpp>

#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

template <std::unsigned_integral T, backend Backend>
struct register_ops;

template <std::unsigned_integral T>
struct register_ops<T, scalar> {
    using type = T;
    static constexpr int size = 1;

    static constexpr T load(const T* source) noexcept { return *source; }
    static constexpr T assemble(const T* source) noexcept { return *source; }
    static constexpr void store(T value, T* target) noexcept { *target = value; }
    static constexpr bool intersect(T a, T b) noexcept { return (a & b) != 0; }
    static constexpr T equal(T a, T b) noexcept { return a == b ? static_cast<T>(~T{}) : T{}; }
    static constexpr T without(T a, T b) noexcept { return static_cast<T>(a & ~b); }
    static constexpr T shift_left(T word, int count) noexcept { return static_cast<T>(word << count); }
    static constexpr T shift_right(T word, int count) noexcept { return static_cast<T>(word >> count); }
    static constexpr T shift_up(T word, T count) noexcept { return count < 64 ? word << count : 0; }
    static constexpr T shift_down(T word, T count) noexcept { return count < 64 ? word >> count : 0; }
};

// On other processors, such as WebAssembly, xsimd 8 declares none of its functions.
#if CELLFALL_DETAIL_XSIMD && (XSIMD_WITH_SSE2 || XSIMD_WITH_NEON64)

template <std::unsigned_integral T, backend Backend>
struct register_ops {
    using type = xsimd::batch<T, typename Backend::arch>;
    static constexpr int size = static_cast<int>(type::size);

    static type load(const T* source) noexcept {
        type words = type::load_unaligned(source);
#if XSIMD_WITH_AVX512BW && !defined(__clang__) && __GNUC__ == 12 && __GNUC_MINOR__ < 3
        // This GCC can turn a constant such as {x, x, 0, 0} into {x, x, x, x} (its bug 108599), so it must not see one.
        if constexpr (Backend::bits == 512 && sizeof(T) == 8) asm("" : "+v"(words.data));
#endif
        return words;
    }

    static void store(type value, T* target) noexcept { value.store_unaligned(target); }

    static type equal(type a, type b) noexcept {
        if constexpr (Backend::bits == 512) {
#if XSIMD_WITH_AVX512BW // unoptimised, GCC cannot compile xsimd 8's `select` at this width
            if constexpr (sizeof(T) == 1) return _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b));
            if constexpr (sizeof(T) == 2) return _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(a, b));
            if constexpr (sizeof(T) == 4) return _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(a, b), -1);
            if constexpr (sizeof(T) == 8) return _mm512_maskz_set1_epi64(_mm512_cmpeq_epi64_mask(a, b), -1);
#endif
        } else {
            return type(typename type::register_type(a == b));
        }
    }

    /// Left to itself, GCC spends an instruction and a register on the complement.
    static type without(type a, type b) noexcept {
#if XSIMD_WITH_AVX2
        if constexpr (Backend::bits == 256) return _mm256_andnot_si256(b, a);
#endif
        return a & ~b;
    }

    /// GCC 12 warns, wrongly, of each 512-bit intrinsic that takes no mask. A full mask costs nothing.
    static type shift_left(type words, int count) noexcept {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 8 && sizeof(T) == 8) return _mm512_maskz_slli_epi64(0xFF, words, unsigned(count));
        if constexpr (size == 16 && sizeof(T) == 4) return _mm512_maskz_slli_epi32(0xFFFF, words, unsigned(count));
#endif
        return words << count;
    }

    static type shift_right(type words, int count) noexcept {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 8 && sizeof(T) == 8) return _mm512_maskz_srli_epi64(0xFF, words, unsigned(count));
        if constexpr (size == 16 && sizeof(T) == 4) return _mm512_maskz_srli_epi32(0xFFFF, words, unsigned(count));
#endif
        return words >> count;
    }

    /// 64-bit lanes, each by its own count of up to 64. xsimd does that lane by lane on SSE, and not up to 64.
    static type shift_up(type words, type counts) noexcept {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 8) return _mm512_maskz_sllv_epi64(0xFF, words, counts);
#endif
#if XSIMD_WITH_SSE2
        if constexpr (size == 2)
            return low_and_high(_mm_sll_epi64(words, counts), _mm_sll_epi64(words, window<1>(counts, counts)));
#elif XSIMD_WITH_NEON64
        if constexpr (size == 2) return vshlq_u64(words, vreinterpretq_s64_u64(counts));
#endif
        if constexpr (size != 2) return words << counts;
    }

    static type shift_down(type words, type counts) noexcept {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 8) return _mm512_maskz_srlv_epi64(0xFF, words, counts);
#endif
#if XSIMD_WITH_SSE2
        if constexpr (size == 2)
            return low_and_high(_mm_srl_epi64(words, counts), _mm_srl_epi64(words, window<1>(counts, counts)));
#elif XSIMD_WITH_NEON64
        if constexpr (size == 2) return vshlq_u64(words, vnegq_s64(vreinterpretq_s64_u64(counts)));
#endif
        if constexpr (size != 2) return words >> counts;
    }

#if XSIMD_WITH_SSE2
    static __m128i low_and_high(__m128i low, __m128i high) noexcept {
        return _mm_castpd_si128(_mm_move_sd(_mm_castsi128_pd(high), _mm_castsi128_pd(low)));
    }
#endif

#if XSIMD_WITH_AVX2
    /// Bytes cannot cross between a register's halves, so each half is looked up alone. A set top bit gives zero.
    static type permute(type words, type sources) noexcept
        requires(Backend::bits == 256 && sizeof(T) == 2)
    {
        const type bytes = sources * type(0x0202) + type(0x0100);
        return type(_mm256_shuffle_epi8(_mm256_permute2x128_si256(words, words, 0x00), bytes + type(0x7070))) |
               type(_mm256_shuffle_epi8(_mm256_permute2x128_si256(words, words, 0x11),
                                        (bytes ^ type(0x1010)) + type(0x7070)));
    }

    /// A table look-up for each half of each byte, and then the sum of each lane's bytes.
    static type bit_counts(type words) noexcept
        requires(Backend::bits == 256 && (sizeof(T) == 2 || sizeof(T) == 8))
    {
#if defined(__AVX512BITALG__) && defined(__AVX512VPOPCNTDQ__) && defined(__AVX512VL__)
        return sizeof(T) == 8 ? _mm256_popcnt_epi64(words) : _mm256_popcnt_epi16(words);
#else
        const __m256i table =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const type low_halves(static_cast<T>(0x0F0F0F0F0F0F0F0F));
        const type sums = type(_mm256_shuffle_epi8(table, words & low_halves)) +
                          type(_mm256_shuffle_epi8(table, (words >> 4) & low_halves));
        if constexpr (sizeof(T) == 8) return _mm256_sad_epu8(sums, _mm256_setzero_si256());
        return _mm256_maddubs_epi16(sums, _mm256_set1_epi8(1));
#endif
    }
#endif

#if XSIMD_WITH_AVX512BW
    static type permute(type words, type sources) noexcept
        requires(Backend::bits == 512 && sizeof(T) == 2)
    {
        return _mm512_permutexvar_epi16(sources, words);
    }

    /// One instruction from Ice Lake and Zen 4 on, and before them as on AVX2.
    static type bit_counts(type words) noexcept
        requires(Backend::bits == 512 && (sizeof(T) == 2 || sizeof(T) == 8))
    {
#if defined(__AVX512BITALG__) && defined(__AVX512VPOPCNTDQ__)
        return sizeof(T) == 8 ? _mm512_popcnt_epi64(words) : _mm512_popcnt_epi16(words);
#else
        const __m512i table = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
        const type low_halves(static_cast<T>(0x0F0F0F0F0F0F0F0F));
        const type sums = type(_mm512_shuffle_epi8(table, words & low_halves)) +
                          type(_mm512_shuffle_epi8(table, (words >> 4) & low_halves));
        if constexpr (sizeof(T) == 8) return _mm512_sad_epu8(sums, _mm512_setzero_si512());
        return _mm512_maddubs_epi16(sums, _mm512_set1_epi8(1));
#endif
    }
#endif

#if XSIMD_WITH_AVX512BW && defined(__AVX512VBMI2__)
    /// The chosen lanes, packed together at the low end.
    static type compress(type words, std::uint64_t chosen) noexcept
        requires(Backend::bits == 512 && sizeof(T) == 2)
    {
        return _mm512_mask_compress_epi16(words, static_cast<__mmask32>(chosen), words);
    }
#endif

#if XSIMD_WITH_SSE2
    /// The highest bit of each lane.
    static std::uint64_t top_bits(type words) noexcept
        requires(sizeof(T) == 8)
    {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 8) return _mm512_cmplt_epi64_mask(words, _mm512_setzero_si512());
#endif
#if XSIMD_WITH_AVX2
        if constexpr (size == 4) return static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(words)));
#endif
        if constexpr (size == 2) return static_cast<unsigned>(_mm_movemask_pd(_mm_castsi128_pd(words)));
    }

    static std::uint64_t zero_lanes(type words) noexcept
        requires(sizeof(T) == 2)
    {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 32) return _mm512_testn_epi16_mask(words, words);
#endif
        [[maybe_unused]] const type zeros = equal(words, type(T{}));
        [[maybe_unused]] const auto packed = [](__m128i low, __m128i high) {
            return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(low, high)));
        };
#if XSIMD_WITH_AVX2
        if constexpr (size == 16) return packed(_mm256_castsi256_si128(zeros), _mm256_extracti128_si256(zeros, 1));
#endif
        if constexpr (size == 8) return packed(zeros, _mm_setzero_si128());
    }
#endif

    /// A load of values that were just computed one by one would stall on their stores. This goes by registers.
    static type assemble(const T* source) noexcept
        requires(sizeof(T) == 8)
    {
        [[maybe_unused]] const auto lane = [source](int i) { return static_cast<long long>(source[i]); };
#if XSIMD_WITH_AVX2
        if constexpr (size == 4) return _mm256_set_epi64x(lane(3), lane(2), lane(1), lane(0));
#endif
#if XSIMD_WITH_SSE2
        if constexpr (size == 2) return _mm_set_epi64x(lane(1), lane(0));
#endif
        return load(source);
    }

    /// xsimd's any-bit test takes five to seven instructions on x86, where two will do.
    static bool intersect(type a, type b) noexcept {
#if XSIMD_WITH_AVX512BW
        if constexpr (Backend::bits == 512) return _mm512_test_epi32_mask(a, b) != 0;
#endif
#if XSIMD_WITH_AVX2
        if constexpr (Backend::bits == 256) return _mm256_testz_si256(a, b) == 0;
#endif
#if XSIMD_WITH_SSE4_1
        if constexpr (Backend::bits == 128) return _mm_testz_si128(a, b) == 0;
#elif XSIMD_WITH_SSE2
        if constexpr (Backend::bits == 128)
            return _mm_movemask_epi8(_mm_cmpeq_epi8(a & b, _mm_setzero_si128())) != 0xFFFF;
#endif
        return xsimd::any((a & b) != type(T{}));
    }

    /// Lanes First and up of `low`, followed by the first lanes of `high`. xsimd 8 has no such shuffle.
    template <int First>
        requires(sizeof(T) == 8 && First > 0 && First < size)
    static type window(type low, type high) noexcept {
#if XSIMD_WITH_AVX512BW
        if constexpr (size == 8) return _mm512_maskz_alignr_epi64(0xFF, high, low, First);
#endif
#if XSIMD_WITH_AVX2 && defined(__AVX512VL__)
        if constexpr (size == 4) return _mm256_alignr_epi64(high, low, First);
#elif XSIMD_WITH_AVX2
        if constexpr (size == 4) {
            const __m256i middle = _mm256_permute2x128_si256(low, high, 0x21);
            if (First == 2) return middle;
            return First == 1 ? _mm256_alignr_epi8(middle, low, 8) : _mm256_alignr_epi8(high, middle, 8);
        }
#endif
#if XSIMD_WITH_SSE2
        if constexpr (size == 2)
            return _mm_castpd_si128(_mm_shuffle_pd(_mm_castsi128_pd(low), _mm_castsi128_pd(high), 1));
#elif XSIMD_WITH_NEON64
        if constexpr (size == 2) return vextq_u64(low, high, 1);
#endif
        fixed_array<T, 2 * size> both{};
        store(low, &both[0]);
        store(high, &both[size]);
        return load(&both[First]);
    }
};

#endif

}}} // namespace cellfall::CELLFALL_ABI::detail
