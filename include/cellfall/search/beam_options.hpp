// How wide a beam search is, and on how many threads it runs.
#pragma once

#include <cellfall/search/budget.hpp>

#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search {

/// With nothing set, the search widens for as long as it is advanced.
struct beam_options {
    /// One pass of this width, which gives the same answer on any machine. With none, passes widen one after another.
    std::optional<int> width{};
    /// How long the search will be given in all, if you know. It then widens, from `width` if that is set, so that its
    /// last pass ends just in time.
    std::optional<seconds> time{};
    int max_width = 1 << 19; ///< Bounds the memory of a widening search, at about 400 bytes for each unit.
    int threads = 1;
};

}}} // namespace cellfall::CELLFALL_ABI::search
