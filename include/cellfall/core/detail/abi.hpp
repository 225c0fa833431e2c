// The name of the inline namespace that holds all of cellfall.
//
// The linker keeps one copy of each inline function, whatever flags compiled it. Naming a namespace after the flags
// keeps newer instructions out of a file that was built to run without them.
#pragma once

// Define CELLFALL_NO_XSIMD to use the scalar back end even where xsimd is installed.
#if !defined(CELLFALL_NO_XSIMD) && __has_include(<xsimd/xsimd.hpp>)
#define CELLFALL_DETAIL_XSIMD 1
#else
#define CELLFALL_DETAIL_XSIMD 0
#endif

// Define CELLFALL_NO_BMI2 for AMD processors before Zen 3, whose bit extract and deposit are slow. MSVC has no macro
// for them, but allows them with AVX2.
#if !defined(CELLFALL_NO_BMI2) && ((defined(__BMI2__) && defined(__x86_64__)) ||                                       \
                                   (defined(_MSC_VER) && !defined(__clang__) && defined(_M_X64) && defined(__AVX2__)))
#define CELLFALL_DETAIL_BMI2 1
#else
#define CELLFALL_DETAIL_BMI2 0
#endif

// Each of these implies those after it.
#if defined(__AVX512BW__)
#define CELLFALL_DETAIL_VECTORS avx512
#elif defined(__AVX512F__)
#define CELLFALL_DETAIL_VECTORS avx512f
#elif defined(__AVX2__)
#define CELLFALL_DETAIL_VECTORS avx2
#elif defined(__AVX__)
#define CELLFALL_DETAIL_VECTORS avx
#elif defined(__SSE4_2__)
#define CELLFALL_DETAIL_VECTORS sse42
#elif defined(__SSE4_1__)
#define CELLFALL_DETAIL_VECTORS sse41
#elif defined(__SSSE3__)
#define CELLFALL_DETAIL_VECTORS ssse3
#elif defined(__SSE3__)
#define CELLFALL_DETAIL_VECTORS sse3
#elif defined(__ARM_FEATURE_SVE2)
#define CELLFALL_DETAIL_VECTORS sve2
#elif defined(__ARM_FEATURE_SVE)
#define CELLFALL_DETAIL_VECTORS sve
#else
#define CELLFALL_DETAIL_VECTORS base
#endif

// DIGIT(macro) is 1 if the macro is defined as 1, and otherwise 0: only then does the pasted name add an argument.
#define CELLFALL_DETAIL_EXPAND(text) text
#define CELLFALL_DETAIL_SECOND(first, second, ...) second
#define CELLFALL_DETAIL_PICK(...) CELLFALL_DETAIL_EXPAND(CELLFALL_DETAIL_SECOND(__VA_ARGS__))
#define CELLFALL_DETAIL_IF_1 ~, 1
#define CELLFALL_DETAIL_DIGIT(value) CELLFALL_DETAIL_PICK(CELLFALL_DETAIL_IF_##value, 0, ~)

#define CELLFALL_DETAIL_JOIN(a, b, c, d, e, f) a##b##c##d##e##f
#define CELLFALL_DETAIL_WORD(...) CELLFALL_DETAIL_EXPAND(CELLFALL_DETAIL_JOIN(__VA_ARGS__))
#define CELLFALL_DETAIL_DIGITS(a, b, c, d, e, f)                                                                       \
    CELLFALL_DETAIL_WORD(CELLFALL_DETAIL_DIGIT(a), CELLFALL_DETAIL_DIGIT(b), CELLFALL_DETAIL_DIGIT(c),                 \
                         CELLFALL_DETAIL_DIGIT(d), CELLFALL_DETAIL_DIGIT(e), CELLFALL_DETAIL_DIGIT(f))

// The other extensions that a compiler uses unasked have a digit each.
#define CELLFALL_DETAIL_SCALARS CELLFALL_DETAIL_DIGITS(__POPCNT__, __LZCNT__, __BMI__, __BMI2__, __MOVBE__, __FMA__)
#if defined(__AVX512F__)
#define CELLFALL_DETAIL_WIDE                                                                                           \
    CELLFALL_DETAIL_DIGITS(__AVX512VL__, __AVX512DQ__, __AVX512VBMI__, __AVX512VBMI2__, __AVX512BITALG__,              \
                           __AVX512VPOPCNTDQ__)
#else
#define CELLFALL_DETAIL_WIDE
#endif

#define CELLFALL_DETAIL_CHOICES CELLFALL_DETAIL_WORD(_, CELLFALL_DETAIL_XSIMD, CELLFALL_DETAIL_BMI2, _, , )
#define CELLFALL_ABI                                                                                                   \
    CELLFALL_DETAIL_WORD(abi_, CELLFALL_DETAIL_VECTORS, CELLFALL_DETAIL_CHOICES, CELLFALL_DETAIL_SCALARS,              \
                         CELLFALL_DETAIL_WIDE, )
