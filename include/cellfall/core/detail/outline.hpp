// The name under which Match-3 includes out_of_line.hpp.
#pragma once

#include <cellfall/core/detail/out_of_line.hpp>
