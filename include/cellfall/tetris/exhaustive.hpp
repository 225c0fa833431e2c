// The exhaustive solver: plays every classic script of a queue, and keeps the best.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/detail/exhaustive/entry.hpp>
#include <cellfall/tetris/drop_script.hpp>
#include <cellfall/tetris/exhaustive_record.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// On one thread it visits moves in the order of lightln2/Tetriss. On more, a search that runs to its end gives the
/// same count, score and script. Rows are scored by the rules' plain points alone, as under the classic rules.
template <const rules& Rules, backend Backend = default_backend>
    requires(Rules.rotation == rotation_system{})
class exhaustive_solver {
public:
    exhaustive_solver(const basic_field<Rules, Backend>& start, std::span<const piece> queue, int threads = 1)
        : search_(detail::exhaustive<Rules, Backend>::start(start, queue, threads)) {
        detail::need_definitions<Rules, Backend>();
    }

    /// Called from `advance`, on its caller's thread, with each score that beats all before it.
    void on_record(std::function<void(const exhaustive_record&)> callback) { search_->on_record(std::move(callback)); }

    /// A budget of nodes is met exactly, with the same result whenever the threads are as many. One of time is met
    /// within a few milliseconds.
    void advance(search::budget limit) { search_->advance(limit); }
    [[nodiscard]] bool finished() const noexcept { return search_->finished(); }

    /// The moves made so far, and one for the root.
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_->nodes(); }
    [[nodiscard]] const exhaustive_record& best() const noexcept { return search_->best(); }

private:
    std::unique_ptr<detail::record_search> search_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/exhaustive/solver.hpp>
#endif
