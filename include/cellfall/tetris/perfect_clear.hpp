// The exact perfect-clear solver: one solution, all of them, or the share of queues that have one.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/clear_options.hpp>
#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/minimal_solver.hpp>
#include <cellfall/tetris/queue_pattern.hpp>
#include <cellfall/tetris/queue_set.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Pieces move and kick freely above the rows, but lock wholly inside those that remain. The hold's piece can still be
/// played when the queue has run out. A finished search gives the same on any number of threads.
template <const rules& Rules, backend Backend = default_backend>
    requires(Rules.width == 10 && Rules.spawn.y >= 16 && detail::has_only_tetrominoes(Rules))
class clear_solver {
    using field_type = basic_field<Rules, Backend>;
    using entry = detail::perfect_clear<Rules, Backend>;

public:
    using solution = clear_solution<Rules, Backend>;

    /// Fails if a cell lies above the rows, if the empty cells are not a multiple of 4, if the queues are too short, or
    /// if more than `max_pattern_queues` of them differ in the pieces that matter.
    [[nodiscard]] static result<clear_solver> create(const field_type& start, const queue_pattern& queues,
                                                     const clear_options& options = {}) {
        using detail::join;
        detail::need_definitions<Rules, Backend>();
        result<> valid = detail::check_range("lines", options.lines, 1, detail::max_clear_rows);
        if (valid) valid = detail::check_range("threads", options.threads, 1, 1024);
        if (!valid) return valid.error();
        if (const int height = start.cells().used_height(); height > options.lines)
            return error{"the field", join("is ", height, " rows high, above the ", options.lines, " to clear")};
        const int empty = Rules.width * options.lines - start.cells().count();
        if (empty % 4 != 0)
            return error{"the field", join("has ", empty, " empty cells to fill, which is not a multiple of 4")};
        auto play = detail::plan_play(Rules.pieces, queues, options.hold, options.held,
                                      static_cast<std::size_t>(empty / 4), options.saves, "the field");
        if (!play) return play.error();
        play->moves = entry::mover_for(options.movement, options.kicks);
        detail::clear_problem problem{*std::move(play), detail::clear_board(start.cells()), options.lines, empty / 4};
        problem.rows -= problem.cells.clear_full_rows();
        return clear_solver(detail::clear_engine<>::start(std::move(problem), options), options);
    }

    [[nodiscard]] static result<clear_solver> create(const field_type& start, const queue_list& queues,
                                                     const clear_options& options = {}) {
        return create(start, queue_pattern(queues), options);
    }

    /// A node is a position searched to its end, or as much other work. Each thread may run over by a few hundred.
    void advance(search::budget limit) { search_->advance(limit); }
    [[nodiscard]] bool finished() const noexcept { return search_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_->nodes(); }

    [[nodiscard]] std::uint64_t total() const noexcept { return search_->problem().play.queues->total(); }
    [[nodiscard]] std::uint64_t solved() const noexcept { return search_->solved(); } ///< So far.

    /// The queues that are known so far to have a solution, and to have none.
    [[nodiscard]] queue_set solvable() const { return search_->solvable(detail::piece_kinds); }
    [[nodiscard]] queue_set failing() const { return search_->failing(); }

    /// The queues with a solution that leaves this piece over, of one more than it takes. A held piece is among those.
    /// It needs `clear_options::saves`, and a goal other than `one`.
    [[nodiscard]] queue_set saving(piece which) const { return search_->solvable(static_cast<int>(which)); }

    /// So far; in the order of their queues.
    [[nodiscard]] std::vector<solution> solutions() const {
        std::vector<solution> all;
        for (const std::size_t number : search_->by_queue()) all.push_back(solution_at(number));
        return all;
    }

    /// The same solutions one at a time. Under the goal `tilings` new ones go last, and each keeps its number.
    [[nodiscard]] std::size_t solution_count() const noexcept { return search_->size(); }
    [[nodiscard]] solution solution_at(std::size_t number) const {
        CELLFALL_ASSERT(number < solution_count(), "there is no such solution");
        return entry::describe(*search_, number, {movement_, &kicks_});
    }

    /// The queues that can play that solution's tiling.
    [[nodiscard]] queue_set queues_of(std::size_t number) const {
        CELLFALL_ASSERT(number < solution_count(), "there is no such solution");
        return search_->queues_of(number);
    }

    /// A search among the solutions so far, of which it keeps a copy. Finish the goal `tilings` first.
    [[nodiscard]] minimal_solver minimal() const { return minimal_solver(search_->minimal()); }

private:
    clear_solver(std::unique_ptr<detail::queue_search> search, const clear_options& options)
        : search_(std::move(search)), movement_(options.movement),
          kicks_(options.kicks != nullptr ? *options.kicks : kick_rules()) {}

    std::unique_ptr<detail::queue_search> search_;
    movement movement_;
    kick_rules kicks_;
};

/// The blocking call: a solver that has finished.
template <const rules& Rules, backend Backend>
[[nodiscard]] result<clear_solver<Rules, Backend>> find_perfect_clears(const basic_field<Rules, Backend>& start,
                                                                       const queue_pattern& queues,
                                                                       const clear_options& options = {}) {
    auto solver = clear_solver<Rules, Backend>::create(start, queues, options);
    if (solver) solver->advance({});
    return solver;
}

template <const rules& Rules, backend Backend>
[[nodiscard]] result<clear_solver<Rules, Backend>> find_perfect_clears(const basic_field<Rules, Backend>& start,
                                                                       const queue_list& queues,
                                                                       const clear_options& options = {}) {
    return find_perfect_clears(start, queue_pattern(queues), options);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/perfect_clear/solver.hpp>
#endif
