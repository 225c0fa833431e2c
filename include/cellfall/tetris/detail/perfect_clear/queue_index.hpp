// Gives each queue of a pattern, cut to the pieces that matter, a place in a row of bits.
#pragma once

#include <cellfall/tetris/queue_pattern.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using queue_bits = std::span<const std::uint64_t>;

constexpr std::uint32_t words_for(std::uint32_t bits) noexcept { return (bits + 63) / 64; }

/// The queues that share their first pieces are a range of places, laid out alike wherever they go on alike. A range
/// starts a word or lies within one, so sets of endings join into sets of queues a word at a time.
class queue_index {
public:
    struct range {
        std::uint32_t bits = 0;                           // with its padding
        fixed_array<std::uint32_t, piece_kinds> offset{}; // of each next piece's range
        fixed_array<std::uint32_t, piece_kinds> next{};   // all `nowhere` where the queues are cut
        std::uint32_t branches = 0;                       // a bit for each next piece
        std::uint64_t queues = 0;                         // as they are cut
        std::uint64_t weight = 0;                         // the whole queues at each place, or 0 if that varies
    };

    /// Fails if too many queues differ in their first `length` pieces.
    static result<std::shared_ptr<const queue_index>> create(const queue_pattern& pattern, const piece_set& pieces,
                                                             std::size_t length) {
        auto made = std::make_shared<queue_index>();
        made->graph_ = pattern.graph_;
        made->length_ = std::min(length, pattern.length());
        made->ranges_.resize(pattern.graph_->nodes.size());
        made->lay_out(made->root(), 0);
        const std::uint64_t queues = (*made)[made->root()].queues;
        if (queues > max_pattern_queues && !pattern.graph_->listed)
            return error{"the pattern", join("makes ", queues, " queues of the ", made->length_,
                                             " pieces that matter, and the limit is ", max_pattern_queues)};
        for (char letter = '0'; letter <= 'Z'; ++letter) {
            if (const auto which = pieces.find(letter)) made->alphabet_.push_back(*which);
        }
        made->all_.resize(words_for((*made)[made->root()].bits));
        std::vector<std::uint32_t> first_places(made->ranges_.size(), unseen);
        if (pattern.size() > 0) made->fill(made->root(), 0, first_places);
        return std::shared_ptr<const queue_index>(std::move(made));
    }

    [[nodiscard]] std::uint32_t root() const noexcept { return graph_->root; }
    [[nodiscard]] const range& operator[](std::uint32_t node) const noexcept { return ranges_[node]; }
    [[nodiscard]] std::size_t length() const noexcept { return length_; }
    [[nodiscard]] queue_bits all() const noexcept { return all_; }
    [[nodiscard]] std::uint64_t total() const noexcept { return graph_->nodes[root()].queues; }

    /// The whole queues of a set.
    [[nodiscard]] std::uint64_t weigh(queue_bits set) const noexcept { return set.empty() ? 0 : weigh(set, root(), 0); }

    /// The whole queues of a set that start with these pieces, or with those of them that matter.
    [[nodiscard]] std::uint64_t weigh(queue_bits set, std::span<const piece> start) const noexcept {
        std::uint32_t node = root();
        std::uint32_t place = 0;
        for (const piece next : start.first(std::min(start.size(), length_))) {
            if (static_cast<int>(next) >= piece_kinds) return 0;
            place += ranges_[node].offset[static_cast<int>(next)];
            node = ranges_[node].next[static_cast<int>(next)];
        }
        return node == queue_graph::nowhere ? 0 : weigh(set, node, place);
    }

    /// The next piece of the queue that has this place in a node's range.
    [[nodiscard]] int branch_at(std::uint32_t node, std::uint32_t place) const noexcept {
        const range& here = ranges_[node];
        int which = piece_kinds - 1;
        while (here.next[which] == queue_graph::nowhere || here.offset[which] > place) --which;
        return which;
    }

    /// The first whole queue at a place, as far as `length`.
    [[nodiscard]] std::vector<piece> queue_at(std::uint32_t place, std::size_t length = SIZE_MAX) const {
        std::vector<piece> queue(std::min(length, static_cast<std::size_t>(graph_->length)));
        for (std::uint32_t node = root(); piece & next : queue) {
            int which = ranges_[node].branches != 0 ? branch_at(node, place) : 0;
            while (graph_->nodes[node].next[which] == queue_graph::nowhere) ++which;
            next = static_cast<piece>(which);
            place -= ranges_[node].offset[which];
            node = graph_->nodes[node].next[which];
        }
        return queue;
    }

    /// Visits a set's queues in the order of the alphabet, and returns false as soon as the visitor does.
    template <std::predicate<std::span<const piece>> Visit>
    bool for_each(queue_bits set, Visit& visit) const {
        std::vector<piece> queue;
        return set.empty() || for_each(set, root(), 0, queue, visit);
    }

private:
    static constexpr std::uint32_t unseen = ~std::uint32_t{0};

    void lay_out(std::uint32_t node, std::size_t depth) noexcept {
        range& made = ranges_[node];
        if (node == queue_graph::nowhere || made.queues != 0) return;
        if (depth == length_) {
            made = {.bits = 1, .queues = 1, .weight = graph_->nodes[node].queues};
            return;
        }
        made.next = graph_->nodes[node].next;
        for (int i = 0; i < piece_kinds; ++i) {
            if (made.next[i] == queue_graph::nowhere) continue;
            lay_out(made.next[i], depth + 1);
            const range& branch = ranges_[made.next[i]];
            made.offset[i] = made.bits % 64 + branch.bits > 64 ? 64 * words_for(made.bits) : made.bits;
            made.bits = made.offset[i] + (branch.bits > 64 ? 64 * words_for(branch.bits) : branch.bits);
            made.weight = made.branches == 0 || made.weight == branch.weight ? branch.weight : 0;
            made.branches |= 1U << i;
            made.queues += branch.queues;
        }
    }

    /// Sets the bits of a range's queues. A range that has been seen before is copied.
    void fill(std::uint32_t node, std::uint32_t place, std::vector<std::uint32_t>& first_places) noexcept {
        const range& here = ranges_[node];
        if (const std::uint32_t from = first_places[node]; from != unseen) {
            for (std::uint32_t i = 0; i < words_for(here.bits); ++i)
                all_[place / 64 + i] |= word_of(all_, here, from, i) << place % 64;
            return;
        }
        first_places[node] = place;
        if (here.branches == 0) all_[place / 64] |= std::uint64_t{1} << place % 64;
        for (int i = 0; i < piece_kinds; ++i) {
            if (here.next[i] != queue_graph::nowhere) fill(here.next[i], place + here.offset[i], first_places);
        }
    }

    static std::uint64_t word_of(queue_bits set, const range& here, std::uint32_t place, std::uint32_t i) noexcept {
        const std::uint64_t word = set[place / 64 + i];
        return here.bits > 64 ? word : word >> place % 64 & low_bits(static_cast<int>(here.bits));
    }

    [[nodiscard]] std::uint64_t weigh(queue_bits set, std::uint32_t node, std::uint32_t place) const noexcept {
        const range& here = ranges_[node];
        std::uint64_t sum = 0;
        if (here.weight != 0) {
            for (std::uint32_t i = 0; i < words_for(here.bits); ++i)
                sum += static_cast<std::uint64_t>(count_bits(word_of(set, here, place, i)));
            return sum * here.weight;
        }
        for (int i = 0; i < piece_kinds; ++i) {
            if (here.next[i] != queue_graph::nowhere) sum += weigh(set, here.next[i], place + here.offset[i]);
        }
        return sum;
    }

    template <std::predicate<std::span<const piece>> Visit>
    bool for_each(queue_bits set, std::uint32_t node, std::uint32_t place, std::vector<piece>& queue,
                  Visit& visit) const {
        const range& here = ranges_[node];
        if (here.bits == 0 || (here.bits <= 64 && word_of(set, here, place, 0) == 0)) return true;
        if (here.branches == 0) return visit(std::span<const piece>(queue));
        for (const piece next : alphabet_) {
            const auto i = static_cast<int>(next);
            queue.push_back(next);
            if (!for_each(set, here.next[i], place + here.offset[i], queue, visit)) return false;
            queue.pop_back();
        }
        return true;
    }

    std::shared_ptr<const queue_graph> graph_;
    std::size_t length_ = 0;
    std::vector<range> ranges_; // by the graph's node
    std::vector<std::uint64_t> all_;
    fixed_vector<piece, piece_kinds> alphabet_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
