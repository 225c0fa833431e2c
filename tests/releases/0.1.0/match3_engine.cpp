// The one file that compiles the engine for match3_names.cpp, as the manual of 0.1.0 says.
#include <cellfall/match3/instantiate.hpp>
