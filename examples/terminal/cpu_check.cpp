// Stops a program built for AVX2 on a processor without it. This file alone is compiled without those flags.
#include <cstdio>
#include <cstdlib>

namespace {

// The priority runs this before any static initialiser, since those may use AVX2 too.
[[gnu::constructor(101)]] void require_avx2() {
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return;
    static_cast<void>(std::fputs("This program was built for AVX2 and BMI2, which this processor lacks. "
                                 "Build it on this machine, or with -DCELLFALL_AVX2=OFF.\n",
                                 stderr));
    std::_Exit(1);
}

} // namespace
