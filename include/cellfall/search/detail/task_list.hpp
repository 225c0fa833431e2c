// Numbered tasks that a pool works through, in as many slices of time as they need.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/thread_pool.hpp>

#include <algorithm>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

class task_list {
public:
    void restart() noexcept {
        begun_ = 0;
        paused_.clear();
    }

    /// Tasks are begun in order, so these are the first so many.
    [[nodiscard]] std::uint64_t begun() const noexcept { return begun_; }

    /// Whether a task has been begun, and not finished.
    [[nodiscard]] bool paused() const noexcept {
        return std::ranges::any_of(paused_, [](const auto& task) { return task.has_value(); });
    }

    /// Calls task(number, worker) for the tasks below `end`, which is at least `begun()`, on whichever worker is free.
    /// A task returns false to pause, and the same worker then calls it again. One call is made however little
    /// time there is. Returns whether all those tasks are done.
    template <std::predicate<std::uint64_t, int> Task>
    bool work(thread_pool& pool, std::uint64_t end, const meter& clock, Task task) {
        paused_.resize(static_cast<std::size_t>(pool.size()));
        std::atomic<std::uint64_t> next = begun_;
        const auto busy = std::ranges::find_if(paused_, [](const auto& each) { return each.has_value(); });
        const auto eager = busy == paused_.end() ? 0 : busy - paused_.begin();
        const auto take_tasks = [&](int worker) {
            std::optional<std::uint64_t> own = paused_[static_cast<std::size_t>(worker)];
            for (bool must = worker == eager; must || !(pool.failed() || clock.out_of_time()); must = false) {
                const std::uint64_t number = own ? *own : next++;
                if (number >= end) break;
                own = task(number, worker) ? std::nullopt : std::optional(number);
            }
            paused_[static_cast<std::size_t>(worker)] = own;
        };
        if (end - begun_ > 1 || paused()) {
            pool.run(take_tasks);
        } else {
            take_tasks(0);
        }
        begun_ = std::min(next.load(), end);
        return begun_ == end && !paused();
    }

private:
    std::uint64_t begun_ = 0;
    std::vector<std::optional<std::uint64_t>> paused_; // by worker
};

/// Calls task(index, worker) for each index below `count`, on whichever worker is free.
template <std::invocable<std::size_t, int> Task>
void share(thread_pool& pool, std::size_t count, Task task) {
    task_list().work(pool, count, meter({}, 0), [&](std::uint64_t index, int worker) {
        task(static_cast<std::size_t>(index), worker);
        return true;
    });
}

}}} // namespace cellfall::CELLFALL_ABI::search::detail
