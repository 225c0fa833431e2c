// The back ends: the template parameter that sets the SIMD width.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <string_view>

#if CELLFALL_DETAIL_XSIMD
#include <xsimd/xsimd.hpp>
#endif

namespace cellfall { inline namespace CELLFALL_ABI {

/// A back end names its register's width, and the back end to use for values too small to fill one.
/// All but `scalar` also name an xsimd architecture, as `arch`.
template <class T>
concept backend = requires {
    { T::name } -> std::convertible_to<std::string_view>;
    { T::bits } -> std::convertible_to<int>;
    typename T::narrower;
};

/// Plain integers. It needs no xsimd, and works in constant expressions.
struct scalar {
    static constexpr std::string_view name = "scalar";
    static constexpr int bits = 64;
    using narrower = scalar;
};

// Each of the others exists only where the compiler's flags allow it.
#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_SSE2
struct sse2 {
    static constexpr std::string_view name = "sse2";
    static constexpr int bits = 128;
    using narrower = scalar;
    using arch = xsimd::sse2;
};
#endif

#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_AVX2
struct avx2 {
    static constexpr std::string_view name = "avx2";
    static constexpr int bits = 256;
    using narrower = sse2;
    using arch = xsimd::avx2;
};
#endif

#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_AVX512BW
struct avx512 {
    static constexpr std::string_view name = "avx512";
    static constexpr int bits = 512;
    using narrower = avx2;
    using arch = xsimd::avx512bw;
};
#endif

#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_NEON64
struct neon {
    static constexpr std::string_view name = "neon";
    static constexpr int bits = 128;
    using narrower = scalar;
    using arch = xsimd::neon64;
};
#endif

/// The widest back end that the compiler's flags allow.
#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_AVX512BW
using default_backend = avx512;
#elif CELLFALL_DETAIL_XSIMD && XSIMD_WITH_AVX2
using default_backend = avx2;
#elif CELLFALL_DETAIL_XSIMD && XSIMD_WITH_SSE2
using default_backend = sse2;
#elif CELLFALL_DETAIL_XSIMD && XSIMD_WITH_NEON64
using default_backend = neon;
#else
using default_backend = scalar;
#endif

}} // namespace cellfall::CELLFALL_ABI
