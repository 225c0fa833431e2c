// Which of the sets of flags in ../backends.cmake this x86-64 processor can run.
#pragma once

namespace cellfall_processor {

/// The system's support for the wider registers is part of each answer.
inline bool runs_avx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

/// Every processor with these has the rest of `cellfall::avx512`.
inline bool runs_avx512() {
    return runs_avx2() && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq");
}

/// AMD's Excavator, Zen and Zen 2 run bit extract and deposit as a loop in microcode.
inline bool extracts_bits_slowly() {
    return runs_avx2() && (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h"));
}

} // namespace cellfall_processor
