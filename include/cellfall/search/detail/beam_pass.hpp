// One pass of a beam, a depth at a time. Its owner chooses the widths, and what the answer is.
#pragma once

#include <cellfall/search/beam_problem.hpp>
#include <cellfall/search/detail/shortlist.hpp>
#include <cellfall/search/detail/task_list.hpp>
#include <cellfall/search/detail/trail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

/// A problem in which one move can take long. It is shown the clock before each `expand` or `apply`, of one state. If
/// it has then `paused`, that call is made again later, and goes on where it left off.
template <class P>
concept pausing_problem = requires(P problem, const meter& clock) {
    problem.watch(clock);
    { problem.paused() } -> std::same_as<bool>;
};

template <beam_problem Problem>
class beam_pass {
public:
    using state = typename Problem::state;
    using move = typename Problem::move;

    beam_pass(const Problem& problem, int threads)
        : pool_(std::make_unique<thread_pool>(threads)), problems_(static_cast<std::size_t>(pool_->size()), problem),
          found_(std::make_unique<shortlist<move>>(pool_->size())) {}

    [[nodiscard]] std::span<Problem> problems() noexcept { return problems_; } ///< One for each thread.
    [[nodiscard]] const Problem& problem() const noexcept { return problems_[0]; }
    [[nodiscard]] thread_pool& pool() noexcept { return *pool_; }

    void begin(const state& start) {
        lines_ = {};
        beam_.assign(1, start);
    }

    /// The next depth will have at most this many states.
    void begin_depth(int width) {
        found_->reset(static_cast<std::size_t>(width));
        tasks_.restart();
        stage_ = stage::expanding;
    }

    /// Ranks the children of some more states, and returns whether that was all of them.
    bool expand_some(std::uint64_t nodes_left, const meter& clock) {
        if (stage_ != stage::expanding) return true;
        const std::uint64_t chunks = chunks_of(beam_.size());
        const std::uint64_t most = std::max<std::uint64_t>(16 * problems_.size(), chunks / 4);
        const std::uint64_t round = std::clamp<std::uint64_t>(nodes_left / (64 * chunk), 1, most);
        const auto expand = [&](Problem& own, std::size_t first, int worker) {
            own.expand(states().subspan(first, std::min(chunk, beam_.size() - first)), depth(),
                       found_->for_worker(worker, first));
        };
        return work(std::min(chunks, tasks_.begun() + round), clock, expand) && tasks_.begun() == chunks;
    }

    /// Makes the best children found into the next depth's states, best first, and calls made(state, index) for each.
    /// If it runs out of time it returns false, and must be called again before the states are read.
    template <std::invocable<const state&, std::size_t> Made>
    bool select(const meter& clock, Made made) {
        if (stage_ == stage::selected) return true;
        if (stage_ != stage::applying) {
            stage_ = stage::sorting;
            if (!found_->sort(*pool_, clock)) return false;
            begin_applying();
        }
        while (applied_ < found_->size()) {
            if (!apply_batch(clock)) return false;
            for (; applied_ < ranks_.size(); ++applied_) made(next_beam_[applied_], applied_);
            if (applied_ < found_->size() && clock.out_of_time()) return false;
        }
        beam_.swap(next_beam_);
        stage_ = stage::selected;
        return true;
    }

    /// Adds a state of this depth, whatever its rank. The moves lead to it from the start.
    void add(const state& reached, std::span<const move> line) {
        beam_.push_back(reached);
        lines_.add(line);
    }

    [[nodiscard]] std::span<const state> states() const noexcept { return beam_; }
    [[nodiscard]] std::span<const std::int64_t> ranks() const noexcept { return ranks_; } ///< Of those selected.
    [[nodiscard]] std::vector<move> moves_to(std::size_t index) const { return lines_.moves_to(depth(), index); }
    [[nodiscard]] trail<move>& lines() noexcept { return lines_; }
    [[nodiscard]] const trail<move>& lines() const noexcept { return lines_; }
    [[nodiscard]] int depth() const noexcept { return lines_.depth(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return found_->nodes(); }

    /// Whether a child of this depth was dropped for want of room.
    [[nodiscard]] bool overflowed() const noexcept { return found_->overflowed(); }

private:
    enum class stage : std::uint8_t { expanding, sorting, applying, selected };

    static constexpr std::size_t chunk = pausing_problem<Problem> ? 1 : 64; // the states of one task
    static constexpr std::size_t batch = 256 * chunk;

    static constexpr std::uint64_t chunks_of(std::size_t states) noexcept { return (states + chunk - 1) / chunk; }

    /// Calls task(problem, first state, worker) for the chunks below `end`.
    template <std::invocable<Problem&, std::size_t, int> Task>
    bool work(std::uint64_t end, const meter& clock, Task task) {
        return tasks_.work(*pool_, end, clock, [&](std::uint64_t number, int worker) {
            Problem& own = problems_[static_cast<std::size_t>(worker)];
            if constexpr (pausing_problem<Problem>) own.watch(clock);
            task(own, static_cast<std::size_t>(number) * chunk, worker);
            if constexpr (pausing_problem<Problem>) return !own.paused();
            return true;
        });
    }

    /// The room is only reserved, since filling it takes long in a wide beam.
    void begin_applying() {
        const std::size_t size = found_->size();
        if (next_beam_.capacity() < size) next_beam_.clear();
        if (next_beam_.size() > size) next_beam_.resize(size, beam_[0]);
        next_beam_.reserve(size);
        ranks_.clear();
        ranks_.reserve(size);
        lines_.begin_layer(size);
        applied_ = 0;
        tasks_.restart();
        stage_ = stage::applying;
    }

    bool apply_batch(const meter& clock) {
        const std::size_t end = std::min(found_->size(), applied_ + batch);
        while (ranks_.size() < end) {
            const candidate<move>& kept = found_->next();
            ranks_.push_back(kept.rank);
            lines_.extend(kept.parent, kept.move);
        }
        if (next_beam_.size() < end) next_beam_.resize(end, beam_[0]);
        const auto steps = lines_.last_layer();
        return work(chunks_of(end), clock, [&](Problem& own, std::size_t first, int /*worker*/) {
            for (std::size_t i = first; i < std::min(end, first + chunk); ++i)
                next_beam_[i] = own.apply(beam_[steps[i].parent], steps[i].move, depth() - 1);
        });
    }

    std::unique_ptr<thread_pool> pool_;
    std::vector<Problem> problems_;
    std::unique_ptr<shortlist<move>> found_;
    task_list tasks_; // of this stage
    stage stage_ = stage::expanding;
    std::vector<state> beam_;
    std::vector<state> next_beam_;
    std::vector<std::int64_t> ranks_;
    std::size_t applied_ = 0;
    trail<move> lines_;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
