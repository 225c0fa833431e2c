// A set of queues as a graph, in which each queue is a path and equal endings are shared. Two bags take 255 nodes.
#pragma once

#include <cellfall/search/detail/memo.hpp>
#include <cellfall/tetris/detail/text/pattern_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The most kinds of piece that the perfect-clear solver knows. As a piece's number it stands for none.
inline constexpr int piece_kinds = 7;

/// No perfect clear sees more of a queue.
inline constexpr int max_pieces_seen = 21;

/// A node's number is above those of the nodes that it leads to.
struct queue_graph {
    static constexpr std::uint32_t nowhere = 0;
    static constexpr std::uint32_t end = 1;

    struct node {
        fixed_array<std::uint32_t, piece_kinds> next{}; // by piece
        std::uint64_t queues = 0;                       // the paths from here to the end
    };

    std::vector<node> nodes{{}, {{}, 1}};
    std::uint32_t root = nowhere;
    int length = 0;
    bool listed = false; // made from a list, which already takes more room than an index of it will
};

class queue_graph_builder {
public:
    /// The list is sorted, so a node is complete as soon as a queue leaves the path to it.
    static queue_graph of(const queue_list& queues) {
        queue_graph_builder builder;
        builder.graph_.length = static_cast<int>(queues.length());
        builder.graph_.listed = true;
        std::vector<queue_graph::node> path(queues.length());
        for (std::size_t i = 0; i < queues.size(); ++i) {
            const std::span<const piece> queue = queues[i];
            const bool last = i + 1 == queues.size();
            const auto shared = last ? -1 : std::ranges::mismatch(queue, queues[i + 1]).in1 - queue.begin();
            builder.graph_.root = queue_graph::end;
            for (std::size_t depth = queue.size(); depth-- > 0;) {
                path[depth].next[static_cast<int>(queue[depth])] = builder.graph_.root;
                if (std::cmp_equal(depth, shared)) break;
                builder.graph_.root = builder.share(std::exchange(path[depth], {}));
            }
        }
        return std::move(builder.graph_);
    }

    /// Of the patterns' first pieces. Nothing if they overlap in too many ways.
    static std::optional<queue_graph> of(const written_patterns& patterns, int length) {
        queue_graph_builder builder;
        builder.graph_.length = length;
        std::vector<cursor> starts;
        for (const std::vector<draw>& pattern : patterns.each) {
            starts.push_back(static_cast<cursor>(builder.positions_.size() << piece_kinds));
            for (int drawn = 0; const draw each : pattern) {
                for (int left = each.count; left > 0 && drawn++ < length; --left)
                    builder.positions_.push_back({static_cast<cursor>(each.set), left > 1});
            }
        }
        builder.work_left_ += 16 * std::ssize(builder.positions_);
        builder.graph_.root = builder.add(starts, 0);
        if (builder.work_left_ < 0) return std::nullopt;
        return std::move(builder.graph_);
    }

private:
    /// One pattern's place: its next position, and below that a bit for each piece that its draw has taken.
    using cursor = std::uint32_t;

    struct position {
        cursor set;
        bool draw_goes_on;
    };

    std::uint32_t share(queue_graph::node made) {
        fixed_array<std::uint64_t, 4> key{{std::uint64_t{1} << 32}};
        for (int i = 0; i < piece_kinds; ++i) {
            key[(i + 1) / 2] |= std::uint64_t{made.next[i]} << 32 * (i % 2);
            made.queues += graph_.nodes[made.next[i]].queues;
        }
        if (const std::uint32_t* known = shared_.find(key)) return *known;
        const auto number = static_cast<std::uint32_t>(graph_.nodes.size());
        graph_.nodes.push_back(made);
        shared_.insert(key, number);
        return number;
    }

    /// All the patterns that allow the pieces so far go on together.
    std::uint32_t add(const std::vector<cursor>& cursors, int depth) {
        if (cursors.empty() || work_left_ < 0) return queue_graph::nowhere;
        if (depth == graph_.length) return queue_graph::end;
        if (const auto known = visited_.find(cursors); known != visited_.end()) return known->second;
        work_left_ -= 8 + std::ssize(cursors);
        queue_graph::node made;
        std::vector<cursor> after;
        for (int i = 0; i < piece_kinds; ++i) {
            after.clear();
            for (const cursor each : cursors) {
                const position here = positions_[each >> piece_kinds];
                if (((here.set & ~each) >> i & 1) == 0) continue;
                const cursor taken = here.draw_goes_on ? (each | 1U << i) % (1U << piece_kinds) : 0;
                after.push_back(((each >> piece_kinds) + 1) << piece_kinds | taken);
            }
            made.next[i] = add(after, depth + 1);
        }
        return visited_[cursors] = share(made);
    }

    queue_graph graph_;
    search::detail::memo<4, std::uint32_t> shared_;
    std::vector<position> positions_; // of each pattern in turn
    std::map<std::vector<cursor>, std::uint32_t> visited_;
    std::ptrdiff_t work_left_ = 2'000'000;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
