// What a beam solver finds.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

template <std::regular Move>
struct scored_script {
    std::int64_t score = 0;
    std::vector<Move> script{};

    friend bool operator==(const scored_script&, const scored_script&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
