// A fixed team of threads that run one job together.
#pragma once

#include <cellfall/core/config.hpp>

#include <atomic>
#include <concepts>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

/// Calls it, and returns what it threw, if anything.
template <std::invocable Action>
std::exception_ptr failure_of(Action action) noexcept {
#if __cpp_exceptions
    try {
        action();
    } catch (...) {
        return std::current_exception();
    }
#else
    action();
#endif
    return nullptr;
}

/// The caller is worker 0, so a pool of one starts no thread.
class thread_pool {
public:
    /// It has fewer workers if the system will start no more threads.
    explicit thread_pool(int workers) {
        CELLFALL_ASSERT(workers >= 1, "a search needs at least one thread");
        while (size() < workers) {
            if (failure_of([&] { threads_.emplace_back([this, worker = size()] { serve(worker); }); })) break;
        }
    }

    thread_pool(const thread_pool&) = delete;
    thread_pool& operator=(const thread_pool&) = delete;

    ~thread_pool() {
        begin_round(nullptr);
        for (std::thread& thread : threads_) thread.join();
    }

    [[nodiscard]] int size() const noexcept { return static_cast<int>(threads_.size()) + 1; }

    /// Calls job(worker) once on every worker, and returns when all are done. If some throw, it then throws what the
    /// first of them did.
    template <std::invocable<int> Job>
    void run(Job job) {
        failed_ = false;
        const auto guarded = [&](int worker) noexcept {
            std::exception_ptr failure = failure_of([&] { job(worker); });
            if (failure && !failed_.exchange(true)) failure_ = std::move(failure);
        };
        if (!threads_.empty()) begin_round(std::ref(guarded));
        guarded(0);
        wait_until([&] { return busy_ == 0; });
        if (failed_) std::rethrow_exception(std::exchange(failure_, nullptr));
    }

    /// Whether the job has thrown on some worker, so that the others may as well stop.
    [[nodiscard]] bool failed() const noexcept { return failed_; }

private:
    /// An empty job tells the threads to end.
    void begin_round(std::function<void(int)> job) noexcept {
        const std::scoped_lock lock(mutex_);
        job_ = std::move(job);
        busy_ = size() - 1;
        ++round_;
        changed_.notify_all();
    }

    void serve(int worker) noexcept {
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
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
