// The Match-3 engine, compiled once for the program, the snippets, the tests and the benchmarks.
#include <cellfall/match3/instantiate.hpp>
