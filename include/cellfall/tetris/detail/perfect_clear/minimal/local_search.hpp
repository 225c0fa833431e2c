// Looks for small covers by swapping columns, with a weight on each row that grows while the row is left open.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/tetris/detail/perfect_clear/minimal/table.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

class cover_swapper {
public:
    explicit cover_swapper(const cover_table& table)
        : columns_(table.transposed()), rows_(table.rows.size()), worth_(table.columns), changed_(table.columns) {
        for (std::uint32_t i = 0; i < rows_.size(); ++i) open(table, i);
    }

    [[nodiscard]] std::size_t work() const noexcept { return work_; }

    /// Adds a column for an open row, and drops others until it has fewer than `best`, which a full cover replaces.
    /// While `best` is empty it only adds. The table is the one that it was made with.
    void step(const cover_table& table, number_list& best) {
        ++steps_;
        std::uint32_t added = none;
        if (!open_.empty()) {
            const auto drawn = static_cast<std::size_t>(random_.below(static_cast<int>(open_.size())));
            added = pick(table.rows[open_[drawn]], dropped_, 1);
            add(table, added);
        }
        if (open_.empty() && (best.empty() || chosen_.size() < best.size())) best = chosen_;
        if (best.empty()) return;
        // One fewer than the best after the next is added.
        while (!chosen_.empty() && chosen_.size() + 2 > best.size()) drop(table, dropped_ = pick(chosen_, added, -1));
        for (const std::uint32_t i : open_) {
            ++rows_[i].weight;
            share(table, i, 1);
        }
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct row_state {
        std::int64_t weight = 1;
        std::uint32_t covers = 0;
        std::uint32_t chosen = 0; // the exclusive or of its chosen columns, and so the only one if there is but one
        std::uint32_t place = 0;  // in `open_`
    };

    /// The column with the most worth times `sign`, and of those the one that has waited longest.
    std::uint32_t pick(const number_list& columns, std::uint32_t avoided, std::int64_t sign) noexcept {
        std::uint32_t best = avoided;
        for (const std::uint32_t each : columns) {
            if (each == avoided) continue;
            const std::int64_t lead = best == avoided ? 1 : sign * (worth_[each] - worth_[best]);
            if (lead > 0 || (lead == 0 && changed_[each] < changed_[best])) best = each;
        }
        work_ += columns.size();
        changed_[best] = steps_;
        return best;
    }

    void share(const cover_table& table, std::uint32_t row, std::int64_t amount) noexcept {
        for (const std::uint32_t column : table.rows[row]) worth_[column] += amount;
        work_ += table.rows[row].size();
    }

    void open(const cover_table& table, std::uint32_t row) {
        rows_[row].place = static_cast<std::uint32_t>(open_.size());
        open_.push_back(row);
        share(table, row, rows_[row].weight);
    }

    void add(const cover_table& table, std::uint32_t column) {
        const std::int64_t worth = worth_[column];
        for (const std::uint32_t i : columns_[column]) {
            row_state& row = rows_[i];
            if (row.covers == 1) worth_[row.chosen] -= row.weight;
            row.chosen ^= column;
            if (row.covers++ > 0) continue;
            share(table, i, -row.weight);
            rows_[open_.back()].place = row.place;
            open_[row.place] = open_.back();
            open_.pop_back();
        }
        worth_[column] = worth;
        chosen_.push_back(column);
        work_ += 2 * columns_[column].size();
    }

    void drop(const cover_table& table, std::uint32_t column) {
        worth_[column] = 0;
        for (const std::uint32_t i : columns_[column]) {
            row_state& row = rows_[i];
            row.chosen ^= column;
            if (--row.covers == 1) worth_[row.chosen] += row.weight;
            if (row.covers == 0) open(table, i);
        }
        std::erase(chosen_, column);
    }

    std::vector<number_list> columns_;
    std::vector<row_state> rows_;
    std::vector<std::int64_t> worth_; // the weight that a column alone covers, or would
    std::vector<std::uint64_t> changed_;
    number_list chosen_;
    number_list open_;
    std::uint32_t dropped_ = none;
    std::uint64_t steps_ = 0;
    std::size_t work_ = 0;
    random_generator random_{1};
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
