// What the build decides: the version, the assertion, and what is inlined.
#pragma once

// Apple's clang 15 is LLVM's 16.
#if defined(__clang__) && __clang_major__ < (defined(__apple_build_version__) ? 15 : 16)
#error "cellfall needs clang 16 or later (Xcode 15), or GCC 11 or later"
#elif defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 11
#error "cellfall needs GCC 11 or later, or clang 16 or later"
#elif !defined(__cpp_concepts)
#error "cellfall needs C++20: compile with -std=c++20"
#endif

#include <cellfall/core/detail/abi.hpp>

#include <string_view>

// <windows.h> defines these unless NOMINMAX is set. They would break every use of std::min and std::max.
#undef min
#undef max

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

inline constexpr std::string_view version = "0.2.0";

}} // namespace cellfall::CELLFALL_ABI
