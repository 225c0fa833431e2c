// The depth-first search for the perfect clears of one queue, with what it has learnt from earlier ones.
#pragma once

#include <cellfall/search/detail/memo.hpp>
#include <cellfall/tetris/detail/perfect_clear/tiler.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Up to 21 pieces, three bits each and the first in the lowest. A piece is stored as its number plus 1.
struct packed_queue {
    std::uint64_t bits = 0;

    void push_front(int which) noexcept { bits = bits << 3 | static_cast<std::uint64_t>(which + 1); }

    /// -1 past the end.
    [[nodiscard]] int operator[](int i) const noexcept { return static_cast<int>(bits >> 3 * i & 7) - 1; }

    /// After playing the first piece, or the second. A hold is just the freedom to play the second.
    [[nodiscard]] packed_queue without(int i) const noexcept {
        return {i == 0 ? bits >> 3 : (bits >> 3 & ~std::uint64_t{7}) | (bits & 7)};
    }
};

class clear_search {
public:
    /// With `every`, it goes on after a solution, and meets each tiling at least once over all its queues.
    clear_search(const clear_problem& problem, const tiler& tiles, bool every = false)
        : problem_(&problem), tiler_(&tiles), every_(every) {}

    [[nodiscard]] std::uint64_t nodes() const noexcept { return steps_ / node_steps; }
    [[nodiscard]] bool busy() const noexcept { return !path_.empty(); }

    /// The queue comes after any held piece. With a piece to save, a solution must leave that one over.
    void begin(std::span<const piece> pieces, int saved) {
        packed_queue queue;
        for (std::size_t i = pieces.size(); i-- > 0;) queue.push_front(number_of(pieces[i]));
        if (problem_->play.held != piece_kinds) queue.push_front(problem_->play.held);
        piece_counts available = 0;
        for (int i = 0; i < max_pieces_seen && queue[i] >= 0; ++i) available += one_of(queue[i]);
        saved_ = saved;
        if (saved != piece_kinds) available = has_one(available, saved) ? available - one_of(saved) : 0;
        moves_.clear();
        path_.assign(1, {{problem_->cells, problem_->rows}, queue, available, ~std::uint32_t{0}});
    }

    /// Whether the queue has a solution, or another; or nothing if it reaches `last_node` first, and can then be asked
    /// again.
    std::optional<bool> resume(std::uint64_t last_node) {
        for (steps_ += visit_steps; !path_.empty();) {
            frame& top = path_.back();
            if (top.now.rows == 0) return keep_solution();
            if (top.next_move < moves_.size()) {
                descend(top);
            } else if (top.choice < (problem_->play.hold ? 1 : 0)) {
                if (nodes() > last_node) return std::nullopt;
                ++top.choice;
                list_moves(top);
            } else {
                fates_.insert(top.fruitful ? way_key(top) : fate_key(top), {});
                steps_ += node_steps;
                retreat();
            }
        }
        return false;
    }

    /// In playing order.
    [[nodiscard]] std::span<const tile> solution() const noexcept { return solution_; }

private:
    // Work is counted in the tiler's steps.
    static constexpr int max_tiler_steps = 3000;
    static constexpr std::uint64_t node_steps = 512;
    static constexpr std::uint64_t visit_steps = 32;

    /// A field, and how many of its rows remain to be cleared.
    struct state {
        clear_board cells;
        int rows = 0;
    };

    /// A placement of a known piece: two bits for its orientation, and four and three for its corner's x and y.
    using move_code = std::uint16_t;

    struct frame {
        state now;
        packed_queue queue;
        piece_counts available = 0;
        std::uint32_t open = 0;     // the starting rows that are left
        tile last{};                // the piece that led here
        tiling_hash tiles{};        // of all the pieces so far
        std::size_t first_move = 0; // its moves are the last in `moves_`
        std::size_t next_move = first_move;
        int choice = -1;
        bool fruitful = false;
    };

    struct ranked_move {
        int untidiness = 0;
        move_code code = 0;
    };

    /// Few moves pass the tiler, so a longer list is not worth remembering.
    struct short_list {
        fixed_array<move_code, 7> codes;
        std::uint16_t size;
    };

    struct nothing {};

    /// The field takes 80 bits and its rows 4, which leaves 44 for `extra`.
    static fixed_array<std::uint64_t, 2> key_of(const state& now, std::uint64_t extra) noexcept {
        return {{now.cells.band_bits<0, 6>() | static_cast<std::uint64_t>(now.rows) << 60,
                 now.cells.band_bits<6, 2>() | extra << 20}};
    }

    /// For a frame with no solution, however it was reached.
    [[nodiscard]] fixed_array<std::uint64_t, 3> fate_key(const frame& each) const noexcept {
        const auto field = key_of(each.now, static_cast<std::uint64_t>(saved_));
        return {{field[0], field[1], each.queue.bits}};
    }

    /// For one that has some: these same pieces, laid in another order, would only give them again.
    static fixed_array<std::uint64_t, 3> way_key(const frame& each) noexcept {
        return {{each.tiles.low | 1, each.tiles.high, each.queue.bits}};
    }

    [[nodiscard]] const shape& shape_of(int which, move_code code) const noexcept {
        return (*problem_->play.pieces)[static_cast<piece>(which)].shapes[code & 3];
    }

    [[nodiscard]] state after(state now, int which, move_code code) const noexcept {
        const shape& form = shape_of(which, code);
        for (int i = 0, y = code >> 6; i < form.height; ++i, ++y)
            now.cells.set_row_bits(y, now.cells.row_bits(y) | form.row_bits(i) << (code >> 2 & 15));
        now.rows -= now.cells.clear_full_rows();
        return now;
    }

    void descend(frame& top) {
        const int which = top.queue[top.choice];
        const move_code code = moves_[top.next_move++];
        frame next{after(top.now, which, code), top.queue.without(top.choice), top.available - one_of(which)};
        if (next.now.rows > 0 && fates_.find(fate_key(next)) != nullptr) return;
        const shape& form = shape_of(which, code);
        const point corner{code >> 2 & 15, code >> 6};
        const location where{static_cast<piece>(which), static_cast<orientation>(code & 3), corner - form.corner};
        next.last = tile::of(*problem_->play.pieces, where, next.open = top.open);
        for (int y = 0; next.now.rows < top.now.rows && y < form.height; ++y) {
            if ((top.now.cells.row_bits(corner.y + y) | form.row_bits(y) << corner.x) == full_row)
                next.open ^= 1U << nth_set_bit(top.open, corner.y + y);
        }
        next.tiles = top.tiles.with(next.last);
        next.first_move = next.next_move = moves_.size();
        if (every_ && fates_.find(way_key(next)) != nullptr) {
            top.fruitful = true;
        } else {
            path_.push_back(next);
        }
    }

    void retreat() {
        const bool fruitful = path_.back().fruitful || path_.back().now.rows == 0;
        moves_.resize(path_.back().first_move);
        path_.pop_back();
        if (fruitful && !path_.empty()) path_.back().fruitful = true;
    }

    /// The placements inside the rows after which the remaining pieces might cover what is left, tidiest first.
    void list_moves(const frame& top) {
        const int which = top.queue[top.choice];
        if (which < 0 || !has_one(top.available, which) || (top.choice == 1 && which == top.queue[0])) return;
        steps_ += visit_steps;
        const piece_counts rest = top.available - one_of(which);
        const auto key = key_of(top.now, rest << 3 | static_cast<std::uint64_t>(which));
        if (const short_list* known = expansions_.find(key)) {
            for (int i = 0; i < known->size; ++i) moves_.push_back(known->codes[i]);
            return;
        }
        rank_moves(top.now, which, rest);
        short_list made{};
        for (const ranked_move each : ranked_) moves_.push_back(each.code);
        if (std::ssize(ranked_) > made.codes.size()) return;
        for (const ranked_move each : ranked_) made.codes[made.size++] = each.code;
        expansions_.insert(key, made);
    }

    CELLFALL_NOINLINE void rank_moves(const state& now, int which, piece_counts rest) {
        found_.clear();
        ranked_.clear();
        problem_->play.moves->list(now.cells, now.rows, static_cast<piece>(which), found_);
        for (const location& where : found_) {
            const point corner = where.center + problem_->play.pieces->shape_of(where).corner;
            const auto code =
                static_cast<move_code>(static_cast<int>(where.orientation) | corner.x << 2 | corner.y << 6);
            const state next = after(now, which, code);
            if (!might_clear(next, rest)) continue;
            ranked_.push_back({untidiness_of(next), code});
            for (std::size_t i = ranked_.size() - 1; i > 0 && ranked_[i].untidiness < ranked_[i - 1].untidiness; --i)
                std::swap(ranked_[i], ranked_[i - 1]);
        }
    }

    bool might_clear(const state& next, piece_counts available) {
        if (next.rows == 0) return true;
        const empty_columns empty = empty_columns::of(next.cells, next.rows);
        if (!empty.walls_divide_evenly()) return false;
        const auto key = key_of(next, available);
        if (const bool* known = verdicts_.find(key)) return *known;
        int steps_left = max_tiler_steps;
        const bool possible = tiler_->might_cover(empty, available, steps_left);
        steps_ += static_cast<std::uint64_t>(max_tiler_steps - steps_left);
        verdicts_.insert(key, possible);
        return possible;
    }

    /// The outline of the empty cells, with their roofs counted extra.
    static int untidiness_of(const state& next) noexcept {
        const clear_board empty = clear_board::rectangle({}, 10, next.rows) & ~next.cells;
        return (empty & ~empty.shifted<left>()).count() + 2 * (empty & next.cells.shifted<down>()).count();
    }

    bool keep_solution() {
        solution_.clear();
        for (const frame& each : std::span(path_).subspan(1)) solution_.push_back(each.last);
        const bool saves = saved_ == piece_kinds || path_.back().queue[0] == saved_;
        every_ ? retreat() : path_.clear();
        return saves;
    }

    const clear_problem* problem_;
    const tiler* tiler_;
    bool every_;
    search::detail::memo<3, nothing> fates_; // the frames that have been searched to their end
    search::detail::memo<2, bool> verdicts_;
    search::detail::memo<2, short_list> expansions_;
    std::uint64_t steps_ = 0;

    int saved_ = piece_kinds;
    std::vector<frame> path_;
    std::vector<move_code> moves_;
    std::vector<location> found_;
    std::vector<ranked_move> ranked_;
    std::vector<tile> solution_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
