// Stops a program that was built for one back end, on a processor without it. This file is compiled without its flags.
#include "processor.hpp"

#include <cstdio>
#include <cstdlib>

namespace {

// The priority runs this before any static initialiser, since those may use wide instructions too.
[[gnu::constructor(101)]] void require_backend() {
    if (cellfall_processor::CELLFALL_RUNS()) return;
    static_cast<void>(std::fputs("This program was built for " CELLFALL_NEEDED ", which this processor lacks. "
                                 "Build it on this machine, or with -DCELLFALL_BACKEND=all.\n",
                                 stderr));
    std::_Exit(1);
}

} // namespace
