// perft: counts the ways to place a queue, which checks a generator and times it.
#pragma once

#include <cellfall/search/detail/task_list.hpp>
#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/movegen/perft_walks.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

struct perft_options {
    bool batched = true; ///< Or else one field a call.
    int threads = 1;
    move_options moves{}; ///< How the pieces may move.
};

/// The number of sequences of placements, with rows cleared after each and no hold. The last piece's are counted
/// without being played.
template <const rules& Rules, backend Backend>
[[nodiscard]] std::uint64_t perft(const basic_field<Rules, Backend>& start, std::span<const piece> queue,
                                  perft_options options = {}) {
    if (queue.empty()) return 1;
    std::vector<basic_field<Rules, Backend>> roots{start};
    for (; options.threads > 1 && queue.size() > 3 && roots.size() < 500; queue = queue.subspan(1)) {
        std::vector<basic_field<Rules, Backend>> children;
        for (const auto& root : roots) {
            placements(root, queue[0], options.moves).for_each([&](const placement& each) {
                children.emplace_back(root).lock(each.location);
            });
        }
        roots.swap(children);
    }
    std::atomic<std::uint64_t> nodes = 0;
    search::detail::thread_pool pool(options.threads);
    search::detail::share(pool, roots.size(), [&](std::size_t i, int /*worker*/) {
        nodes += options.batched ? detail::batched_perft<Rules, Backend>(queue, options.moves).count(roots[i])
                                 : detail::perft_single(roots[i], queue, options.moves);
    });
    return nodes;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
