// The depth-first search for the perfect clears of one queue, with what it has learnt from earlier ones.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/search/detail/memo.hpp>
#include <cellfall/tetris/detail/perfect_clear/tiler.hpp>
#include <cellfall/tetris/placements.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using search::detail::memo;
using search::detail::memo_key;

/// Up to 21 pieces, three bits each and the first in the highest, so that queues sort as their numbers do.
/// A piece is stored as its number plus 1, and 0 is the end.
struct packed_queue {
    std::uint64_t bits = 0;

    static packed_queue of(std::span<const piece> queue) noexcept {
        packed_queue packed;
        for (int i = 0; const piece next : queue) packed.bits |= code_of(next) << shift_of(i++);
        return packed;
    }

    static constexpr std::uint64_t code_of(piece which) noexcept { return static_cast<std::uint64_t>(which) + 1; }
    static constexpr int shift_of(int i) noexcept { return 60 - 3 * i; }
    [[nodiscard]] int code_at(int i) const noexcept { return static_cast<int>(bits >> shift_of(i) & 7); }
    [[nodiscard]] piece piece_at(int i) const noexcept { return static_cast<piece>(code_at(i) - 1); }

    /// After playing the first piece, or the second. A hold is just the freedom to play the second.
    [[nodiscard]] packed_queue without(int i) const noexcept {
        const std::uint64_t rest = bits << 3 & low_bits(63 - 3 * i);
        return {i == 0 ? rest : rest | (bits & ~low_bits(60))};
    }

    friend constexpr auto operator<=>(packed_queue, packed_queue) = default;
};

using clear_board = bitboard<10, max_clear_rows, scalar>;

/// The 60 cells of the lower six rows, and the 20 of the upper two.
constexpr std::pair<std::uint64_t, std::uint64_t> bits_of(const clear_board& cells) noexcept {
    return {cells.band_bits<0, 6>(), cells.band_bits<6, 2>()};
}

/// A field, and how many of its rows remain to be cleared.
struct clear_state {
    clear_board cells;
    int rows = 0;
};

/// `Rules` has no spins: they make no difference to what can be cleared.
template <const rules& Rules, backend Backend>
class clear_search {
public:
    using board = clear_board;
    using state = clear_state;

    /// One piece of a solution, with its cells in the starting field's rows.
    struct step {
        location where;
        board cells;
    };

    clear_search(bool hold, const move_options& moves) : hold_(hold), moves_(moves) {
        for (int rows = 0; rows <= max_clear_rows; ++rows) tilers_.emplace_back(Rules.pieces, rows);
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }

    /// Whether the queue has a solution, or nothing if that took more than so many new nodes: what was learnt is kept,
    /// so asking again goes on from there. It calls found(steps) for each solution, until that returns true.
    template <std::predicate<std::span<const step>> Found>
    std::optional<bool> solve(const state& start, packed_queue queue, std::uint64_t nodes, Found found) {
        if (!resuming_ && fates_.size() + children_.size() + verdicts_.size() > max_remembered) forget();
        last_node_ = nodes_ + nodes;
        piece_counts counts = 0;
        for (int i = 0; i < 21 && queue.code_at(i) != 0; ++i) counts += one_of(queue.piece_at(i));
        steps_.clear();
        const verdict outcome = visit(start, queue, {counts, low_bits(start.rows), {}}, found);
        resuming_ = outcome == verdict::paused;
        return resuming_ ? std::nullopt : std::optional(outcome != verdict::none);
    }

private:
    static constexpr std::size_t max_remembered = 8'000'000;

    enum class verdict : std::uint8_t { none, some, enough, paused };

    struct progress {
        piece_counts available;
        std::uint64_t rows; // a bit for each of the starting field's rows that is left
        memo_key tiling;    // a sum of hashes of the pieces so far, so that their order does not matter
    };

    struct child {
        state after;
        location where;
        int untidiness = 0;
    };

    struct child_range {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    void forget() {
        fates_ = {};
        expansions_ = {};
        verdicts_ = {};
        children_.clear();
    }

    /// The field takes 80 bits and its rows 4, which leaves 44 for `extra`.
    static memo_key key_of(const state& now, std::uint64_t extra) noexcept {
        const auto [lower, upper] = bits_of(now.cells);
        return {lower | static_cast<std::uint64_t>(now.rows) << 60, upper | extra << 20};
    }

    /// A queue's first 14 pieces fit in a key. A longer one gets a number when it is first seen.
    std::uint64_t name_of(packed_queue queue) {
        if ((queue.bits & low_bits(21)) == 0) return queue.bits >> 21;
        if (const std::uint64_t* known = names_.find({queue.bits})) return *known;
        names_.insert({queue.bits}, names_.size() | std::uint64_t{1} << 43);
        return *names_.find({queue.bits});
    }

    template <std::predicate<std::span<const step>> Found>
    verdict visit(const state& now, packed_queue queue, const progress& so_far, Found& found) {
        if (now.rows == 0) return found(std::span<const step>(steps_)) ? verdict::enough : verdict::some;
        const memo_key key = key_of(now, name_of(queue));
        const memo_key way_here{so_far.tiling.low ^ mix_bits(key.low), so_far.tiling.high + mix_bits(key.high)};
        if (fates_.find(key) != nullptr) return verdict::none;
        if (fates_.find(way_here) != nullptr) return verdict::some; // these same pieces, laid in another order
        if (nodes_ >= last_node_) return verdict::paused;

        verdict outcome = verdict::none;
        for (int choice = 0; choice < (hold_ ? 2 : 1) && queue.code_at(choice) != 0; ++choice) {
            if (choice == 1 && queue.piece_at(0) == queue.piece_at(1)) break;
            const piece_counts rest = so_far.available - one_of(queue.piece_at(choice));
            const child_range range = children_of(now, queue.piece_at(choice), rest);
            for (std::uint32_t i = range.first; i < range.last; ++i) {
                const child next = children_[i];
                const verdict below = visit(next.after, queue.without(choice),
                                            take(now, next, {rest, so_far.rows, so_far.tiling}), found);
                steps_.pop_back();
                if (below >= verdict::enough) return below;
                outcome = std::max(outcome, below);
            }
        }
        ++nodes_;
        fates_.insert(outcome == verdict::none ? key : way_here, true);
        return outcome;
    }

    /// Adds a step to the solution so far.
    progress take(const state& now, const child& next, progress so_far) {
        const shape& form = Rules.pieces.shape_of(next.where);
        const point corner = next.where.center + form.corner;
        const std::uint64_t rows = so_far.rows;
        step& made = steps_.emplace_back(step{next.where, {}});
        for (int y = 0; y < form.height; ++y) {
            const int original = nth_set_bit(rows, corner.y + y);
            made.cells.set_row_bits(original, form.row_bits(y) << corner.x);
            if ((now.cells.row_bits(corner.y + y) | form.row_bits(y) << corner.x) == low_bits(Rules.width))
                so_far.rows ^= std::uint64_t{1} << original;
        }
        const std::uint64_t hash = made.cells.hash() + static_cast<std::uint64_t>(next.where.piece);
        so_far.tiling = {so_far.tiling.low + mix_bits(hash), so_far.tiling.high + mix_bits(~hash)};
        return so_far;
    }

    /// The placements inside the rows after which the remaining pieces might cover what is left, tidiest first.
    CELLFALL_KERNEL child_range children_of(const state& now, piece which, piece_counts rest) {
        const memo_key key = key_of(now, rest << 3 | static_cast<std::uint64_t>(which));
        if (const child_range* known = expansions_.find(key)) return *known;
        const auto first = static_cast<std::uint32_t>(children_.size());
        const basic_field<Rules, Backend> whole{typename basic_field<Rules, Backend>::board(now.cells)};
        placements(whole, which, moves_).for_each([&](const placement& each) {
            const shape& form = Rules.pieces.shape_of(each.location);
            if (each.location.center.y + form.corner.y + form.height > now.rows) return;
            state after{now.cells | board(whole.cells_of(each.location)), now.rows};
            after.rows -= after.cells.clear_full_rows();
            if (!might_clear(after, rest)) return;
            const child made{after, each.location, untidiness_of(after)};
            const auto tidier = [](const child& a, const child& b) { return a.untidiness < b.untidiness; };
            const auto siblings = children_.begin() + static_cast<std::ptrdiff_t>(first);
            children_.insert(std::upper_bound(siblings, children_.end(), made, tidier), made);
        });
        const child_range range{first, static_cast<std::uint32_t>(children_.size())};
        expansions_.insert(key, range);
        return range;
    }

    bool might_clear(const state& after, piece_counts available) {
        if (after.rows == 0) return true;
        const board empty = board::rectangle({}, Rules.width, after.rows) & ~after.cells;
        tiler::columns columns;
        CELLFALL_UNROLL
        for (int x = 0; x < Rules.width; ++x) columns.set_row_bits(x, empty.column_bits(x));
        if (!tiler::walls_divide_evenly(columns)) return false;
        const memo_key key = key_of(after, available);
        if (const bool* known = verdicts_.find(key)) return *known;
        const bool possible = tilers_[static_cast<std::size_t>(after.rows)].might_cover(columns, available);
        verdicts_.insert(key, possible);
        return possible;
    }

    /// The outline of the empty cells, with their roofs counted extra.
    static int untidiness_of(const state& after) noexcept {
        const board empty = board::rectangle({}, Rules.width, after.rows) & ~after.cells;
        return (empty & ~empty.template shifted<left>()).count() +
               2 * (empty & after.cells.template shifted<down>()).count();
    }

    bool hold_;
    move_options moves_;
    std::vector<tiler> tilers_; // by the number of rows
    memo<bool> fates_;          // the states that have been searched to the end
    memo<bool> verdicts_;
    memo<child_range> expansions_;
    memo<std::uint64_t> names_;
    std::vector<child> children_;
    std::vector<step> steps_;

    std::uint64_t nodes_ = 0;
    std::uint64_t last_node_ = 0;
    bool resuming_ = false;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
