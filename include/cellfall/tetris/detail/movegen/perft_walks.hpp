// The two ways to walk perft's tree: a field at a time, and a batch at a time.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>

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
public:
    batched_perft(std::span<const piece> queue, const move_options& moves)
        : queue_(queue), moves_(moves), depths_(queue.size()) {}

    std::uint64_t count(const basic_field<Rules, Backend>& start) noexcept {
        nodes_ = 0;
        depths_[0].fields.push_back(start);
        for (std::size_t depth = 0; depth < depths_.size(); ++depth) search(depth);
        return nodes_;
    }

private:
    CELLFALL_KERNEL void search(std::size_t depth) noexcept {
        auto& [fields, found] = depths_[depth];
        if (depth > 0) fields.clear_full_rows();
        found.find(fields, queue_[depth], moves_);
        if (depth + 1 == depths_.size()) {
            nodes_ += static_cast<std::uint64_t>(found.size());
        } else {
            for (int lane = 0; lane < fields.size(); ++lane) expand(depth, lane);
        }
        fields.clear();
    }

    CELLFALL_KERNEL void expand(std::size_t depth, int lane) noexcept {
        basic_field_batch<Rules, Backend>& children = depths_[depth + 1].fields;
        children.set_parent(depths_[depth].fields, lane);
        depths_[depth].found.for_each(lane, [&](const placement& each) {
            children.push_child(each.location);
            if (children.full()) search(depth + 1);
        });
    }

    struct stage {
        basic_field_batch<Rules, Backend> fields;
        batch_placements<Rules, Backend> found;
    };

    std::span<const piece> queue_;
    move_options moves_;
    std::vector<stage> depths_;
    std::uint64_t nodes_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
