// The search for a minimal set: the fewest tilings that together solve every queue that can be solved.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/detail/perfect_clear/entry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// `clear_solver::minimal` makes one. It is exact, and a large problem may never finish: give it a time limit.
class minimal_solver {
public:
    explicit minimal_solver(std::unique_ptr<detail::minimal_search> search) noexcept : search_(std::move(search)) {}

    void advance(search::budget limit) { search_->advance(limit); }
    [[nodiscard]] bool finished() const noexcept { return search_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_->nodes(); }

    /// Whether no set is smaller than `best`. It finishes without that if it lacked some tilings, or room for them.
    [[nodiscard]] bool proved() const noexcept { return search_->proved(); }

    /// The smallest set so far, as numbers for `clear_solver::solution_at`, from the most queues to the fewest.
    /// From the start it solves every queue that the solver's tilings do.
    [[nodiscard]] std::vector<std::size_t> best() const { return search_->best(); }

private:
    std::unique_ptr<detail::minimal_search> search_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
