// Proves that no cover is smaller than the best known, or finds one that is: branch and bound, in whole numbers.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/minimal/table.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A Lagrangian bound. Give each row a price, and let a column cost 1 less its rows' prices. Whatever the prices are,
/// no cover is smaller than their sum plus the costs that are below 0. Barahona and Anbil's volume algorithm raises it.
class cover_bound {
public:
    static constexpr std::int64_t one = 1 << 20;
    using amounts = std::vector<std::int64_t>;

    /// Works until the bound passes `enough`, stalls, or has had its rounds.
    cover_bound(const cover_table& table, amounts first_prices, std::int64_t enough, int most_rounds)
        : prices(std::move(first_prices)), bound(evaluate(table, prices, costs)), shares(table.columns) {
        amounts slope(prices.size());
        amounts trial_prices(prices.size());
        amounts trial_costs;
        blend(table, costs, 1, slope);
        std::int64_t pace = 64; // in 1,024ths
        for (int failures = 0; rounds < most_rounds && bound <= enough && pace > 4; ++rounds) {
            std::int64_t norm = 1;
            for (std::size_t i = 0; i < slope.size(); ++i)
                norm += prices[i] > 0 || slope[i] > 0 ? slope[i] * slope[i] / one : 0;
            const std::int64_t stride = std::min((enough + one / 2 - bound) * pace * 1024 / norm, 16 * one);
            for (std::size_t i = 0; i < slope.size(); ++i)
                trial_prices[i] = std::clamp<std::int64_t>(prices[i] + stride * slope[i] / one, 0, one);
            const std::int64_t reached = evaluate(table, trial_prices, trial_costs);
            blend(table, trial_costs, 25, slope);
            if (reached > bound) {
                bound = reached;
                prices.swap(trial_prices);
                costs.swap(trial_costs);
                pace = std::min<std::int64_t>(pace + pace / 8 + 1, 2048);
                failures = 0;
            } else if (++failures % 4 == 0) {
                pace = pace * 2 / 3;
            }
        }
    }

    amounts prices;
    amounts costs;
    std::int64_t bound;
    amounts shares; ///< How often each column has been worth taking: nearly the linear programme's answer.
    int rounds = 0;

private:
    static std::int64_t evaluate(const cover_table& table, const amounts& row_prices, amounts& column_costs) {
        column_costs.assign(table.columns, one);
        std::int64_t sum = 0;
        for (std::size_t i = 0; i < row_prices.size(); ++i) {
            const std::int64_t price = row_prices[i];
            if (price == 0) continue;
            sum += price;
            for (const std::uint32_t column : table.rows[i]) column_costs[column] -= price;
        }
        for (const std::int64_t cost : column_costs) sum += std::min<std::int64_t>(cost, 0);
        return sum;
    }

    /// Moves the shares a part of the way to these costs' choice. A row's slope is what its shares lack of 1.
    void blend(const cover_table& table, const amounts& column_costs, int parts, amounts& slope) noexcept {
        for (std::size_t i = 0; i < shares.size(); ++i)
            shares[i] += ((column_costs[i] < 0 ? one : 0) - shares[i]) / parts;
        for (std::size_t i = 0; i < slope.size(); ++i) {
            std::int64_t lack = one;
            for (const std::uint32_t column : table.rows[i]) lack -= shares[column];
            slope[i] = std::max(lack, -16 * one);
        }
    }
};

class cover_proof {
public:
    /// One step on a table with more entries would take too long, and the proof for ever.
    static constexpr std::size_t max_entries = 400'000;

    explicit cover_proof(const cover_table& table) {
        pending_.push_back({table, cover_bound::amounts(table.rows.size()), {}});
    }

    [[nodiscard]] bool finished() const noexcept { return pending_.empty(); }
    [[nodiscard]] std::size_t work() const noexcept { return work_; }

    /// Takes one branch. `best` is a cover, which a smaller one replaces.
    void step(number_list& best) {
        branch now = std::move(pending_.back());
        pending_.pop_back();
        simplify(now);
        if (now.table.rows.empty() && now.chosen.size() < best.size()) best = now.chosen;
        if (now.chosen.size() + 1 >= best.size()) return;
        const std::int64_t room = (std::ssize(best) - std::ssize(now.chosen) - 1) * cover_bound::one;
        const std::size_t entries = now.table.entries() + now.table.columns;
        const cover_bound least(now.table, std::move(now.prices), room,
                                static_cast<int>(std::min<std::size_t>(200, 60 * max_entries / entries)));
        work_ += entries * static_cast<std::size_t>(least.rounds);
        if (least.bound > room) return;
        now.prices = least.prices;
        // A column is settled if the other choice for it would take the bound past the room that there is.
        std::vector<verdict> verdicts(now.table.columns);
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            if (least.bound + std::abs(least.costs[i]) > room) verdicts[i] = least.costs[i] < 0 ? take : leave;
        }
        const std::uint32_t pivot = most_doubtful(now.table, least, verdicts);
        if (pivot == verdicts.size()) return push(now, verdicts);
        for (const verdict way : {leave, take}) {
            verdicts[pivot] = way;
            push(now, verdicts);
        }
    }

private:
    enum verdict : std::uint8_t { open, take, leave };

    struct branch {
        cover_table table;
        cover_bound::amounts prices;
        number_list chosen;
    };

    /// Shrinks the table, and takes each column that is then alone in a row. It is in no other.
    void simplify(branch& now) {
        table_reducer reducer(std::move(now.table));
        while (!reducer.finished()) work_ += 8 * reducer.step();
        now.table = {{}, reducer.table().columns};
        const cover_bound::amounts prices = std::exchange(now.prices, {});
        for (std::size_t i = 0; number_list & row : reducer.table().rows) {
            const std::int64_t price = prices[reducer.origins()[i++]];
            if (row.size() == 1) {
                now.chosen.push_back(row[0]);
                continue;
            }
            now.table.rows.push_back(std::move(row));
            now.prices.push_back(price);
        }
    }

    /// The open column whose share is furthest from both 0 and 1, counted once for each of its rows; or none.
    static std::uint32_t most_doubtful(const cover_table& table, const cover_bound& least,
                                       const std::vector<verdict>& verdicts) {
        cover_bound::amounts doubts(table.columns);
        for (const number_list& row : table.rows) {
            for (const std::uint32_t column : row) {
                const std::int64_t share = least.shares[column];
                if (verdicts[column] == open)
                    doubts[column] += 64 + share * (cover_bound::one - share) / cover_bound::one;
            }
        }
        const auto most = std::max_element(doubts.begin(), doubts.end());
        return static_cast<std::uint32_t>(*most == 0 ? std::ssize(doubts) : most - doubts.begin());
    }

    /// Adds the branch that follows from the verdicts, unless they leave a row with no column.
    void push(const branch& from, const std::vector<verdict>& verdicts) {
        branch made{{{}, from.table.columns}, {}, from.chosen};
        for (std::uint32_t i = 0; i < verdicts.size(); ++i) {
            if (verdicts[i] == take) made.chosen.push_back(i);
        }
        for (std::size_t i = 0; i < from.table.rows.size(); ++i) {
            const number_list& row = from.table.rows[i];
            if (std::any_of(row.begin(), row.end(), [&](std::uint32_t each) { return verdicts[each] == take; }))
                continue;
            number_list& rest = made.table.rows.emplace_back(row);
            std::erase_if(rest, [&](std::uint32_t each) { return verdicts[each] == leave; });
            if (rest.empty()) return;
            made.prices.push_back(from.prices[i]);
        }
        pending_.push_back(std::move(made));
    }

    std::vector<branch> pending_;
    std::size_t work_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
