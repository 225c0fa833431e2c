// Modern play as a beam problem: each move is a placement of the next piece or the spare one.
#pragma once

#include <cellfall/search/candidates.hpp>
#include <cellfall/tetris/detail/beam/weights.hpp>
#include <cellfall/tetris/detail/eval/child_batch.hpp>
#include <cellfall/tetris/situation.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// With an empty hold, the piece in play is the spare and the queue starts one later: the choices are the same.
/// So all states at one depth choose between the same next piece and their own spare, and can share batches.
template <const rules& Rules, backend Backend>
class placement_problem {
    using field_type = basic_field<Rules, Backend>;

public:
    using move = std::uint32_t;

    struct state {
        field_type field;
        std::int64_t score = 0;
        std::int64_t earned = 0; // the part of its rank that comes from its moves
        tetris::streak streak{};
        int lines = 0;
        int incoming = 0;
        std::optional<piece> spare{};
        bool holding = false; // or else the spare is the piece in play
    };

    /// With no goal, as for the bot, an answer is worth its rank: the game goes on after the queue.
    placement_problem(const basic_situation<Rules, Backend>& start, std::optional<objective> goal,
                      const solver_weights& weights)
        : start_{.field = start.field,
                 .streak = start.streak,
                 .lines = start.lines,
                 .incoming = start.incoming_garbage},
          settings_(start.settings), kicks_(start.kicks), movement_(start.movement), queue_(start.queue),
          can_hold_first_(start.can_hold), goal_(goal), weights_(weights), children_(weights.stack) {
        if (!settings_.hold || queue_.empty()) return;
        start_.holding = start.held.has_value();
        start_.spare = start.held.value_or(queue_[0]);
        if (!start_.holding) queue_.erase(queue_.begin());
    }

    [[nodiscard]] const state& start() const noexcept { return start_; }
    [[nodiscard]] int depths() const noexcept { return static_cast<int>(queue_.size()) + (start_.spare ? 1 : 0); }

    [[nodiscard]] static placement as_move(move made) noexcept {
        const auto part = [&](int shift, int bits) { return static_cast<int>(made >> shift & low_bits(bits)); };
        return {{static_cast<piece>(part(20, 8)),
                 static_cast<orientation>(part(16, 2)),
                 {part(0, 8) - 64, part(8, 8) - 64}},
                static_cast<spin>(part(18, 2))};
    }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth == depths()) return;
        auto rank = [&](const typename children::child& after) {
            const state& before = states[after.tag.parent];
            state next = advanced(before, as_move(after.tag.made), after.lines, after[trait::cells] == 0, depth);
            const std::int64_t worth = rank_of(next, after, depth);
            if (!out.wants(worth)) return;
            next.field = after.field();
            const auto rest =
                static_cast<std::uint64_t>((next.spare ? static_cast<int>(*next.spare) + 1 : 0) +
                                           64 * (next.streak.back_to_back ? 1 : 0) + 128 * next.streak.combo);
            out.add(after.tag.parent, after.tag.made, worth - (can_spawn(next, depth + 1) ? 0 : doomed),
                    mix_bits(next.field.cells().hash() + rest));
        };
        for (int i = 0; i < Rules.pieces.size(); ++i) {
            for (std::size_t parent = 0; parent < states.size(); ++parent) {
                if (!may_play(states[parent], static_cast<piece>(i), depth)) continue;
                lane_parents_[parents_.size()] = parent;
                parents_.push_back(states[parent].field);
                if (parents_.full()) place(static_cast<piece>(i), rank);
            }
            place(static_cast<piece>(i), rank);
        }
        children_.flush(rank);
    }

    [[nodiscard]] state apply(const state& before, move made, int depth) const noexcept {
        field_type locked = before.field;
        const int lines = locked.lock(as_move(made).location);
        state after = advanced(before, as_move(made), lines, locked.cells().none(), depth);
        after.field = locked;
        return after;
    }

    /// Without a goal, deeper is better; and of one depth the search takes the first, which is the best ranked.
    [[nodiscard]] std::int64_t value(const state& reached, int depth) const noexcept {
        return goal_ ? answer_value(*goal_, reached.score, depth) : depth;
    }

private:
    struct origin {
        std::size_t parent = 0;
        move made = 0;
    };

    using children = child_batch<placement_traits, Rules, Backend, origin>;
    static constexpr std::int64_t doomed = std::int64_t{1} << 50;

    static move number_of(const placement& where) noexcept {
        const auto [which, facing, center] = where.location;
        return static_cast<move>(static_cast<int>(which) << 20 | static_cast<int>(where.spin) << 18 |
                                 static_cast<int>(facing) << 16 | (center.y + 64) << 8 | (center.x + 64));
    }

    [[nodiscard]] std::optional<piece> next_at(int depth) const noexcept {
        return depth < std::ssize(queue_) ? std::optional(queue_[static_cast<std::size_t>(depth)]) : std::nullopt;
    }

    [[nodiscard]] std::optional<piece> in_play(const state& now, int depth) const noexcept {
        return now.spare && (!now.holding || !next_at(depth)) ? now.spare : next_at(depth);
    }

    [[nodiscard]] bool can_spawn(const state& now, int depth) const noexcept {
        const location start = Rules.spawn_of(in_play(now, depth).value_or(piece{}));
        return now.field.fits(start) ||
               (settings_.blocked_spawn == blocked_spawn::one_higher && now.field.fits(start.moved(up)));
    }

    [[nodiscard]] bool may_play(const state& now, piece which, int depth) const noexcept {
        if (depth == 0 && !can_hold_first_) return which == in_play(now, 0);
        return (which == now.spare || which == next_at(depth)) && can_spawn(now, depth);
    }

    /// It must neither end the game, nor lose cells that the search would go on counting.
    [[nodiscard]] bool is_safe(const location& where) const noexcept {
        if (settings_.above_top == above_top::lock_out) return !locks_out(Rules, where);
        const shape& form = Rules.pieces.shape_of(where);
        return settings_.above_top == above_top::kept ||
               where.center.y + form.corner.y + form.height <= Rules.visible_height;
    }

    template <std::invocable<const typename children::child&> Done>
    void place(piece which, Done& done) {
        if (parents_.size() == 0) return;
        found_.find(parents_, which, move_options_of(settings_, kicks_, movement_));
        for (int lane = 0; lane < parents_.size(); ++lane) {
            children_.set_parent(parents_, lane);
            found_.for_each(lane, [&](const placement& where) {
                if (is_safe(where.location))
                    children_.add(where.location, {lane_parents_[lane], number_of(where)}, done);
            });
        }
        parents_.clear();
    }

    /// All of the next state but its field.
    [[nodiscard]] state advanced(const state& before, const placement& where, int lines, bool perfect,
                                 int depth) const noexcept {
        state after{{},
                    before.score,
                    before.earned,
                    {0, before.streak.back_to_back, before.streak.back_to_backs},
                    before.lines + lines,
                    before.incoming,
                    before.spare,
                    before.holding};
        const piece played = where.location.piece;
        if (before.spare == played) after.spare = next_at(depth);
        after.holding = before.holding || before.spare != played;
        if (Rules.pieces[played].letter == 'T' && (where.spin != spin::full || lines == 0))
            after.earned += weights_.wasted_t;
        if (lines == 0 && where.spin == spin::none) return after;

        after.streak = before.streak;
        const scoring& table = settings_.scoring;
        const reward got = score_lock(table, {lines, where.spin, perfect}, 1 - table.level_offset, after.streak);
        const int level = settings_.level_after(table.level_after_clear ? after.lines : before.lines);
        streak chain = before.streak;
        after.score += score_lock(table, {lines, where.spin, perfect}, level, chain).points;
        after.earned += got.points * weights_.points + got.attack * weights_.attack +
                        (after.streak.back_to_back ? 0 : lines * weights_.burn);
        after.incoming = std::max(before.incoming - got.attack, 0);
        return after;
    }

    [[nodiscard]] std::int64_t rank_of(const state& next, const typename children::child& after,
                                       int depth) const noexcept {
        if (goal_ && depth + 1 == depths()) return (next.score << 16) + after.worth / 16;
        const bool has_t = next.spare && Rules.pieces[*next.spare].letter == 'T';
        return next.earned + stack_worth(weights_, after, Rules.visible_height, std::min(next.incoming, Rules.height)) +
               (next.streak.back_to_back ? weights_.back_to_back : 0) + (has_t ? weights_.spare_t : 0);
    }

    state start_;
    settings settings_;
    kick_rules kicks_;
    movement movement_;
    std::vector<piece> queue_;
    bool can_hold_first_;
    std::optional<objective> goal_;
    solver_weights weights_;
    basic_field_batch<Rules, Backend> parents_;
    fixed_array<std::size_t, basic_field_batch<Rules, Backend>::capacity> lane_parents_{};
    batch_placements<Rules, Backend> found_;
    children children_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
