// What a solver plays for.
#pragma once

#include <cellfall/core/config.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class objective : std::uint8_t {
    score,
    survival, ///< The most pieces, and then the highest score.
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
