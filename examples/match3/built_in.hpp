// The levels that are compiled into the program.
#pragma once

#include <string_view>
#include <vector>

namespace match3_program {

struct built_in_level {
    std::string_view name;
    std::string_view json;
};

/// Book by book, and in each from the easiest to the hardest.
[[nodiscard]] std::vector<built_in_level> built_in_levels();

} // namespace match3_program
