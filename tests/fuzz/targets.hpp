// What the fuzzer can be aimed at.
#pragma once

#include <cstdlib>
#include <map>
#include <string_view>

namespace fuzz {

using target_list = std::map<std::string_view, void (*)(std::string_view)>;

target_list program_targets();

inline void expect(bool holds) {
    if (!holds) std::abort();
}

} // namespace fuzz
