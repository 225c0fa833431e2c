// A fixed team of threads that run one job together.
#pragma once

#include <cellfall/core/config.hpp>

#include <atomic>
#include <concepts>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

/// The caller is worker 0, so a pool of one starts no thread. Jobs must not throw.
class thread_pool {
public:
    explicit thread_pool(int workers) {
        CELLFALL_ASSERT(workers >= 1, "a search needs at least one thread");
        for (int worker = 1; worker < workers; ++worker) threads_.emplace_back([this, worker] { serve(worker); });
    }

    thread_pool(const thread_pool&) = delete;
    thread_pool& operator=(const thread_pool&) = delete;

    ~thread_pool() {
        begin_round(nullptr);
        for (std::thread& thread : threads_) thread.join();
    }

    [[nodiscard]] int size() const noexcept { return static_cast<int>(threads_.size()) + 1; }

    /// Calls job(worker) once on every worker, and returns when all are done.
    template <std::invocable<int> Job>
    void run(Job job) {
        if (!threads_.empty()) begin_round(std::ref(job));
        job(0);
        wait_until([&] { return busy_ == 0; });
    }

    /// Calls task(index, worker) for each index below `count`, on whichever worker is free.
    template <std::invocable<std::size_t, int> Task>
    void share(std::size_t count, Task task) {
        std::atomic<std::size_t> next = 0;
        const auto take_tasks = [&](int worker) {
            for (std::size_t index = next++; index < count; index = next++) task(index, worker);
        };
        if (count > 1) {
            run(take_tasks);
        } else {
            take_tasks(0);
        }
    }

private:
    /// An empty job tells the threads to end.
    void begin_round(std::function<void(int)> job) {
        const std::scoped_lock lock(mutex_);
        job_ = std::move(job);
        busy_ = size() - 1;
        ++round_;
        changed_.notify_all();
    }

    void serve(int worker) {
        for (std::uint64_t done = 0;; ++done) {
            wait_until([&] { return round_ != done; });
            if (!job_) return;
            job_(worker);
            const std::scoped_lock lock(mutex_);
            if (--busy_ == 0) changed_.notify_all();
        }
    }

    /// Rounds follow each other within microseconds, far sooner than a sleeping thread wakes: so poll first.
    template <std::predicate Condition>
    void wait_until(Condition met) {
        for (int poll = 0; poll < 2000; ++poll) {
            if (met()) return;
            std::this_thread::yield();
        }
        std::unique_lock lock(mutex_);
        changed_.wait(lock, met);
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void(int)> job_;
    std::atomic<std::uint64_t> round_ = 0;
    std::atomic<int> busy_ = 0;
    std::vector<std::thread> threads_;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
