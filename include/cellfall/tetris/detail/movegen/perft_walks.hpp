// The two ways to walk perft's tree: a field at a time, and a batch at a time.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/movegen/child_builder.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// All of a field's children are made before any is searched, which lets the processor work on several at once.
template <const rules& Rules, backend Backend>
std::uint64_t perft_single(const basic_field<Rules, Backend>& start, std::span<const piece> queue,
                           const move_options& moves, std::span<std::vector<basic_field<Rules, Backend>>> depths) {
    const placement_set<Rules, Backend> found(start, queue[0], moves);
    if (queue.size() == 1) return static_cast<std::uint64_t>(found.size());
    std::vector<basic_field<Rules, Backend>>& children = depths[0];
    const auto count = static_cast<std::size_t>(found.size());
    if (children.size() < count) children.resize(count);
    found.for_each(
        [&start, child = children.begin()](const placement& each) mutable { (*child++ = start).lock(each.location); });
    std::uint64_t nodes = 0;
    for (const basic_field<Rules, Backend>& child : std::span(children).first(count)) {
        nodes += queue.size() == 2 ? static_cast<std::uint64_t>(placements(child, queue[1], moves).size())
                                   : perft_single(child, queue.subspan(1), moves, depths.subspan(1));
    }
    return nodes;
}

template <const rules& Rules, backend Backend>
std::uint64_t perft_single(const basic_field<Rules, Backend>& start, std::span<const piece> queue,
                           const move_options& moves) {
    std::vector<std::vector<basic_field<Rules, Backend>>> depths(queue.size());
    return perft_single(start, queue, moves, std::span(depths));
}

/// A batch for each depth. When one fills, it is searched, and its children flow into the next.
template <const rules& Rules, backend Backend>
class batched_perft {
    using builder = child_builder<Rules.width, Rules.height, Backend>;

public:
    batched_perft(std::span<const piece> queue, const move_options& moves)
        : queue_(queue), moves_(moves), depths_(queue.size()) {
        need_definitions<Rules, Backend>();
        for (std::size_t depth = 0; depth < queue.size(); ++depth)
            depths_[depth].begin(Rules.pieces[queue[depth]], queue[depth]);
    }

    std::uint64_t count(const basic_field<Rules, Backend>& start) {
        nodes_ = 0;
        typename builder::boards root;
        root.set(0, start.cells());
        search(0, root, 1);
        for (std::size_t depth = 0; depth < depths_.size(); ++depth) {
            const auto go_on = after(depth);
            depths_[depth].flush(go_on);
        }
        return nodes_;
    }

private:
    auto after(std::size_t depth) noexcept {
        return [this, depth] { search(depth + 1, depths_[depth].batch().cells(), depths_[depth].batch().size()); };
    }

    void search(std::size_t depth, const typename builder::boards& fields, int size) {
        builder& children = depths_[depth];
        movegen<Rules, Backend>::find(fields, size, queue_[depth], moves_, children.found());
        if (depth + 1 == depths_.size()) {
            nodes_ += static_cast<std::uint64_t>(children.found().count());
        } else {
            const auto go_on = after(depth);
            children.add_found(fields, size, [](int /*lane*/) { return std::size_t{0}; }, go_on);
        }
    }

    std::span<const piece> queue_;
    move_options moves_;
    std::vector<builder> depths_;
    std::uint64_t nodes_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
