// Budgets, the blocking call, and the thread pool.
#include "support/testing.hpp"

#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/task_list.hpp>

#include <set>

namespace budget_test {
using namespace cellfall;

/// Counts to 1,000, at most 100 a call.
struct counter {
    std::uint64_t count = 0;

    void advance(search::budget slice) {
        count = std::min<std::uint64_t>(count + std::min<std::uint64_t>(slice.nodes, 100), 1000);
    }
    [[nodiscard]] bool finished() const { return count == 1000; }
    [[nodiscard]] std::uint64_t nodes() const { return count; }
};

TEST_CASE("a run ends at its budget, when told to, or with the search") {
    counter search;
    const auto always = [](search::progress /*so_far*/) { return true; };
    CHECK(search::run(search, {.nodes = 250}, always).nodes == 250);
    CHECK(search::run(search, {.time = search::seconds(0)}, always).nodes == 0);
    CHECK(search::run(search, {}, [](search::progress so_far) { return so_far.nodes < 150; }).nodes == 200);
    CHECK(search::run(search, {}, always).nodes == 550);
}

TEST_CASE("a pool runs each task once, and a pool of one starts no thread") {
    for (const int workers : {1, 3}) {
        search::detail::thread_pool pool(workers);
        std::vector<int> runs(500);
        for (int round = 0; round < 20; ++round)
            share(pool, runs.size(), [&](std::size_t task, int /*worker*/) { ++runs[task]; });
        CHECK(runs == std::vector(500, 20));

        std::vector<std::thread::id> threads(static_cast<std::size_t>(workers));
        pool.run([&](int worker) { threads[static_cast<std::size_t>(worker)] = std::this_thread::get_id(); });
        CHECK((threads[0] == std::this_thread::get_id()));
        CHECK(std::set(threads.begin(), threads.end()).size() == threads.size());
    }
}

} // namespace budget_test
