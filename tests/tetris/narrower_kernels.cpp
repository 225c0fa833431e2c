// The placement kernels on the back ends below the default one.
#include "tetris/rule_sets.hpp"

NARROWER_BACKEND_KERNELS(template);
