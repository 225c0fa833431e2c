// Beam search, for any game: at each depth it keeps the best so many distinct states.
#pragma once

#include <cellfall/search/beam_options.hpp>
#include <cellfall/search/candidates.hpp>
#include <cellfall/search/detail/pacer.hpp>
#include <cellfall/search/detail/shortlist.hpp>
#include <cellfall/search/detail/trail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search {

/// Each thread gets its own copy of the problem, so `expand` may use working space inside it. Moves are
/// ordered, which breaks ties the same way on any number of threads.
///
///   expand(states, depth, out)   ranks the children of some states that are all at one depth; none ends a line
///   apply(state, move, depth)    makes a child that has been kept
///   value(state, depth)          what a state is worth as an answer: the search returns the highest, and of equals
///                                the deepest
///   depths()                     optional: how long a whole line is, so that a pass that dies can be told
template <class P>
concept beam_problem = std::copy_constructible<P> && std::copyable<typename P::state> &&
                       std::regular<typename P::move> && std::totally_ordered<typename P::move> &&
                       requires(P problem, const typename P::state& state, typename P::move move,
                                candidates<typename P::move>& out, int depth) {
                           problem.expand(std::span(&state, 1), depth, out);
                           { problem.apply(state, move, depth) } -> std::same_as<typename P::state>;
                           { problem.value(state, depth) } -> std::convertible_to<std::int64_t>;
                       };

/// A pass whose states all die is followed by a wider one, as is any other, unless the options fix the width.
/// It finishes when a pass has had room for every state, or when the options allow no wider one.
template <beam_problem Problem>
class beam_search {
public:
    using state = typename Problem::state;
    using move = typename Problem::move;

    beam_search(const Problem& problem, const state& start, const beam_options& options = {})
        : start_(start), best_(start), pool_(std::make_unique<detail::thread_pool>(options.threads)),
          problems_(static_cast<std::size_t>(options.threads), problem),
          found_(std::make_unique<detail::shortlist<move>>(options.threads)), pace_(options),
          best_value_(problems_[0].value(start, 0)) {
        begin_pass();
    }

    /// A node is a child that is ranked. It may run over a budget by some thousands of them for each thread.
    void advance(budget limit) {
        const detail::meter meter(limit, nodes());
        for (seconds counted{}; !finished_ && !meter.spent(nodes());) {
            expand_some(meter.left(nodes()).nodes);
            const bool depth_done = expanded_ == beam_.size();
            if (depth_done) select();
            const seconds elapsed = meter.used(nodes()).elapsed;
            pace_.spend(elapsed - std::exchange(counted, elapsed));
            if (depth_done) begin_depth();
        }
    }

    [[nodiscard]] bool finished() const noexcept { return finished_; }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return found_->nodes(); }

    [[nodiscard]] const state& best_state() const noexcept { return best_; }
    [[nodiscard]] std::int64_t best_value() const noexcept { return best_value_; }
    [[nodiscard]] std::vector<move> best_moves() const {
        return best_tip_ == trail::root ? best_moves_ : trail_.moves_to(best_tip_);
    }

    /// Of the pass in progress.
    [[nodiscard]] int width() const noexcept { return pace_.width(); }
    [[nodiscard]] int depth() const noexcept { return depth_; }

private:
    using trail = detail::trail<move>;
    static constexpr std::size_t chunk = 64;

    void begin_pass() {
        best_moves_ = best_moves();
        best_tip_ = trail::root;
        trail_ = {};
        beam_.assign(1, start_);
        tips_.assign(1, trail::root);
        depth_ = 0;
        exact_ = true;
        reset_candidates();
    }

    void reset_candidates() noexcept {
        expanded_ = 0;
        found_->reset(static_cast<std::size_t>(pace_.width()));
    }

    /// A round is long enough that one thread can trim the shortlist while the others go on.
    void expand_some(std::uint64_t nodes_left) {
        const std::size_t most = std::max(16 * problems_.size(), beam_.size() / chunk / 4);
        const auto chunks = static_cast<std::size_t>(std::clamp<std::uint64_t>(nodes_left / 4096, 1, most));
        const std::size_t end = std::min(beam_.size(), expanded_ + chunks * chunk);
        pool_->share((end - expanded_ + chunk - 1) / chunk, [&](std::size_t task, int worker) {
            const std::size_t first = expanded_ + task * chunk;
            const auto states = std::span<const state>(beam_).subspan(first, std::min(chunk, end - first));
            found_->collect(worker, first, [&](candidates<move>& out) {
                problems_[static_cast<std::size_t>(worker)].expand(states, depth_, out);
            });
        });
        expanded_ = end;
    }

    /// Makes the best candidates into the next beam.
    void select() {
        const auto kept = found_->sorted(*pool_);
        exact_ = exact_ && !found_->overflowed();
        next_beam_.resize(kept.size(), start_);
        constexpr std::size_t share = 8 * chunk;
        pool_->share((kept.size() + share - 1) / share, [&](std::size_t task, int worker) {
            for (std::size_t i = task * share; i < std::min(kept.size(), (task + 1) * share); ++i) {
                next_beam_[i] =
                    problems_[static_cast<std::size_t>(worker)].apply(beam_[kept[i].parent], kept[i].move, depth_);
            }
        });
        next_tips_.clear();
        for (const auto& each : kept) next_tips_.push_back(trail_.extend(tips_[each.parent], each.move));
        beam_.swap(next_beam_);
        tips_.swap(next_tips_);
        if (!beam_.empty()) note_best(++depth_);
        trail_.prune(tips_, best_tip_);
    }

    void note_best(int depth) {
        for (std::size_t i = 0; i < beam_.size(); ++i) {
            const std::int64_t value = problems_[0].value(beam_[i], depth);
            if (value < best_value_ || (value == best_value_ && depth <= best_depth_)) continue;
            best_ = beam_[i];
            best_value_ = value;
            best_depth_ = depth;
            best_tip_ = tips_[i];
        }
    }

    [[nodiscard]] bool fell_short() const {
        if constexpr (requires { problems_[0].depths(); }) return depth_ < problems_[0].depths();
        return false;
    }

    void begin_depth() {
        if (!beam_.empty()) {
            pace_.end_depth(next_beam_.size(), depth_);
            reset_candidates();
        } else if (exact_ || !pace_.end_pass(depth_, fell_short())) {
            finished_ = true;
        } else {
            begin_pass();
        }
    }

    state start_;
    state best_;
    std::unique_ptr<detail::thread_pool> pool_;
    std::vector<Problem> problems_; // one for each thread
    std::unique_ptr<detail::shortlist<move>> found_;
    detail::pacer pace_;

    std::vector<state> beam_;
    std::vector<state> next_beam_;
    trail trail_;
    std::vector<typename trail::index> tips_; // where each state's moves end
    std::vector<typename trail::index> next_tips_;
    std::size_t expanded_ = 0;
    int depth_ = 0;
    bool exact_ = true; // no state of this pass has been dropped for want of room
    bool finished_ = false;

    std::int64_t best_value_;
    int best_depth_ = 0;
    typename trail::index best_tip_ = trail::root; // the root, if the best is from an earlier pass
    std::vector<move> best_moves_;
};

}}} // namespace cellfall::CELLFALL_ABI::search
