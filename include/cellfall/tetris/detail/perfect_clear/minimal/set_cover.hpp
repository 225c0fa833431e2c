// Finds the fewest columns that cover a table: shrinks it, splits it into parts, and searches and proves each.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/minimal/local_search.hpp>
#include <cellfall/tetris/detail/perfect_clear/minimal/proof.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Its steps are the same on every machine, so a finished search always gives the same cover.
class set_cover {
public:
    /// No row is empty.
    explicit set_cover(cover_table table) : reducer_(std::move(table)) {}

    [[nodiscard]] bool finished() const noexcept { return !reducer_ && unproved_.empty(); }

    /// Nothing until each part has a cover.
    [[nodiscard]] std::optional<number_list> best() const {
        number_list all;
        for (const part& each : parts_) {
            if (each.best.empty()) return std::nullopt;
            for (const std::uint32_t column : each.best) all.push_back(each.names[column]);
        }
        return reducer_ ? std::nullopt : std::optional(all);
    }

    /// Returns a measure of its work.
    std::size_t step() {
        if (!reducer_) return step_next_part();
        if (!reducer_->finished()) return reducer_->step();
        split(std::move(reducer_->table()));
        reducer_.reset();
        return parts_.size() + 1;
    }

private:
    struct part {
        cover_table table;
        number_list names; // its columns' numbers in the whole
        number_list best{};
        std::optional<cover_swapper> swapper{};
        std::optional<cover_proof> proof{};
    };

    /// Two rows are in one part if a chain of shared columns joins them.
    void split(cover_table whole) {
        number_list leaders(whole.columns);
        for (std::uint32_t i = 0; i < leaders.size(); ++i) leaders[i] = i;
        const auto leader_of = [&](std::uint32_t column) {
            while (leaders[column] != column) column = leaders[column] = leaders[leaders[column]];
            return column;
        };
        for (const number_list& row : whole.rows) {
            for (const std::uint32_t column : row) leaders[leader_of(column)] = leader_of(row[0]);
        }
        constexpr std::uint32_t unseen = ~std::uint32_t{0};
        number_list part_of(whole.columns, unseen); // by leader
        number_list renamed(whole.columns, unseen);
        for (number_list& row : whole.rows) {
            std::uint32_t& number = part_of[leader_of(row[0])];
            if (number == unseen) {
                unproved_.push_back(number = static_cast<std::uint32_t>(parts_.size()));
                parts_.emplace_back();
            }
            part& own = parts_[number];
            for (std::uint32_t& column : row) {
                if (renamed[column] == unseen) {
                    renamed[column] = static_cast<std::uint32_t>(own.table.columns++);
                    own.names.push_back(column);
                }
                column = renamed[column];
            }
            own.table.rows.push_back(std::move(row));
        }
    }

    /// The parts take turns. In each, swapping has a head start, and then a fifth of the work.
    std::size_t step_next_part() {
        turn_ = (turn_ + 1) % unproved_.size();
        part& own = parts_[unproved_[turn_]];
        if (!own.swapper) {
            own.swapper.emplace(own.table);
            if (own.table.entries() <= cover_proof::max_entries) own.proof.emplace(own.table);
        }
        const auto work = [&] { return own.swapper->work() + (own.proof ? own.proof->work() : 0); };
        const std::size_t before = work();
        const std::size_t head_start = 200 * own.table.rows.size() * own.best.size();
        if (!own.proof || own.best.empty() || own.swapper->work() < head_start + own.proof->work() / 8) {
            own.swapper->step(own.table, own.best);
        } else {
            own.proof->step(own.best);
        }
        if (own.best.size() == 1 || (own.proof && own.proof->finished()))
            unproved_.erase(unproved_.begin() + static_cast<std::ptrdiff_t>(turn_));
        return work() - before + 1;
    }

    std::optional<table_reducer> reducer_;
    std::vector<part> parts_;
    number_list unproved_;
    std::size_t turn_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
