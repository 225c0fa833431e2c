// One pass of a beam, a depth at a time. Its owner chooses the widths, and what the answer is.
#pragma once

#include <cellfall/search/beam_problem.hpp>
#include <cellfall/search/detail/shortlist.hpp>
#include <cellfall/search/detail/trail.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

template <beam_problem Problem>
class beam_pass {
public:
    using state = typename Problem::state;
    using move = typename Problem::move;
    using tip = typename trail<move>::index;

    beam_pass(const Problem& problem, int threads)
        : pool_(std::make_unique<thread_pool>(threads)), problems_(static_cast<std::size_t>(threads), problem),
          found_(std::make_unique<shortlist<move>>(threads)) {}

    [[nodiscard]] std::span<Problem> problems() noexcept { return problems_; } ///< One for each thread.
    [[nodiscard]] const Problem& problem() const noexcept { return problems_[0]; }
    [[nodiscard]] thread_pool& pool() noexcept { return *pool_; }

    void begin(const state& start) {
        trail_.clear();
        beam_.assign(1, start);
        tips_.assign(1, trail<move>::root);
        depth_ = 0;
    }

    /// The next depth will have at most this many states.
    void begin_depth(int width) noexcept {
        expanded_ = 0;
        found_->reset(static_cast<std::size_t>(width));
    }

    /// Ranks the children of some more states, and returns whether that was all of them. A round is long enough that
    /// one thread can trim the shortlist while the others go on.
    bool expand_some(std::uint64_t nodes_left) {
        const std::size_t most = std::max(16 * problems_.size(), beam_.size() / chunk / 4);
        const auto chunks = static_cast<std::size_t>(std::clamp<std::uint64_t>(nodes_left / 4096, 1, most));
        const std::size_t end = std::min(beam_.size(), expanded_ + chunks * chunk);
        pool_->share((end - expanded_ + chunk - 1) / chunk, [&](std::size_t task, int worker) {
            const std::size_t first = expanded_ + task * chunk;
            problems_[static_cast<std::size_t>(worker)].expand(states().subspan(first, std::min(chunk, end - first)),
                                                               depth_, found_->for_worker(worker, first));
        });
        expanded_ = end;
        return expanded_ == beam_.size();
    }

    /// Makes the best children into the next depth's states, best first. If there are none, the depth stays.
    /// What it returns has their ranks, and lasts until the next depth begins.
    std::span<const candidate<move>> select() {
        const auto kept = found_->sorted(*pool_);
        next_beam_.resize(kept.size(), beam_[0]);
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
        depth_ += beam_.empty() ? 0 : 1;
        return kept;
    }

    /// Adds a state of this depth, whatever its rank. The moves lead to it from the start.
    void add(const state& reached, std::span<const move> line) {
        tip end = trail<move>::root;
        for (const move& each : line) end = trail_.extend(end, each);
        beam_.push_back(reached);
        tips_.push_back(end);
    }

    /// Now and then, frees the moves that lead neither to a state nor to this tip, which it renumbers.
    void prune(tip& kept) { trail_.prune(tips_, kept); }

    [[nodiscard]] std::span<const state> states() const noexcept { return beam_; }
    [[nodiscard]] tip tip_of(std::size_t index) const noexcept { return tips_[index]; }
    [[nodiscard]] std::vector<move> moves_to(tip end) const { return trail_.moves_to(end); }
    [[nodiscard]] int depth() const noexcept { return depth_; }
    [[nodiscard]] std::size_t expanded() const noexcept { return expanded_; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return found_->nodes(); }

    /// Whether a child of this depth was dropped for want of room.
    [[nodiscard]] bool overflowed() const noexcept { return found_->overflowed(); }

private:
    static constexpr std::size_t chunk = 64;

    std::unique_ptr<thread_pool> pool_;
    std::vector<Problem> problems_;
    std::unique_ptr<shortlist<move>> found_;
    std::vector<state> beam_;
    std::vector<state> next_beam_;
    trail<move> trail_;
    std::vector<tip> tips_; // where each state's moves end
    std::vector<tip> next_tips_;
    std::size_t expanded_ = 0;
    int depth_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
