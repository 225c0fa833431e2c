// Finds all the queues that can play a tiling, in any order that the hold and the pieces' moves allow.
#pragma once

#include <cellfall/search/detail/memo.hpp>
#include <cellfall/tetris/detail/perfect_clear/problem.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// What can still be played depends only on which tiles are down, which piece is spare, and how the queues may go on.
/// For each such state it works out once the set of the queues' endings that finish the tiling.
class queue_finder {
public:
    explicit queue_finder(play_rules play) : play_(std::move(play)), index_(play_.queues.get()) {}

    /// A measure of the work so far.
    [[nodiscard]] std::uint64_t nodes() const noexcept { return work_ / 1024; }

    void set_tiling(const starting_rows& start, std::span<const tile> tiles) {
        tiles_.assign(tiles.begin(), tiles.end());
        of_kind_ = {};
        std::uint32_t rows = 0;
        for (int y = 0; y < max_tiling_rows; ++y) rows |= (start[y] != 0 ? 1U : 0U) << y;
        for (const tile& each : tiles) rows |= each.rows;
        used_rows_ = static_cast<std::uint32_t>(low_bits(static_cast<int>(std::bit_width(rows))));
        for (std::size_t i = 0; i < tiles.size(); ++i) of_kind_[number_of(tiles[i].which)] |= std::uint64_t{1} << i;
        stages_.assign(1, {start, low_bits(static_cast<int>(tiles.size())), open_rows(start)});
        successors_.clear();
        stage_numbers_.clear();
        work_ += 256;
    }

    /// With a piece to save, only the queues that leave that one over. The bits last until the next call, and an empty
    /// span is the empty set.
    queue_bits queues(int saved = piece_kinds) {
        saved_ = saved;
        known_.clear();
        forks_.resize(1);
        const ending_set whole = endings(first_state());
        if (whole == 0) return {};
        bits_.assign(index_->all().size(), 0);
        work_ += bits_.size() / 2;
        write(whole, index_->root(), 0);
        return bits_;
    }

    /// The tiles in an order in which one of those queues can play them.
    std::vector<tile> order_for(std::uint32_t place) {
        std::vector<tile> order;
        for (state now = first_state(); stages_[now.stage].left != 0;) {
            const queue_index::range& here = (*index_)[now.node];
            const std::uint64_t left = stages_[now.stage].left;
            if (here.branches == 0) {
                order.push_back(tiles_[static_cast<std::size_t>(std::countr_zero(left))]);
                break;
            }
            const int next = index_->branch_at(now.node, place);
            place -= here.offset[next];
            bool chosen = false;
            for_each_way(now, next, [&](state after) {
                if (chosen || !holds(endings(after), after.node, place)) return;
                chosen = true;
                now = after;
            });
            if (const std::uint64_t played = left ^ stages_[now.stage].left; played != 0)
                order.push_back(tiles_[static_cast<std::size_t>(std::countr_zero(played))]);
        }
        return order;
    }

private:
    /// A field on the way, and the stages that follow it by each kind of piece.
    struct stage {
        starting_rows cells;
        std::uint64_t left; // a bit for each tile
        std::uint32_t open;
        std::uint32_t expanded = 0; // a bit for each kind
        fixed_array<std::uint32_t, piece_kinds> first{};
        fixed_array<std::uint32_t, piece_kinds> last{};
    };

    /// A hold is just the freedom to play either the spare piece or the next.
    struct state {
        std::uint32_t stage;
        std::uint32_t node;
        int spare;
    };

    /// The bits themselves for a range within a word, and otherwise the number of a fork. 0 is the empty set.
    using ending_set = std::uint64_t;

    /// A set for each next piece. Forks never change, so sets share them.
    using fork = fixed_array<ending_set, piece_kinds>;

    [[nodiscard]] state first_state() const noexcept { return {0, index_->root(), play_.held}; }

    [[nodiscard]] const fork& fork_of(ending_set set) const noexcept { return forks_[static_cast<std::size_t>(set)]; }

    [[nodiscard]] bool holds(ending_set set, std::uint32_t node, std::uint32_t place) const noexcept {
        while (set != 0 && (*index_)[node].bits > 64) {
            const int next = index_->branch_at(node, place);
            set = fork_of(set)[next];
            place -= (*index_)[node].offset[next];
            node = (*index_)[node].next[next];
        }
        return set != 0 && (set >> place & 1) != 0;
    }

    /// Visits the states that follow when a piece comes from the queue.
    template <std::invocable<state> Visit>
    void for_each_way(state now, int next, Visit visit) {
        const std::uint32_t node = (*index_)[now.node].next[next];
        if (stages_[now.stage].left == 0) return visit({now.stage, node, now.spare == piece_kinds ? next : now.spare});
        if (play_.hold && now.spare == piece_kinds) return visit({now.stage, node, next});
        const auto play = [&](int kind, int spare) {
            const auto [first, last] = successors(now.stage, kind);
            for (std::uint32_t i = first; i < last; ++i) visit({successors_[i], node, spare});
        };
        if (play_.hold && now.spare != next) play(now.spare, next);
        play(next, now.spare);
    }

    ending_set endings(state now) {
        const queue_index::range& here = (*index_)[now.node];
        if (here.branches == 0) return here.bits != 0 && ends_well(now) ? 1 : 0;
        const std::uint64_t spare = static_cast<std::uint64_t>(now.spare);
        const fixed_array<std::uint64_t, 1> key{{std::uint64_t{now.stage} << 35 | spare << 32 | now.node}};
        if (const ending_set* known = known_.find(key)) return *known;
        fork sets{};
        for (std::uint32_t rest = here.branches; rest != 0; rest &= rest - 1) {
            const int next = std::countr_zero(rest);
            for_each_way(now, next, [&](state after) { sets[next] = unite(sets[next], endings(after), after.node); });
        }
        const ending_set made = join_fork(here, sets);
        known_.insert(key, made);
        work_ += 64;
        return made;
    }

    /// The queue has run out, but the spare piece can still be played.
    bool ends_well(state now) {
        const std::uint64_t left = stages_[now.stage].left;
        if (left == 0) return saved_ == piece_kinds || saved_ == now.spare;
        if (saved_ != piece_kinds || now.spare == piece_kinds || !std::has_single_bit(left)) return false;
        const auto [first, last] = successors(now.stage, now.spare);
        return first != last;
    }

    ending_set join_fork(const queue_index::range& here, const fork& sets) {
        ending_set joined = 0;
        for (int i = 0; i < piece_kinds; ++i) joined |= sets[i] << (here.bits <= 64 ? here.offset[i] : 0);
        if (here.bits <= 64 || joined == 0) return joined;
        forks_.push_back(sets);
        return forks_.size() - 1;
    }

    ending_set unite(ending_set a, ending_set b, std::uint32_t node) {
        return a == 0 || b == 0 || a == b || (*index_)[node].bits <= 64 ? a | b : unite_forks(a, b, (*index_)[node]);
    }

    CELLFALL_NOINLINE ending_set unite_forks(ending_set a, ending_set b, const queue_index::range& here) {
        fork sets;
        for (int i = 0; i < piece_kinds; ++i) sets[i] = unite(fork_of(a)[i], fork_of(b)[i], here.next[i]);
        work_ += 16;
        return sets == fork_of(a) ? a : join_fork(here, sets);
    }

    void write(ending_set set, std::uint32_t node, std::uint32_t place) noexcept {
        const queue_index::range& here = (*index_)[node];
        if (here.bits <= 64) {
            bits_[place / 64] |= set << place % 64;
            return;
        }
        for (int i = 0; i < piece_kinds; ++i) {
            if (fork_of(set)[i] != 0) write(fork_of(set)[i], here.next[i], place + here.offset[i]);
        }
    }

    std::pair<std::uint32_t, std::uint32_t> successors(std::uint32_t from, int kind) {
        if ((stages_[from].left & of_kind_[kind]) == 0) return {};
        if ((stages_[from].expanded >> kind & 1) == 0) expand(from, kind);
        return {stages_[from].first[kind], stages_[from].last[kind]};
    }

    CELLFALL_NOINLINE void expand(std::uint32_t from, int kind) {
        stages_[from].expanded |= 1U << kind;
        stages_[from].first[kind] = static_cast<std::uint32_t>(successors_.size());
        for (std::uint64_t rest = stages_[from].left & of_kind_[kind]; rest != 0; rest &= rest - 1) {
            const tile& next = tiles_[static_cast<std::size_t>(std::countr_zero(rest))];
            if (can_play(stages_[from], next)) successors_.push_back(stage_after(from, next, rest & (0 - rest)));
        }
        stages_[from].last[kind] = static_cast<std::uint32_t>(successors_.size());
    }

    std::uint32_t stage_after(std::uint32_t from, const tile& next, std::uint64_t bit) {
        const std::uint64_t left = stages_[from].left ^ bit;
        const fixed_array<std::uint64_t, 1> key{{~left}};
        if (const std::uint32_t* known = stage_numbers_.find(key)) return *known;
        stage made{stages_[from].cells, left, stages_[from].open};
        next.for_each_row(*play_.pieces, [&](int y, std::uint16_t cells) {
            if ((made.cells[y] |= cells) == full_row) made.open ^= 1U << y;
        });
        const auto number = static_cast<std::uint32_t>(stages_.size());
        stages_.push_back(made);
        stage_numbers_.insert(key, number);
        return number;
    }

    /// The generator is asked only about a piece that is whole, and rests on something.
    [[nodiscard]] bool can_play(const stage& now, const tile& next) const noexcept {
        if ((next.gaps() & now.open) != 0) return false;
        const std::uint32_t lower = now.open & ~next.rows & (next.rows - 1);
        std::uint16_t below = lower == 0 ? full_row : now.cells[static_cast<int>(std::bit_width(lower)) - 1];
        bool rests = false;
        next.for_each_row(*play_.pieces, [&](int y, std::uint16_t cells) {
            rests |= (cells & std::exchange(below, now.cells[y])) != 0;
        });
        if (!rests) return false;
        setup_board field;
        int y = 0;
        for (std::uint32_t rest = now.open & used_rows_; rest != 0; rest &= rest - 1)
            field.set_row_bits(y++, now.cells[std::countr_zero(rest)]);
        return play_.moves->reaches(field, next.in(*play_.pieces, now.open));
    }

    play_rules play_;
    const queue_index* index_;
    std::uint64_t work_ = 0;

    std::vector<tile> tiles_;
    fixed_array<std::uint64_t, piece_kinds> of_kind_{};
    std::uint32_t used_rows_ = 0; // up to the highest with a cell
    std::vector<stage> stages_;
    std::vector<std::uint32_t> successors_;
    search::detail::memo<1, std::uint32_t> stage_numbers_;

    int saved_ = piece_kinds;
    search::detail::memo<1, ending_set> known_;
    std::vector<fork> forks_;
    std::vector<std::uint64_t> bits_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
