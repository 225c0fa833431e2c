// What the solver asks of its search. The searches are in beams.hpp, so that they can be compiled once for a program.
#pragma once

#include <cellfall/match3/detail/engine.hpp>
#include <cellfall/search/beam_options.hpp>
#include <cellfall/search/detail/running_search.hpp>

#include <concepts>
#include <memory>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <std::copyable Engine>
class line_search : public search::detail::running_search {
public:
    [[nodiscard]] virtual int width() const noexcept = 0;

    /// Gives the best line so far, and the game after it.
    virtual std::vector<move> best_line(Engine& end) const = 0;
};

/// The game must be at rest.
template <backend Backend>
std::unique_ptr<line_search<engine<Backend>>> search_lines(const engine<Backend>& start,
                                                           const search::beam_options& options, int max_moves);

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
