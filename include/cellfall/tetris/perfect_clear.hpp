// The exact perfect-clear solver: one solution, all of them, or the share of queues that have one.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/clear_options.hpp>
#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/queue_pattern.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Pieces move and kick freely above the rows, but lock wholly inside those that remain. The hold starts empty, and
/// its piece can still be played when the queue has run out. A finished search gives the same on any number of threads.
template <const rules& Rules, backend Backend = default_backend>
    requires(Rules.width == 10 && Rules.spawn.y >= 16 && detail::has_only_tetrominoes(Rules))
class clear_solver {
    using field_type = basic_field<Rules, Backend>;

public:
    using solution = clear_solution<Rules, Backend>;

    /// Fails if a cell lies above the rows, if the empty cells are not a multiple of 4, or if the queues are too short.
    [[nodiscard]] static result<clear_solver> create(const field_type& start, queue_list queues,
                                                     const clear_options& options = {}) {
        using detail::join;
        result<> valid = detail::check_range("lines", options.lines, 1, detail::max_clear_rows);
        if (valid) valid = detail::check_range("threads", options.threads, 1, 1024);
        if (!valid) return valid.error();
        if (const int height = start.cells().used_height(); height > options.lines)
            return error{"the field", join("is ", height, " rows high, above the ", options.lines, " to clear")};
        const int empty = Rules.width * options.lines - start.cells().count();
        if (empty % 4 != 0)
            return error{"the field", join("has ", empty, " empty cells to fill, which is not a multiple of 4")};
        if (std::cmp_less(queues.length(), empty / 4))
            return error{"the queue", join("has ", queues.length(), " pieces, and the field needs ", empty / 4)};
        return clear_solver(start, std::move(queues), options, static_cast<std::size_t>(empty / 4));
    }

    /// A node is a position searched to its end. It may run over a budget by a few hundred for each thread.
    void advance(search::budget limit) { search_->advance(limit); }
    [[nodiscard]] bool finished() const noexcept { return search_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_->nodes(); }

    [[nodiscard]] std::uint64_t total() const noexcept { return search_->total(); }
    [[nodiscard]] std::uint64_t solved() const noexcept { return search_->solved(); } ///< So far.

    /// So far; in the order of their queues.
    [[nodiscard]] std::vector<solution> solutions() const { return search_->solutions(); }

private:
    clear_solver(const field_type& start, queue_list queues, const clear_options& options, std::size_t pieces)
        : search_(detail::perfect_clear<Rules, Backend>::start(start, std::move(queues), options, pieces)) {
        detail::need_definitions<Rules, Backend>();
    }

    std::unique_ptr<detail::queue_search<Rules, Backend>> search_;
};

/// The blocking call: a solver that has finished.
template <const rules& Rules, backend Backend>
[[nodiscard]] result<clear_solver<Rules, Backend>>
find_perfect_clears(const basic_field<Rules, Backend>& start, queue_list queues, const clear_options& options = {}) {
    auto solver = clear_solver<Rules, Backend>::create(start, std::move(queues), options);
    if (solver) solver->advance({});
    return solver;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/perfect_clear/solver.hpp>
#endif
