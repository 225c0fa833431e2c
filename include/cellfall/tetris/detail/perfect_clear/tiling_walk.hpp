// The two walks that meet each tiling of a field once: by its cells for many queues, and by playing for a few.
#pragma once

#include <cellfall/search/detail/memo.hpp>
#include <cellfall/tetris/detail/perfect_clear/clear_search.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

class tiling_walk {
public:
    tiling_walk() = default;
    tiling_walk(const tiling_walk&) = delete;
    tiling_walk& operator=(const tiling_walk&) = delete;
    virtual ~tiling_walk() = default;

    [[nodiscard]] virtual bool finished() const noexcept = 0;
    [[nodiscard]] virtual std::uint64_t nodes() const noexcept = 0;

    /// The next tiling, until the next call; or nothing if the walk ends or reaches `last_node` first.
    virtual std::optional<std::span<const tile>> next(std::uint64_t last_node) = 0;
};

/// Which pieces can join those of a tiling so far: some queue must have them all.
class piece_stock {
public:
    explicit piece_stock(const play_rules& play) {
        const queue_index& index = *play.queues;
        std::set<std::pair<piece_counts, std::uint32_t>> level{
            {play.held == piece_kinds ? 0 : one_of(play.held), index.root()}};
        for (std::size_t depth = 0; depth < index.length(); ++depth) {
            for (const auto& [counts, node] : std::exchange(level, {})) {
                for (int i = 0; i < piece_kinds; ++i) {
                    if (index[node].next[i] != queue_graph::nowhere)
                        level.emplace(counts + one_of(i), index[node].next[i]);
                }
            }
        }
        for (const auto& [counts, node] : level) {
            if (stocks_.empty() || stocks_.back() != counts) stocks_.push_back(counts);
        }
    }

    /// A bit for each kind of piece.
    std::uint32_t kinds_after(piece_counts used) {
        if (const std::uint32_t* known = known_.find({{~used}})) return *known;
        // Subtracting borrows into a count's lowest bit only if the count below it was too small.
        constexpr piece_counts lowest_bits = 0x842108421;
        piece_counts spare = 0;
        for (const piece_counts stock : stocks_)
            spare |= ((stock ^ used ^ (stock - used)) & lowest_bits) == 0 ? stock - used : 0;
        known_.insert({{~used}}, kinds_in(spare));
        return kinds_in(spare);
    }

private:
    std::vector<piece_counts> stocks_; // what the queues hold
    search::detail::memo<1, std::uint32_t> known_;
};

/// It covers the first empty cell in each possible way, so it need remember nothing. Not all its tilings can be played.
class cell_walk final : public tiling_walk {
public:
    cell_walk(const clear_problem& problem, const tiler& tiles) : tiler_(&tiles), stock_(problem.play) {
        pending_.push_back({.empty = empty_columns::of(problem.cells, problem.rows)});
        path_.resize(static_cast<std::size_t>(problem.size));
    }

    [[nodiscard]] bool finished() const noexcept override { return pending_.empty(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return steps_ / 32; }

    std::optional<std::span<const tile>> next(std::uint64_t last_node) override {
        while (!finished() && nodes() < last_node) {
            const step now = pending_.back();
            pending_.pop_back();
            ++steps_;
            if (now.depth > 0) path_[now.depth - 1] = now.last;
            if (now.empty.none()) return path_;
            static_cast<void>(tiler_->any_fitting(now.empty, stock_.kinds_after(now.used), [&](const candidate& next) {
                branch(now, next);
                return false;
            }));
        }
        return std::nullopt;
    }

private:
    struct step {
        empty_columns empty;
        piece_counts used = 0;
        std::uint64_t waits = 0; // byte y has the rows that must be cleared before row y
        tile last{};
        std::size_t depth = 0;
    };

    void branch(const step& now, const candidate& next) {
        step after{now.empty.without(next.cells), now.used + one_of(number_of(next.placed.which)), now.waits,
                   next.placed, now.depth + 1};
        after.last.x = now.empty.x;
        if (add_waits(after.waits, next.placed) && after.empty.walls_divide_evenly()) pending_.push_back(after);
    }

    /// A split piece's rows wait for those between them. Returns false if a row would then wait for itself.
    static bool add_waits(std::uint64_t& waits, const tile& next) noexcept {
        std::uint64_t before = next.gaps();
        if (before == 0) return true;
        for (std::uint32_t rest = next.gaps(); rest != 0; rest &= rest - 1)
            before |= waits >> 8 * std::countr_zero(rest) & 0xFF;
        if ((before & next.rows) != 0) return false;
        for (int y = 0; y < max_clear_rows; ++y) {
            if (((waits >> 8 * y | 1U << y) & next.rows) != 0) waits |= before << 8 * y;
        }
        return true;
    }

    const tiler* tiler_;
    piece_stock stock_;
    std::vector<step> pending_;
    std::vector<tile> path_;
    std::uint64_t steps_ = 0;
};

/// It plays each queue in every way.
class play_walk final : public tiling_walk {
public:
    play_walk(const clear_problem& problem, const tiler& tiles)
        : index_(*problem.play.queues), search_(problem, tiles, true) {}

    [[nodiscard]] bool finished() const noexcept override {
        return place_ == index_[index_.root()].bits && !search_.busy();
    }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return search_.nodes(); }

    std::optional<std::span<const tile>> next(std::uint64_t last_node) override {
        while (!finished() && nodes() < last_node) {
            if (!search_.busy()) {
                if ((index_.all()[place_ / 64] >> place_ % 64 & 1) != 0)
                    search_.begin(index_.queue_at(place_, index_.length()), piece_kinds);
                ++place_;
            } else if (search_.resume(last_node).value_or(false)) {
                tiling_hash hash;
                for (const tile& each : search_.solution()) hash = hash.with(each);
                if (seen_.insert(hash).second) return search_.solution();
            }
        }
        return std::nullopt;
    }

private:
    const queue_index& index_;
    clear_search search_;
    std::uint32_t place_ = 0; // of the next queue
    std::set<tiling_hash> seen_;
};

/// The cells' walk takes as long for one queue as for all. The share of its tilings that one queue can play halves with
/// each piece or so, and is far smaller without a hold. From 14 pieces on it may go for hours without meeting one.
inline std::unique_ptr<tiling_walk> walk_for(const clear_problem& problem, const tiler& tiles) {
    const queue_index& index = *problem.play.queues;
    const int few = problem.size - (problem.play.hold ? 10 : 5);
    if (problem.size >= 14 || index[index.root()].queues <= low_bits(few))
        return std::make_unique<play_walk>(problem, tiles);
    return std::make_unique<cell_walk>(problem, tiles);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
