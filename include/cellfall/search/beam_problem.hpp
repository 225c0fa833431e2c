// What a beam search asks of a game.
#pragma once

#include <cellfall/search/candidates.hpp>

#include <concepts>
#include <cstdint>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search {

/// Each thread gets its own copy of the problem, so `expand` may use working space inside it. Moves are
/// ordered, which breaks ties the same way on any number of threads.
/// `expand(states, depth, out)` ranks the children of some states that are all at one depth. A state with none ends its
/// line. `apply(state, move, depth)` makes a child that has been kept. `value(state, depth)` is what a state is worth
/// as an answer: the search returns the highest, and of equals the deepest. An optional `depths()` says how long a
/// whole line is, so that a pass that dies can be told.
template <class P>
concept beam_problem = std::copy_constructible<P> && std::copyable<typename P::state> &&
                       std::regular<typename P::move> && std::totally_ordered<typename P::move> &&
                       requires(P problem, const typename P::state& state, typename P::move move,
                                candidates<typename P::move>& out, int depth) {
                           problem.expand(std::span(&state, 1), depth, out);
                           { problem.apply(state, move, depth) } -> std::same_as<typename P::state>;
                           { problem.value(state, depth) } -> std::convertible_to<std::int64_t>;
                       };

}}} // namespace cellfall::CELLFALL_ABI::search
