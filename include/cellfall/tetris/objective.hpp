// What a solver plays for.
#pragma once

#include <cellfall/core/config.hpp>

#include <cstdint>

namespace cellfall::inline CELLFALL_ABI::tetris {

enum class objective : std::uint8_t {
    score,
    survival, ///< The most pieces, and then the highest score.
};

} // namespace cellfall::inline CELLFALL_ABI::tetris
