// The placement kernels of the tests' own rule sets, on the default back end.
#include "tetris/rule_sets.hpp"

DEFAULT_BACKEND_KERNELS(template);
