// Shares a pattern's queues, or a field's tilings, between threads, and gathers what they find.
#pragma once

#include <cellfall/search/detail/thread_pool.hpp>
#include <cellfall/tetris/detail/perfect_clear/clear_search.hpp>
#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/detail/perfect_clear/findings.hpp>
#include <cellfall/tetris/detail/perfect_clear/minimal/tiling_choice.hpp>
#include <cellfall/tetris/detail/perfect_clear/queue_finder.hpp>
#include <cellfall/tetris/detail/perfect_clear/tiling_walk.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Either way, each tiling settles every queue that can play it. To count, it searches for a tiling for each queue that
/// is still open. For all the tilings it takes them from the walk.
class clear_team final : public queue_search {
public:
    clear_team(clear_problem given, const clear_options& options)
        : problem_(std::move(given)), index_(*problem_.play.queues), start_(rows_of(problem_.cells)),
          goal_(options.goal), questions_(options.saves && goal_ != clear_goal::one ? 1 + piece_kinds : 1),
          tiler_(*problem_.play.pieces, problem_.rows), failed_(words()), found_(problem_.size), batch_(problem_.size),
          pool_(goal_ == clear_goal::one || index_[index_.root()].queues == 1 ? 1 : options.threads) {
        for (std::size_t i = 0; i < questions_; ++i) solved_.emplace_back(words());
        for (int i = 0; i < pool_.size(); ++i) workers_.push_back({{problem_, tiler_}, queue_finder(problem_.play)});
        if (goal_ == clear_goal::tilings) walk_ = walk_for(problem_, tiler_);
    }

    void advance(search::budget limit) override {
        const search::detail::meter meter(limit, nodes());
        while (!finished() && !meter.spent(nodes())) {
            const auto slice = std::clamp<std::uint64_t>(meter.left(nodes()).nodes / workers_.size(), 256, 2048);
            walk_ ? try_tilings(slice) : try_queues(slice);
        }
        solved_count_ = index_.weigh(solved_[0].bits());
    }

    [[nodiscard]] bool finished() const noexcept override {
        if (walk_) return walk_->finished() && tried_ == batch_.size();
        if (goal_ == clear_goal::one && size() > 0) return true;
        return blocks_taken_ >= questions_ * blocks() &&
               std::ranges::all_of(workers_, [](const worker& each) { return each.next == each.end; });
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept override {
        std::uint64_t total = walk_ ? walk_->nodes() : 0;
        for (const worker& each : workers_) total += each.nodes();
        return total;
    }

    [[nodiscard]] const clear_problem& problem() const noexcept override { return problem_; }
    [[nodiscard]] std::uint64_t solved() const noexcept override { return solved_count_; }

    [[nodiscard]] queue_set solvable(int saved) const override {
        const auto question = static_cast<std::size_t>(saved + 1) % (1 + piece_kinds);
        CELLFALL_ASSERT(question < questions_, "the options did not ask for saves");
        return {problem_.play.queues, question < questions_ ? solved_[question].bits() : queue_bits()};
    }

    [[nodiscard]] queue_set failing() const override {
        return walk_ && finished() ? ~solvable(piece_kinds) : queue_set(problem_.play.queues, failed_.bits());
    }

    [[nodiscard]] std::size_t size() const noexcept override { return found_.size(); }

    [[nodiscard]] found_tiling at(std::size_t number) const override {
        return {found_[number], index_.queue_at(found_.facts(number).place), found_.facts(number).queues};
    }

    [[nodiscard]] std::vector<std::size_t> by_queue() const override {
        return numbers_by(size(), [&](std::size_t i) { return found_.facts(i).place; });
    }

    [[nodiscard]] queue_set queues_of(std::size_t number) const override {
        queue_finder finder(problem_.play);
        finder.set_tiling(start_, found_[number]);
        return {problem_.play.queues, finder.queues()};
    }

    [[nodiscard]] std::unique_ptr<minimal_search> minimal() const override {
        return std::make_unique<tiling_choice>(problem_, found_, walk_ && finished());
    }

private:
    struct alignas(64) worker {
        clear_search search;
        queue_finder finder;
        std::size_t question = 0;
        std::uint32_t next = 0; // the places that it has yet to settle
        std::uint32_t end = 0;
        std::vector<tile> first{}; // its first solution
        tiling_facts facts{};

        [[nodiscard]] std::uint64_t nodes() const noexcept { return search.nodes() + finder.nodes(); }
    };

    /// Question 0 is whether a queue has a solution, and the others whether it has one that saves each piece.
    static int saved_in(std::size_t question) noexcept {
        return question == 0 ? piece_kinds : static_cast<int>(question) - 1;
    }

    [[nodiscard]] std::size_t words() const noexcept { return index_.all().size(); }

    /// Neighbouring queues share most of their search, so a thread takes many in a row.
    [[nodiscard]] std::size_t block_size() const noexcept { return places() / (16 * workers_.size()) + 1; }
    [[nodiscard]] std::size_t blocks() const noexcept { return (places() + block_size() - 1) / block_size(); }
    [[nodiscard]] std::size_t places() const noexcept { return index_[index_.root()].bits; }

    void try_queues(std::uint64_t slice) {
        std::atomic<std::size_t> next_block = blocks_taken_;
        pool_.run([&](int number) {
            worker& own = workers_[static_cast<std::size_t>(number)];
            for (const std::uint64_t last_node = own.nodes() + slice; own.nodes() < last_node;) {
                if (!own.search.busy() && !begin_next(own, next_block)) return;
                const auto solvable = own.search.resume(last_node - own.finder.nodes());
                if (solvable) settle(own, *solvable);
            }
        });
        blocks_taken_ = next_block;
        for (const worker& each : workers_) {
            if (each.facts.queues == 0 || (size() > 0 && found_.facts(0).place <= each.facts.place)) continue;
            found_.clear();
            found_.push_back(each.first, each.facts);
        }
    }

    /// Each thread searches until it has a solution of its own, so the first queue that has one is never skipped.
    bool begin_next(worker& own, std::atomic<std::size_t>& next_block) const {
        if (goal_ == clear_goal::one && own.facts.queues != 0) return false;
        for (;;) {
            if (own.next == own.end) {
                const std::size_t block = next_block++;
                if (block >= questions_ * blocks()) return false;
                own.question = block / blocks();
                own.next = static_cast<std::uint32_t>(block % blocks() * block_size());
                own.end = static_cast<std::uint32_t>(std::min(own.next + block_size(), places()));
            }
            const std::uint32_t word = own.next / 64;
            std::uint64_t open = index_.all()[word] & ~failed_.word(word) & ~low_bits(static_cast<int>(own.next % 64));
            if (own.question > 0 || own.facts.queues != 0) open &= ~solved_[own.question].word(word);
            own.next = std::min(own.end, 64 * word + static_cast<std::uint32_t>(std::countr_zero(open)));
            if (open != 0 && own.next < own.end) break;
        }
        own.search.begin(index_.queue_at(own.next, index_.length()), saved_in(own.question));
        return true;
    }

    void settle(worker& own, bool solvable) {
        const std::uint32_t place = own.next++;
        if (!solvable && own.question == 0) failed_.add(place);
        if (!solvable) return;
        own.finder.set_tiling(start_, own.search.solution());
        const queue_bits queues = own.finder.queues(saved_in(own.question));
        if (own.question == 0 && own.facts.queues == 0) {
            own.first.assign(own.search.solution().begin(), own.search.solution().end());
            own.facts = {index_.weigh(queues), place, true};
        }
        if (goal_ == clear_goal::one) return solved_[0].add(place);
        solved_[own.question].add(queues);
        if (own.question > 0) solved_[0].add(queues);
    }

    /// The tilings are kept in the walk's order, on any number of threads.
    void try_tilings(std::uint64_t slice) {
        if (tried_ == batch_.size()) {
            batch_.clear();
            tried_ = 0;
            const std::uint64_t last_node = walk_->nodes() + slice;
            while (const auto tiles = walk_->next(last_node)) batch_.push_back(*tiles);
            return;
        }
        std::atomic<std::size_t> next = tried_;
        pool_.run([&](int number) {
            worker& own = workers_[static_cast<std::size_t>(number)];
            for (const std::uint64_t last_node = own.nodes() + slice; own.nodes() < last_node;) {
                const std::size_t i = next++;
                if (i >= batch_.size()) return;
                batch_.facts(i) = appraise(own.finder, batch_[i]);
            }
        });
        for (; tried_ < std::min(next.load(), batch_.size()); ++tried_) {
            if (batch_.facts(tried_).queues != 0) found_.push_back(batch_[tried_], batch_.facts(tried_));
        }
    }

    /// Also puts the tiles in the order in which their first queue plays them.
    tiling_facts appraise(queue_finder& finder, std::span<tile> tiles) {
        finder.set_tiling(start_, tiles);
        const queue_bits queues = finder.queues();
        if (queues.empty()) return {};
        const tiling_facts facts{index_.weigh(queues), first_place(queues), solved_[0].add(queues)};
        std::ranges::copy(finder.order_for(facts.place), tiles.begin());
        for (std::size_t question = 1; question < questions_; ++question)
            solved_[question].add(finder.queues(saved_in(question)));
        return facts;
    }

    clear_problem problem_;
    const queue_index& index_;
    starting_rows start_;
    clear_goal goal_;
    std::size_t questions_;
    tiler tiler_;

    std::vector<shared_queues> solved_; // by question
    std::uint64_t solved_count_ = 0;
    shared_queues failed_;
    tiling_list found_;

    std::unique_ptr<tiling_walk> walk_;
    tiling_list batch_;
    std::size_t tried_ = 0; // of the batch
    std::size_t blocks_taken_ = 0;
    std::vector<worker> workers_;
    search::detail::thread_pool pool_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
