// The search for the fewest tilings that solve every solvable queue: puts them in a table, and covers that.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/detail/perfect_clear/findings.hpp>
#include <cellfall/tetris/detail/perfect_clear/minimal/set_cover.hpp>
#include <cellfall/tetris/detail/perfect_clear/queue_finder.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// It reads the tilings from the most queues to the fewest. Those that solve a new queue are a first cover. A table
/// that would be too large takes only those from some point on, and then nothing can be proved.
class tiling_choice final : public minimal_search {
public:
    /// `complete` is whether these are all the tilings that there are.
    tiling_choice(const clear_problem& problem, tiling_list tilings, bool complete)
        : start_(rows_of(problem.cells)), finder_(problem.play), tilings_(std::move(tilings)), complete_(complete),
          seen_(problem.play.queues->all().size()) {
        for (std::size_t i = 0; i < tilings_.size(); ++i) {
            if (tilings_.facts(i).novel) fallback_.push_back(i);
        }
        const std::size_t places = 64 * problem.play.queues->all().size();
        if (places <= max_rows) table_ = {std::vector<number_list>(places)};
    }

    void advance(search::budget limit) override {
        const search::detail::meter meter(limit, nodes());
        while (!finished() && !meter.spent(nodes())) {
            if (!cover_) read_next();
            for (const std::uint64_t pause = work_ + 50'000; cover_ && !cover_->finished() && work_ < pause;)
                work_ += cover_->step();
        }
    }

    [[nodiscard]] bool finished() const noexcept override { return cover_ ? cover_->finished() : read_all_; }
    [[nodiscard]] bool proved() const noexcept override { return complete_ && cover_ && cover_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return finder_.nodes() + work_ / 1024; }

    [[nodiscard]] std::vector<std::size_t> best() const override {
        std::vector<std::size_t> chosen = fallback_;
        const std::optional<number_list> found = cover_ ? cover_->best() : std::nullopt;
        if (found && found->size() <= chosen.size()) {
            chosen.clear();
            for (const std::uint32_t column : *found) chosen.push_back(columns_[column]);
        }
        std::vector<std::size_t> sorted = most_queues_first(chosen);
        for (std::size_t& each : sorted) each = chosen[each];
        return sorted;
    }

private:
    static constexpr std::size_t max_rows = 1'000'000;
    static constexpr std::size_t max_entries = 24'000'000;

    [[nodiscard]] std::vector<std::size_t> most_queues_first(const std::vector<std::size_t>& numbers) const {
        return numbers_by(numbers.size(), [&](std::size_t i) { return ~tilings_.facts(numbers[i]).queues; });
    }

    void read_next() {
        if (next_ == 0) order_ = numbers_by(tilings_.size(), [&](std::size_t i) { return ~tilings_.facts(i).queues; });
        if (next_ == order_.size()) return end_reading();
        const std::size_t number = order_[next_++];
        finder_.set_tiling(start_, tilings_[number]);
        const queue_bits queues = finder_.queues();
        const bool needed = seen_.add(queues);
        if (needed) first_cover_.push_back(number);
        if (entries_ > max_entries) table_.reset();
        if (table_ && (needed || entries_ < max_entries * 2 / 3)) return add_column(number, queues);
        complete_ = false;
    }

    void add_column(std::size_t number, queue_bits queues) {
        const auto column = static_cast<std::uint32_t>(table_->columns++);
        columns_.push_back(number);
        for (std::size_t word = 0; word < queues.size(); ++word) {
            for (std::uint64_t rest = queues[word]; rest != 0; rest &= rest - 1, ++entries_)
                table_->rows[64 * word + static_cast<std::size_t>(std::countr_zero(rest))].push_back(column);
        }
    }

    void end_reading() {
        read_all_ = true;
        if (first_cover_.size() <= fallback_.size()) fallback_ = first_cover_;
        if (!table_) return;
        std::erase_if(table_->rows, [](const number_list& row) { return row.empty(); });
        cover_.emplace(*std::move(table_));
    }

    starting_rows start_;
    queue_finder finder_;
    tiling_list tilings_;
    bool complete_;
    std::vector<std::size_t> fallback_; // a cover for until the table has a better one

    std::vector<std::size_t> order_;
    std::size_t next_ = 0;
    bool read_all_ = false;
    shared_queues seen_;
    std::vector<std::size_t> first_cover_;

    std::optional<cover_table> table_;
    std::vector<std::size_t> columns_; // each one's tiling
    std::size_t entries_ = 0;
    std::optional<set_cover> cover_;
    std::uint64_t work_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
