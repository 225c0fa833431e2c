// Beam search, for any game: at each depth it keeps the best so many distinct states.
#pragma once

#include <cellfall/search/beam_options.hpp>
#include <cellfall/search/beam_problem.hpp>
#include <cellfall/search/detail/beam_pass.hpp>
#include <cellfall/search/detail/pacer.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search {

/// A pass whose states all die is followed by a wider one, as is any other, unless the options fix the width.
/// It finishes when a pass has had room for every state, or when the options allow no wider one.
template <beam_problem Problem>
class beam_search {
public:
    using state = typename Problem::state;
    using move = typename Problem::move;

    beam_search(const Problem& problem, const state& start, const beam_options& options = {})
        : start_(start), best_(start), pass_(problem, options.threads), pace_(options),
          best_value_(pass_.problems()[0].value(start, 0)) {
        begin_pass();
    }

    /// A node is a child that is ranked. It may run over a budget by some thousands of them for each thread.
    void advance(budget limit) {
        const detail::meter meter(limit, nodes());
        for (seconds counted{}; !finished_ && !meter.spent(nodes());) {
            const bool depth_done = pass_.expand_some(meter.left(nodes()).nodes, meter) && select(meter);
            const seconds elapsed = meter.used(nodes()).elapsed;
            pace_.spend(elapsed - std::exchange(counted, elapsed));
            if (depth_done) end_depth();
        }
    }

    [[nodiscard]] bool finished() const noexcept { return finished_; }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return pass_.nodes(); }

    [[nodiscard]] const state& best_state() const noexcept { return best_; }
    [[nodiscard]] std::int64_t best_value() const noexcept { return best_value_; }
    [[nodiscard]] std::vector<move> best_moves() const {
        return best_index_ ? pass_.lines().moves_to(best_depth_, *best_index_) : best_moves_;
    }

    /// Of the pass in progress.
    [[nodiscard]] int width() const noexcept { return pace_.width(); }
    [[nodiscard]] int depth() const noexcept { return depth_; }

private:
    void begin_pass() {
        copy_best_moves();
        exact_ = true;
        depth_ = 0;
        pass_.begin(start_);
        begin_depth();
    }

    void begin_depth() {
        parents_ = pass_.states().size();
        pass_.begin_depth(pace_.width());
    }

    /// Before the trail forgets them.
    void copy_best_moves() {
        if (best_index_) best_moves_ = best_moves();
        best_index_.reset();
    }

    bool select(const detail::meter& clock) {
        const auto compare_with_best = [&](const state& made, std::size_t index) {
            const std::int64_t value = pass_.problems()[0].value(made, depth_ + 1);
            if (value < best_value_ || (value == best_value_ && depth_ < best_depth_)) return;
            best_ = made;
            best_value_ = value;
            best_depth_ = depth_ + 1;
            best_index_ = index;
        };
        if (!pass_.select(clock, compare_with_best)) return false;
        if (pass_.states().empty() || !pass_.lines().overgrown()) return true;
        copy_best_moves();
        return pass_.lines().prune(clock);
    }

    [[nodiscard]] bool fell_short() {
        if constexpr (requires { pass_.problems()[0].depths(); }) return depth_ < pass_.problems()[0].depths();
        return false;
    }

    void end_depth() {
        exact_ = exact_ && !pass_.overflowed();
        if (!pass_.states().empty()) {
            pace_.end_depth(parents_, ++depth_);
            begin_depth();
        } else if (exact_ || !pace_.end_pass(depth_, fell_short())) {
            finished_ = true;
        } else {
            begin_pass();
        }
    }

    state start_;
    state best_;
    detail::beam_pass<Problem> pass_;
    detail::pacer pace_;
    int depth_ = 0;
    std::size_t parents_ = 0; // the states of that depth
    bool exact_ = true;       // no state of this pass has been dropped for want of room
    bool finished_ = false;

    std::int64_t best_value_;
    int best_depth_ = 0;
    std::optional<std::size_t> best_index_; // in the trail, or else the moves are below
    std::vector<move> best_moves_;
};

}}} // namespace cellfall::CELLFALL_ABI::search
