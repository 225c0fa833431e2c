// The `main` of a program that holds a copy of itself for each back end. It starts one, and no code of the others runs.
#include "processor.hpp"

#include <cstdlib>
#include <span>
#include <string_view>

#ifdef __AVX__
#error "cellfall_all_backends: this program already has flags for AVX. Drop -march, cellfall::avx2 and the like."
#endif

using hook = void (*)();

// seal.ld lays out each copy's static initialisers and then its finalisers.
#define CELLFALL_DECLARE_COPY(name)                                                                                    \
    extern "C" int cellfall_main_##name(int, char**, char**);                                                          \
    extern "C" const hook cellfall_init_##name[], cellfall_fini_##name[], cellfall_end_##name[];                       \
    constexpr program_copy name{cellfall_main_##name, cellfall_init_##name, cellfall_fini_##name, cellfall_end_##name};

struct program_copy {
    int (*main)(int, char**, char**);
    const hook* init;
    const hook* fini;
    const hook* end;
};

CELLFALL_DECLARE_COPY(sse2)
CELLFALL_DECLARE_COPY(avx2_no_bmi2)
CELLFALL_DECLARE_COPY(avx2)
CELLFALL_DECLARE_COPY(avx512)

namespace {

/// The arguments stay as they are: a name that means nothing here is for the program to refuse, or to use.
bool asks_for(std::span<char*> arguments, std::string_view backend) {
    constexpr std::string_view joined = "--backend=";
    std::string_view before;
    for (const std::string_view each : arguments) {
        if (each == "--") break;
        if (before == "--backend" && each == backend) return true;
        if (each.starts_with(joined) && each.substr(joined.size()) == backend) return true;
        before = each;
    }
    return false;
}

const program_copy& choose(std::span<char*> arguments) {
    using namespace cellfall_processor;
    if (!runs_avx2() || asks_for(arguments, "sse2")) return sse2;
    if (runs_avx512() && !asks_for(arguments, "avx2")) return avx512;
    return extracts_bits_slowly() ? avx2_no_bmi2 : avx2;
}

} // namespace

int main(int argc, char** argv, char** environment) {
    const program_copy& chosen = choose({argv, argv + argc});
    for (const hook finaliser : std::span(chosen.fini, chosen.end)) static_cast<void>(std::atexit(finaliser));
    for (const hook initialiser : std::span(chosen.init, chosen.fini)) initialiser();
    return chosen.main(argc, argv, environment);
}
