// The exact perfect-clear solver: one solution, all of them, or the share of queues that have one.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/thread_pool.hpp>
#include <cellfall/tetris/detail/clear_search.hpp>
#include <cellfall/tetris/detail/queue_census.hpp>
#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/queue_pattern.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class clear_goal : std::uint8_t {
    one,     ///< Stop at the first solution.
    count,   ///< Count the queues that have one, and give the first's.
    tilings, ///< Count them too, and give a solution for every distinct tiling.
};

struct clear_options {
    int lines = 4; ///< Exactly so many rows are cleared, up to 8. Rows that are full at the start are among them.
    bool hold = true;
    tetris::movement movement = movement::any;
    clear_goal goal = clear_goal::count;
    int threads = 1;
};

template <const rules& Rules, backend Backend = default_backend>
struct clear_solution {
    std::vector<piece> queue;                   ///< The first of the pattern's that can play it.
    std::vector<placement> placements;          ///< In playing order, from the field with its full rows cleared.
    basic_painted_field<Rules, Backend> tiling; ///< That field, with each piece's cells in its rows.
};

namespace detail {

constexpr bool has_only_tetrominoes(const rules& ruleset) noexcept {
    bool only = ruleset.pieces.size() <= 7;
    for (const piece_definition& each : ruleset.pieces) {
        for (const shape& form : each.shapes) only = only && form.size() == 4 && form.width <= 4;
    }
    return only;
}

template <const rules& Rules>
inline constexpr rules without_spins = Rules.with_spins(spin_rule::none);

} // namespace detail

/// Pieces move and kick freely above the rows, but lock wholly inside those that remain. The hold starts empty, and
/// its piece can still be played when the queue has run out. A finished search gives the same on any number of threads.
template <const rules& Rules, backend Backend = default_backend>
    requires(Rules.width == 10 && Rules.spawn.y >= 16 && detail::has_only_tetrominoes(Rules))
class clear_solver {
    using field_type = basic_field<Rules, Backend>;

public:
    using solution = clear_solution<Rules, Backend>;

    /// Fails if a cell lies above the rows, if the empty cells are not a multiple of 4, or if the queues are too short.
    [[nodiscard]] static result<clear_solver> create(const field_type& start, queue_list queues,
                                                     const clear_options& options = {}) {
        using detail::join;
        result<> valid = detail::check_range("lines", options.lines, 1, detail::max_clear_rows);
        if (valid) valid = detail::check_range("threads", options.threads, 1, 1024);
        if (!valid) return valid.error();
        if (const int height = start.cells().used_height(); height > options.lines)
            return error{"the field", join("is ", height, " rows high, above the ", options.lines, " to clear")};
        const int empty = Rules.width * options.lines - start.cells().count();
        if (empty % 4 != 0)
            return error{"the field", join("has ", empty, " empty cells to fill, which is not a multiple of 4")};
        if (std::cmp_less(queues.length(), empty / 4))
            return error{"the queue", join("has ", queues.length(), " pieces, and the field needs ", empty / 4)};
        return clear_solver(start, std::move(queues), options, static_cast<std::size_t>(empty / 4));
    }

    /// A node is a position searched to its end. It may run over a budget by a few hundred for each thread.
    void advance(search::budget limit) {
        const search::detail::meter meter(limit, nodes());
        while (!finished() && !meter.spent(nodes())) {
            const std::uint64_t slice =
                std::clamp<std::uint64_t>(meter.left(nodes()).nodes / workers_.size(), 256, 4096);
            std::atomic<std::size_t> next_block = blocks_taken_;
            pool_->run([&](int index) { work(workers_[static_cast<std::size_t>(index)], slice, next_block); });
            blocks_taken_ = next_block;
        }
    }

    [[nodiscard]] bool finished() const noexcept {
        if (options_.goal == clear_goal::one && !workers_[0].found.empty()) return true;
        return blocks_taken_ * block_size() >= census_.size() &&
               std::ranges::all_of(workers_, [](const worker& each) { return each.next == each.end; });
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept {
        std::uint64_t total = 0;
        for (const worker& each : workers_) total += each.search.nodes();
        return total;
    }

    [[nodiscard]] std::uint64_t total() const noexcept { return queues_.size(); }
    [[nodiscard]] std::uint64_t solved() const noexcept { return census_.solved_queues(); } ///< So far.

    /// So far; in the order of their queues.
    [[nodiscard]] std::vector<solution> solutions() const {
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
    using searcher = detail::clear_search<detail::without_spins<Rules>, Backend>;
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

    clear_solver(const field_type& start, queue_list queues, const clear_options& options, std::size_t pieces)
        : start_{typename searcher::board(start.cells()), options.lines}, options_(options), queues_(std::move(queues)),
          census_(queues_, pieces, options.hold),
          pool_(std::make_unique<search::detail::thread_pool>(
              options.goal == clear_goal::one || census_.size() == 1 ? 1 : options.threads)),
          workers_(static_cast<std::size_t>(pool_->size()), worker{searcher(options.hold, options.movement)}) {
        start_.rows -= start_.cells.clear_full_rows();
    }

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
        for (const step& each : steps)
            tiling.emplace_back(each.cells.word().limb(0),
                                each.cells.word().limb(1) << 3 | static_cast<std::uint64_t>(each.where.piece));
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
            const auto reachable = placements(now, each.where.piece);
            placement move{each.where};
            for (const spin kind : {spin::full, spin::mini, spin::none})
                move.spin = reachable.contains({each.where, kind}) ? kind : move.spin;
            made.placements.push_back(move);
            now.lock(each.where);
            for (const point at : each.cells) made.tiling.fill(at, each.where.piece);
        }
        return made;
    }

    typename searcher::state start_;
    clear_options options_;
    queue_list queues_;
    detail::queue_census census_;
    std::unique_ptr<search::detail::thread_pool> pool_;
    std::vector<worker> workers_;
    std::size_t blocks_taken_ = 0;
};

/// The blocking call: a solver that has finished.
template <const rules& Rules, backend Backend>
[[nodiscard]] result<clear_solver<Rules, Backend>>
find_perfect_clears(const basic_field<Rules, Backend>& start, queue_list queues, const clear_options& options = {}) {
    auto solver = clear_solver<Rules, Backend>::create(start, std::move(queues), options);
    if (solver) solver->advance({});
    return solver;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
