// What the solver asks of its search. The searches are in beams.hpp, so that they can be compiled once for a program.
#pragma once

#include <cellfall/match3/detail/engine.hpp>
#include <cellfall/search/beam_options.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

class line_search {
public:
    line_search() = default;
    line_search(const line_search&) = delete;
    line_search& operator=(const line_search&) = delete;
    virtual ~line_search() = default;

    virtual void advance(search::budget limit) = 0;
    [[nodiscard]] virtual bool finished() const = 0;
    [[nodiscard]] virtual std::uint64_t nodes() const = 0;
    [[nodiscard]] virtual int width() const = 0;
    [[nodiscard]] virtual std::vector<move> best_line() const = 0;
};

/// The game must be at rest.
template <backend Backend>
std::unique_ptr<line_search> search_lines(const engine<Backend>& start, const search::beam_options& options,
                                          int max_moves);

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
