// Shares a pattern's queues between threads, and gathers the perfect clears that they find.
#pragma once

#include <cellfall/search/detail/thread_pool.hpp>
#include <cellfall/tetris/detail/perfect_clear/clear_search.hpp>
#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/detail/perfect_clear/queue_census.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class clear_team final : public queue_search<Rules, Backend> {
    using field_type = basic_field<Rules, Backend>;
    using solution = clear_solution<Rules, Backend>;

public:
    clear_team(const field_type& start, queue_list queues, const clear_options& options, std::size_t pieces)
        : start_{typename searcher::board(start.cells()), options.lines}, options_(options),
          kicks_(options.kicks != nullptr ? *options.kicks : kick_rules()),
          spinless_kicks_(kicks_ ? kick_rules(kicks_.or_else(Rules).with_spins(spin_rule::none)) : kicks_),
          queues_(std::move(queues)), census_(queues_, pieces, options.hold),
          pool_(std::make_unique<search::detail::thread_pool>(
              options.goal == clear_goal::one || census_.size() == 1 ? 1 : options.threads)),
          workers_(static_cast<std::size_t>(pool_->size()),
                   worker{searcher(options.hold, {options.movement, &spinless_kicks_})}) {
        start_.rows -= start_.cells.clear_full_rows();
    }

    void advance(search::budget limit) override {
        const search::detail::meter meter(limit, nodes());
        while (!finished() && !meter.spent(nodes())) {
            const std::uint64_t slice =
                std::clamp<std::uint64_t>(meter.left(nodes()).nodes / workers_.size(), 256, 4096);
            std::atomic<std::size_t> next_block = blocks_taken_;
            pool_->run([&](int index) { work(workers_[static_cast<std::size_t>(index)], slice, next_block); });
            blocks_taken_ = next_block;
        }
    }

    [[nodiscard]] bool finished() const noexcept override {
        if (options_.goal == clear_goal::one && !workers_[0].found.empty()) return true;
        return blocks_taken_ * block_size() >= census_.size() &&
               std::ranges::all_of(workers_, [](const worker& each) { return each.next == each.end; });
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept override {
        std::uint64_t total = 0;
        for (const worker& each : workers_) total += each.search.nodes();
        return total;
    }

    [[nodiscard]] std::uint64_t total() const noexcept override { return queues_.size(); }
    [[nodiscard]] std::uint64_t solved() const noexcept override { return census_.solved_queues(); }

    [[nodiscard]] std::vector<solution> solutions() const override {
        std::map<tiling_key, const find*> distinct;
        for (const worker& each : workers_) {
            for (const auto& [tiling, found] : each.found) {
                const find*& kept = distinct[tiling];
                if (kept == nullptr || found.start < kept->start) kept = &found;
            }
        }
        std::multimap<std::size_t, const find*> by_queue;
        for (const auto& [tiling, found] : distinct) by_queue.emplace(found->start, found);
        std::vector<solution> all;
        for (const auto& [start, found] : by_queue) {
            if (all.empty() || options_.goal == clear_goal::tilings) all.push_back(describe(*found));
        }
        return all;
    }

private:
    using searcher = clear_search<without_spins<Rules>, Backend>;
    using step = typename searcher::step;
    using tiling_key = std::vector<std::pair<std::uint64_t, std::uint64_t>>; // each piece's cells and letter, sorted

    struct find {
        std::size_t start; // in the census
        std::vector<step> steps;
    };

    struct alignas(64) worker {
        searcher search;
        std::size_t next = 0;
        std::size_t end = 0;
        std::map<tiling_key, find> found{};
    };

    /// Neighbouring queues share most of their search, so a thread takes many in a row.
    [[nodiscard]] std::size_t block_size() const noexcept { return census_.size() / (16 * workers_.size()) + 1; }

    void work(worker& own, std::uint64_t slice, std::atomic<std::size_t>& next_block) {
        const bool all = options_.goal == clear_goal::tilings;
        for (const std::uint64_t last_node = own.search.nodes() + slice; own.search.nodes() < last_node; ++own.next) {
            if (own.next == own.end) {
                own.next = std::min(next_block++ * block_size(), census_.size());
                own.end = std::min(own.next + block_size(), census_.size());
            }
            if (own.next == own.end || (options_.goal == clear_goal::one && !own.found.empty())) return;
            // Each thread searches until it has a solution of its own, so the first queue that has one is never
            // skipped.
            if (!all && !own.found.empty() && census_.is_solved(own.next)) continue;
            const auto solvable = own.search.solve(start_, census_[own.next], last_node - own.search.nodes(),
                                                   [&](std::span<const step> steps) {
                                                       note(own, steps);
                                                       return !all;
                                                   });
            if (!solvable) return;
            if (*solvable) census_.mark(own.next);
        }
    }

    void note(worker& own, std::span<const step> steps) {
        fixed_vector<piece, 20> order;
        for (const step& each : steps) order.push_back(each.where.piece);
        if (options_.goal == clear_goal::count) census_.mark_all_that_play(order);
        if (options_.goal != clear_goal::tilings && !own.found.empty()) return;
        tiling_key tiling;
        for (const step& each : steps) {
            const auto [lower, upper] = bits_of(each.cells);
            tiling.emplace_back(lower, upper << 3 | static_cast<std::uint64_t>(each.where.piece));
        }
        std::ranges::sort(tiling);
        if (!own.found.contains(tiling))
            own.found.emplace(std::move(tiling), find{own.next, {steps.begin(), steps.end()}});
    }

    /// The search ignores spins, so each placement now takes the least spin that it can be reached with.
    [[nodiscard]] solution describe(const find& found) const {
        const auto queue = queues_[census_.first_queue(found.start)];
        field_type now{typename field_type::board(start_.cells)};
        solution made{{queue.begin(), queue.end()}, {}, basic_painted_field<Rules, Backend>(now)};
        for (const step& each : found.steps) {
            const auto reachable = placements(now, each.where.piece, {options_.movement, &kicks_});
            placement move{each.where};
            for (const spin kind : {spin::full, spin::mini, spin::none})
                move.spin = reachable.contains({each.where, kind}) ? kind : move.spin;
            made.placements.push_back(move);
            now.lock(each.where);
            for (const point cell : each.cells) made.tiling.fill(cell, each.where.piece);
        }
        return made;
    }

    typename searcher::state start_;
    clear_options options_;
    kick_rules kicks_;
    kick_rules spinless_kicks_;
    queue_list queues_;
    queue_census census_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    std::vector<worker> workers_;
    std::size_t blocks_taken_ = 0;
};

template <const rules& Rules, backend Backend>
std::unique_ptr<queue_search<Rules, Backend>>
perfect_clear<Rules, Backend>::start(const basic_field<Rules, Backend>& well, queue_list queues,
                                     const clear_options& options, std::size_t pieces) {
    return std::make_unique<clear_team<Rules, Backend>>(well, std::move(queues), options, pieces);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
