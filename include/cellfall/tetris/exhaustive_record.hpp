// What the exhaustive solver finds.
#pragma once

#include <cellfall/tetris/drop.hpp>

#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A script whose score beats all that were found before it.
struct exhaustive_record {
    int score = 0;
    int lines = 0;
    std::vector<drop> script{};     ///< Ends with the move that made the score.
    std::uint64_t nodes_before = 0; ///< The solver's count just before that move. Exact on one thread.
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
