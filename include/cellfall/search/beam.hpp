// Beam search, for any game: at each depth it keeps the best so many distinct states.
#pragma once

#include <cellfall/search/beam_options.hpp>
#include <cellfall/search/beam_problem.hpp>
#include <cellfall/search/detail/beam_pass.hpp>
#include <cellfall/search/detail/pacer.hpp>

#include <cstddef>
#include <cstdint>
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
            const bool depth_done = pass_.expand_some(meter.left(nodes()).nodes);
            const std::size_t parents = pass_.states().size();
            if (depth_done) select();
            const seconds elapsed = meter.used(nodes()).elapsed;
            pace_.spend(elapsed - std::exchange(counted, elapsed));
            if (depth_done) begin_depth(parents);
        }
    }

    [[nodiscard]] bool finished() const noexcept { return finished_; }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return pass_.nodes(); }

    [[nodiscard]] const state& best_state() const noexcept { return best_; }
    [[nodiscard]] std::int64_t best_value() const noexcept { return best_value_; }
    [[nodiscard]] std::vector<move> best_moves() const {
        return best_tip_ == trail::root ? best_moves_ : pass_.moves_to(best_tip_);
    }

    /// Of the pass in progress.
    [[nodiscard]] int width() const noexcept { return pace_.width(); }
    [[nodiscard]] int depth() const noexcept { return pass_.depth(); }

private:
    using trail = detail::trail<move>;

    void begin_pass() {
        best_moves_ = best_moves();
        best_tip_ = trail::root;
        exact_ = true;
        pass_.begin(start_);
        pass_.begin_depth(pace_.width());
    }

    void select() {
        pass_.select();
        exact_ = exact_ && !pass_.overflowed();
        for (std::size_t i = 0; i < pass_.states().size(); ++i) {
            const std::int64_t value = pass_.problems()[0].value(pass_.states()[i], depth());
            if (value < best_value_ || (value == best_value_ && depth() <= best_depth_)) continue;
            best_ = pass_.states()[i];
            best_value_ = value;
            best_depth_ = depth();
            best_tip_ = pass_.tip_of(i);
        }
        pass_.prune(best_tip_);
    }

    [[nodiscard]] bool fell_short() {
        if constexpr (requires { pass_.problems()[0].depths(); }) return depth() < pass_.problems()[0].depths();
        return false;
    }

    /// The last depth had so many states.
    void begin_depth(std::size_t parents) {
        if (!pass_.states().empty()) {
            pace_.end_depth(parents, depth());
            pass_.begin_depth(pace_.width());
        } else if (exact_ || !pace_.end_pass(depth(), fell_short())) {
            finished_ = true;
        } else {
            begin_pass();
        }
    }

    state start_;
    state best_;
    detail::beam_pass<Problem> pass_;
    detail::pacer pace_;
    bool exact_ = true; // no state of this pass has been dropped for want of room
    bool finished_ = false;

    std::int64_t best_value_;
    int best_depth_ = 0;
    typename trail::index best_tip_ = trail::root; // the root, if the best is from an earlier pass
    std::vector<move> best_moves_;
};

}}} // namespace cellfall::CELLFALL_ABI::search
