// Queue patterns such as `T,*p4` and `[SZL]!`, as solution-finder's users write them.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/queue_graph.hpp>
#include <cellfall/tetris/detail/text/pattern_reader.hpp>
#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/queue_list.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {
class queue_index;
}

/// Distinct queues of one length, which are never listed, so there may be billions. It is for rules with up to seven
/// pieces. It never changes, and its copies share it.
class queue_pattern {
public:
    explicit queue_pattern(const queue_list& queues)
        : queue_pattern(detail::queue_graph_builder::of(queues), queues.length(), std::nullopt) {}

    /// `T` is that piece; `[SZL]`, `[^T]` and `*` are one of a set; `p2` after a set is every ordered draw of two, and
    /// `!` every order of all. Commas and spaces are optional, `;` or a new line joins patterns of one length, and `#`
    /// starts a comment. But `#Q=[H](C)REST` is the queue C, REST with H held.
    [[nodiscard]] static result<queue_pattern> parse(const rules& ruleset, std::string_view text) {
        if (ruleset.pieces.size() > detail::piece_kinds) return error{"the rules", "have more than seven pieces"};
        const auto patterns = detail::pattern_reader::read(ruleset, text);
        if (!patterns) return patterns.error();
        int length = std::min(patterns->length, max_pattern_length);
        while (detail::count_queues(*patterns, length) == detail::countless) --length;
        auto graph = detail::queue_graph_builder::of(*patterns, length);
        if (!graph && length > detail::max_pieces_seen)
            graph = detail::queue_graph_builder::of(*patterns, detail::max_pieces_seen);
        if (!graph) return error{"the pattern", "joins patterns that overlap in too many ways to count their queues"};
        return queue_pattern(*std::move(graph), static_cast<std::size_t>(patterns->length), patterns->held);
    }

    [[nodiscard]] std::uint64_t size() const noexcept { return graph_->nodes[graph_->root].queues; }
    [[nodiscard]] std::size_t length() const noexcept { return static_cast<std::size_t>(graph_->length); }
    [[nodiscard]] std::optional<piece> held() const noexcept { return held_; } ///< By a quiz.

    /// Whether the queues have lost their last pieces, so that they can be counted: past 100 pieces, or 2^63 queues.
    [[nodiscard]] bool is_cut() const noexcept { return is_cut_; }

private:
    friend class detail::queue_index;

    queue_pattern(detail::queue_graph graph, std::size_t whole_length, std::optional<piece> held)
        : graph_(std::make_shared<const detail::queue_graph>(std::move(graph))), held_(held),
          is_cut_(length() < whole_length) {}

    std::shared_ptr<const detail::queue_graph> graph_;
    std::optional<piece> held_;
    bool is_cut_;
};

/// Lists the queues of a text that `queue_pattern::parse` would read, for any pieces and within the limits of a
/// `queue_list`. A quiz's held piece comes first in each queue, which with a hold is the same.
[[nodiscard]] inline result<queue_list> parse_pattern(const rules& ruleset, std::string_view text) {
    const auto patterns = detail::pattern_reader::read(ruleset, text);
    if (!patterns) return patterns.error();
    if (const result<> within = detail::check_list_limits(*patterns); !within) return within.error();
    std::vector<piece> queue;
    if (patterns->held) queue.push_back(*patterns->held);
    std::vector<piece> all;
    for (const auto& pattern : patterns->each) detail::expand_draws(pattern, pattern[0].set, 0, queue, all);
    return queue_list(all, queue.size() + static_cast<std::size_t>(patterns->length));
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
