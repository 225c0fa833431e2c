// What the build decides: the version, the instruction set's namespace, and the assertion.
#pragma once

#include <string_view>

// <windows.h> defines these unless NOMINMAX is set. They would break every use of std::min and std::max.
#undef min
#undef max

// Define CELLFALL_NO_XSIMD to use the scalar back end even where xsimd is installed.
#if !defined(CELLFALL_NO_XSIMD) && __has_include(<xsimd/xsimd.hpp>)
#define CELLFALL_DETAIL_XSIMD 1
#else
#define CELLFALL_DETAIL_XSIMD 0
#endif

// The linker keeps one copy of each inline function, whatever flags compiled it. Naming an inline namespace
// after the flags keeps AVX2 code out of a file that was built to run without it.
#if defined(__AVX512BW__)
#define CELLFALL_DETAIL_VECTORS avx512
#elif defined(__AVX2__)
#define CELLFALL_DETAIL_VECTORS avx2
#elif defined(__AVX__)
#define CELLFALL_DETAIL_VECTORS avx
#elif defined(__SSE4_2__)
#define CELLFALL_DETAIL_VECTORS sse4
#else
#define CELLFALL_DETAIL_VECTORS base
#endif

// Define CELLFALL_NO_BMI2 for AMD processors before Zen 3, whose bit extract and deposit are slow.
#if !defined(CELLFALL_NO_BMI2) && ((defined(__BMI2__) && defined(__x86_64__)) || (defined(_M_X64) && defined(__AVX2__)))
#define CELLFALL_DETAIL_BMI2 1
#else
#define CELLFALL_DETAIL_BMI2 0
#endif

#define CELLFALL_DETAIL_PASTE(vectors, xsimd, bmi2) abi_##vectors##_##xsimd##bmi2
#define CELLFALL_DETAIL_NAME(vectors, xsimd, bmi2) CELLFALL_DETAIL_PASTE(vectors, xsimd, bmi2)
#define CELLFALL_ABI CELLFALL_DETAIL_NAME(CELLFALL_DETAIL_VECTORS, CELLFALL_DETAIL_XSIMD, CELLFALL_DETAIL_BMI2)

// Checks a precondition. Define it before including cellfall to use your own handler.
#ifndef CELLFALL_ASSERT
#include <cassert>
#define CELLFALL_ASSERT(condition, message) assert((condition) && (message))
#endif

// A kernel keeps its boards in registers only if all that it calls is inlined, and its short loops unrolled.
// GCC's `flatten` does the inlining, but stops at an `always_inline` function; clang's goes only one call deep.
// FLAT is INLINE for an operation that kernels use hundreds of times: GCC then simplifies it once, not at each use.
#if defined(__clang__) && defined(__OPTIMIZE__)
#define CELLFALL_KERNEL [[gnu::flatten, gnu::noinline]]
#define CELLFALL_INLINE [[gnu::always_inline]]
#define CELLFALL_FLAT [[gnu::always_inline]]
#define CELLFALL_UNROLL
#elif defined(__GNUC__) && defined(__OPTIMIZE__)
#define CELLFALL_KERNEL [[gnu::flatten, gnu::noinline]]
#define CELLFALL_INLINE
#define CELLFALL_FLAT [[gnu::flatten]]
#define CELLFALL_UNROLL _Pragma("GCC unroll 16")
#else
#define CELLFALL_KERNEL
#define CELLFALL_INLINE
#define CELLFALL_FLAT
#define CELLFALL_UNROLL
#endif

// NOINLINE keeps a side path out of the kernels that call it. COLD also compiles it for size, which takes less time.
#if defined(__GNUC__)
#define CELLFALL_NOINLINE [[gnu::noinline]]
#define CELLFALL_COLD [[gnu::noinline, gnu::cold]]
#else
#define CELLFALL_NOINLINE
#define CELLFALL_COLD
#endif

namespace cellfall { inline namespace CELLFALL_ABI {

inline constexpr std::string_view version = "0.1.0";

}} // namespace cellfall::CELLFALL_ABI
