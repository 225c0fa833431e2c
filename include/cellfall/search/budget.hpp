// How much work a search may do, and the blocking call that runs any search with progress and stop.
#pragma once

#include <cellfall/core/config.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <limits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search {

using seconds = std::chrono::duration<double>;

/// Work stops at whichever limit comes first; by default there is none. On one thread, nodes alone give repeatable
/// results. On several they do if the search says so, or if it finishes.
struct budget {
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    seconds time = seconds(std::numeric_limits<double>::infinity());
};

/// The work that a search has done so far.
struct progress {
    std::uint64_t nodes = 0;
    seconds elapsed{};
};

/// A search that a game loop can run a slice at a time. `nodes` counts its work since it was made. If anything throws
/// in one of ours, on any thread, `advance` throws it once every thread has stopped: that search cannot go on.
template <class T>
concept resumable = requires(T searcher, budget slice) {
    searcher.advance(slice);
    { searcher.finished() } -> std::same_as<bool>;
    { searcher.nodes() } -> std::same_as<std::uint64_t>;
};

namespace detail {

/// Measures work against a budget, from the moment and the count at which it is made.
class meter {
public:
    meter(budget limit, std::uint64_t nodes) noexcept : limit_(limit), first_node_(nodes) {}

    [[nodiscard]] progress used(std::uint64_t nodes) const noexcept {
        return {nodes - first_node_, std::chrono::steady_clock::now() - start_};
    }

    [[nodiscard]] budget left(std::uint64_t nodes) const noexcept {
        const progress so_far = used(nodes);
        return {limit_.nodes - std::min(limit_.nodes, so_far.nodes), limit_.time - so_far.elapsed};
    }

    [[nodiscard]] bool spent(std::uint64_t nodes) const noexcept {
        const budget rest = left(nodes);
        return rest.nodes == 0 || rest.time <= seconds::zero();
    }

    /// With no limit on time, it does not look at the clock.
    [[nodiscard]] bool out_of_time() const noexcept {
        return limit_.time != budget{}.time && std::chrono::steady_clock::now() - start_ >= limit_.time;
    }

private:
    budget limit_;
    std::uint64_t first_node_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace detail

/// Advances a search until it finishes, the budget is spent, or keep_going(progress) returns false.
/// That is asked about 20 times a second, on the calling thread. Returns the work that this call did.
template <resumable Searcher, std::predicate<progress> Observer>
progress run(Searcher& searcher, budget limit, Observer keep_going) {
    const detail::meter meter(limit, searcher.nodes());
    while (!searcher.finished() && !meter.spent(searcher.nodes())) {
        const budget rest = meter.left(searcher.nodes());
        searcher.advance({rest.nodes, std::min(rest.time, seconds(0.05))});
        if (!keep_going(meter.used(searcher.nodes()))) break;
    }
    return meter.used(searcher.nodes());
}

}}} // namespace cellfall::CELLFALL_ABI::search
