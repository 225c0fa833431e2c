// The Match-3 part of cellfall::compiled.
#include <cellfall/match3/instantiate.hpp>
