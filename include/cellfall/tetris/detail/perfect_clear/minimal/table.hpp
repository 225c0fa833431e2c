// A set-cover problem as a table, and the steps that shrink it without changing its answer.
#pragma once

#include <cellfall/core/config.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using number_list = std::vector<std::uint32_t>;

inline std::vector<std::size_t> numbers_of_sorted(std::vector<std::pair<std::uint64_t, std::size_t>> keyed) {
    std::sort(keyed.begin(), keyed.end());
    std::vector<std::size_t> numbers(keyed.size());
    for (std::size_t i = 0; i < keyed.size(); ++i) numbers[i] = keyed[i].second;
    return numbers;
}

/// The numbers below `count`, by their keys and then in order.
template <std::invocable<std::size_t> Key>
std::vector<std::size_t> numbers_by(std::size_t count, Key key) {
    std::vector<std::pair<std::uint64_t, std::size_t>> keyed(count);
    for (std::size_t i = 0; i < count; ++i) keyed[i] = {key(i), i};
    return numbers_of_sorted(std::move(keyed));
}

/// A row is a queue, and lists the columns, or tilings, that solve it. A cover has a column of each row.
struct cover_table {
    std::vector<number_list> rows;
    std::size_t columns = 0;

    [[nodiscard]] std::size_t entries() const noexcept {
        std::size_t sum = 0;
        for (const number_list& row : rows) sum += row.size();
        return sum;
    }

    /// Each column's rows.
    [[nodiscard]] std::vector<number_list> transposed() const {
        std::vector<number_list> made(columns);
        for (std::uint32_t i = 0; i < rows.size(); ++i) {
            for (const std::uint32_t column : rows[i]) made[column].push_back(i);
        }
        return made;
    }
};

/// Drops each row that has all the columns of another, and each column that has only rows of another, until there are
/// none. It works a row or a column at a time, so that a large table can be left and taken up again.
class table_reducer {
public:
    explicit table_reducer(cover_table table) : table_(std::move(table)), origins_(table_.rows.size()) {
        for (std::uint32_t i = 0; i < origins_.size(); ++i) origins_[i] = i;
        begin_round();
    }

    [[nodiscard]] bool finished() const noexcept { return finished_; }
    [[nodiscard]] cover_table& table() noexcept { return table_; }
    [[nodiscard]] const number_list& origins() const noexcept { return origins_; } ///< Where each row stood at first.

    /// Returns a measure of its work.
    std::size_t step() {
        work_ = 1;
        if (next_ < order_.size()) {
            try_row(order_[next_]);
        } else if (next_ < order_.size() + table_.columns) {
            try_column(static_cast<std::uint32_t>(next_ - order_.size()));
        } else {
            end_round();
            return work_;
        }
        ++next_;
        return work_;
    }

private:
    void begin_round() {
        order_ = numbers_by(table_.rows.size(), [&](std::size_t i) { return table_.rows[i].size(); });
        next_ = 0;
        columns_.assign(table_.columns, {});
        watchers_.assign(table_.columns, {});
        marks_.assign(std::max(table_.columns, table_.rows.size()), 0);
        dropped_.assign(table_.columns, 0);
        finished_ = false;
    }

    void mark(const number_list& members) noexcept {
        ++stamp_;
        for (const std::uint32_t each : members) marks_[each] = stamp_;
        work_ += members.size();
    }

    /// The shortest rows come first. Each that is kept waits at one of its columns for a row that has them all.
    void try_row(std::size_t number) {
        const number_list& row = table_.rows[number];
        mark(row);
        for (const std::uint32_t column : row) {
            work_ += watchers_[column].size();
            for (const std::uint32_t other : watchers_[column]) {
                const number_list& members = kept_[other];
                if (std::all_of(members.begin(), members.end(), [&](std::uint32_t i) { return marks_[i] == stamp_; }))
                    return;
            }
        }
        const auto kept = static_cast<std::uint32_t>(kept_.size());
        std::uint32_t rarest = row[0];
        for (const std::uint32_t column : row) {
            rarest = columns_[column].size() < columns_[rarest].size() ? column : rarest;
            columns_[column].push_back(kept);
        }
        watchers_[rarest].push_back(kept);
        kept_.push_back(std::move(table_.rows[number]));
        kept_origins_.push_back(origins_[number]);
    }

    /// A column that could take this one's place is in its shortest row. Both lists of rows are in order.
    void try_column(std::uint32_t column) {
        const number_list& own = columns_[column];
        if (own.empty()) return;
        for (const std::uint32_t other : kept_[own[0]]) {
            const number_list& theirs = columns_[other];
            if (other == column || dropped_[other] != 0 || theirs.size() < own.size()) continue;
            work_ += 16;
            if (std::includes(theirs.begin(), theirs.end(), own.begin(), own.end())) {
                dropped_[column] = 1;
                return;
            }
        }
    }

    void end_round() {
        std::size_t dropped = 0;
        for (number_list& row : kept_) {
            work_ += row.size();
            dropped += std::erase_if(row, [&](std::uint32_t column) { return dropped_[column] != 0; });
        }
        table_.rows = std::exchange(kept_, {});
        origins_ = std::exchange(kept_origins_, {});
        finished_ = true;
        if (dropped > 0) begin_round();
    }

    cover_table table_;
    number_list origins_;
    bool finished_ = false;
    std::size_t work_ = 0;

    std::vector<std::size_t> order_;
    std::size_t next_ = 0; // in that order, and then among the columns
    std::vector<number_list> kept_;
    number_list kept_origins_;
    std::vector<number_list> columns_; // their kept rows
    std::vector<number_list> watchers_;
    number_list marks_;
    std::uint32_t stamp_ = 0;
    number_list dropped_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
