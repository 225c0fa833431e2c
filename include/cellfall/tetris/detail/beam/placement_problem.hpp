// Modern play as a beam problem: each move is a placement of the next piece or the spare one.
#pragma once

#include <cellfall/search/candidates.hpp>
#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/beam/line_rules.hpp>
#include <cellfall/tetris/detail/beam/stack_judge.hpp>
#include <cellfall/tetris/detail/movegen/child_builder.hpp>
#include <cellfall/tetris/scored_script.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// It knows its rules only at run time, so all rules with one size of field share its code.
template <int Width, int Height, backend Backend>
class placement_problem {
    using builder = child_builder<Width, Height, Backend>;

public:
    using move = placement_code;
    using board = bitboard<Width, Height, Backend>;

    /// What losing costs a line's rank.
    static constexpr std::int64_t doomed = std::int64_t{1} << 50;

    struct state {
        board cells;
        line_state line;
        move first = 0;
    };

    struct ranked {
        move made;
        std::int64_t rank;
    };

    template <const tetris::rules& Rules>
    [[nodiscard]] static placement_problem under() {
        placement_problem made;
        made.find_ = &movegen<Rules, Backend>::find;
        made.stamps_ = stamps<Rules>.begin();
        return made;
    }

    void pose(std::shared_ptr<const line_rules> rules, const stack_evaluation<Width, Height, Backend>& own = {}) {
        rules_ = std::move(rules);
        judge_.configure(*rules_, own);
    }

    [[nodiscard]] const line_rules& rules() const noexcept { return *rules_; }
    [[nodiscard]] int depths() const noexcept { return rules_->depths(); }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        target_ = {.states = states, .depth = depth, .shortlist = &out};
        rank_children([&](const line_state& now, piece which) { return rules_->may_play(now, which, depth); });
    }

    /// The rank of each state's best child, and its move, for each piece: at [pieces * state + piece]. Those that are
    /// not in the queue come from the bag. Returns how many children it ranked.
    std::uint64_t best_children(std::span<const state> states, int depth, std::vector<std::optional<ranked>>& best) {
        best.assign(states.size() * static_cast<std::size_t>(rules_->game->pieces.size()), std::nullopt);
        target_ = {.states = states, .depth = depth, .best = &best};
        const bool unknown = depth > 0 && !rules_->next_at(depth);
        rank_children([&](const line_state& now, piece which) {
            return rules_->may_play(now, which, depth) ||
                   (unknown && !now.lost && std::ranges::count(rules_->bag, which) > 0);
        });
        return target_.nodes;
    }

    /// For a move that is known to be reachable: whether the hold allows it, and it does not lock out.
    [[nodiscard]] bool allows(const state& before, move made, int depth) const noexcept {
        return rules_->may_play(before.line, placement_of(made).location.piece, depth) && !locks_out(before, made);
    }

    [[nodiscard]] state apply(const state& before, move made, int depth) const noexcept {
        const placement where = placement_of(made);
        const shape& form = rules_->game->pieces.shape_of(where.location);
        const point corner = where.location.center + form.corner;
        const int visible = rules_->game->visible_height - before.line.risen;
        const bool clips = rules_->settings.above_top == above_top::lost && corner.y + form.height > visible;
        board cells = before.cells | cells_of(where.location.piece, where.location.orientation, corner);
        if (clips) cells = before.cells | (cells & board::rectangle({}, Width, std::max(visible, 0)));
        const bool has_full_row = cells.has_full_row();
        const int garbage_rows = has_full_row ? full_rows_below(cells, before.line.garbage_height) : 0;
        const int lines = has_full_row ? cells.clear_full_rows() : 0;
        const line_clear cleared{lines, where.spin, lines > 0 && cells.none() && before.line.risen == 0,
                                 garbage_rows > 0};
        state after{cells, rules_->after(before.line, where.location.piece, cleared, depth),
                    depth == 0 ? made : before.first};
        after.line.garbage_height -= garbage_rows;
        const int height = cells.used_height() + after.line.risen;
        after.line.earned += std::int64_t{rules_->weights.exposure} * judge_.peril(height);
        after.line.lost = height > rules_->safe_height && loss_in_64ths(after, depth + 1) == 64;
        return after;
    }

    [[nodiscard]] std::int64_t value(const state& reached, int depth) const noexcept {
        return rules_->goal ? answer_value(*rules_->goal, reached.line.score, depth) : depth;
    }

    /// Where the moves lock in the real field, under which garbage rises.
    [[nodiscard]] scored_script<placement> script_of(const state& start, std::span<const move> moves) const {
        state now = start;
        std::vector<placement> line;
        for (const move made : moves) {
            const placement where = placement_of(made);
            line.push_back({where.location.moved(now.line.risen * up), where.spin});
            now = apply(now, made, static_cast<int>(line.size()) - 1);
        }
        return {now.line.score, std::move(line)};
    }

private:
    struct target {
        std::span<const state> states{};
        int depth = 0;
        search::candidates<move>* shortlist = nullptr; // one of these two gets the children
        std::vector<std::optional<ranked>>* best = nullptr;
        std::uint64_t nodes = 0;
    };

    /// One of the batch in hand.
    struct child {
        int lane;
        std::size_t parent;
        piece which;
    };

    /// What a parent's children have in common if they clear as many rows, with the same spin.
    struct lock_effect {
        outlook ahead;
        std::uint64_t key;
    };

    /// The last one that was worked out for a child that clears or spins. Its next such child is most often alike.
    struct remembered_effect {
        std::size_t parent = SIZE_MAX;
        int lines = 0;
        tetris::spin spin{};
        lock_effect effect{};
    };

    [[nodiscard]] board cells_of(piece which, orientation facing, point corner) const noexcept {
        return stamps_[static_cast<int>(which)][static_cast<int>(facing)].template at<Backend>(corner);
    }

    static int full_rows_below(const board& cells, int top) noexcept {
        return top <= 0 ? 0 : (cells.full_rows() & board::rectangle({}, 1, top)).count();
    }

    static std::uint64_t key_of(const line_state& line) noexcept {
        std::uint64_t key = line.spare ? static_cast<std::uint64_t>(*line.spare) + 1 : 0;
        for (const int part : {line.streak.back_to_back ? 1 + line.streak.back_to_backs : 0, line.streak.combo,
                               line.incoming, line.risen})
            key = key * 251 + static_cast<std::uint64_t>(part);
        return key;
    }

    [[nodiscard]] bool locks_out(const state& before, move made) const noexcept {
        return rules_->settings.above_top == above_top::lock_out &&
               detail::locks_out(*rules_->game, placement_of(made).location.moved(before.line.risen * up));
    }

    [[nodiscard]] bool can_spawn(const state& now, piece which) const noexcept {
        const shape& form = rules_->game->pieces[which].shapes[0];
        const auto fits = [&](point corner) {
            return corner.y >= 0 && corner.y + now.line.risen + form.height <= Height &&
                   !now.cells.intersects(cells_of(which, orientation::north, corner));
        };
        const point corner = rules_->game->spawn + form.corner + now.line.risen * down;
        return fits(corner) || (rules_->settings.blocked_spawn == blocked_spawn::one_higher && fits(corner + up));
    }

    /// The chance that the game ends before the next piece can move.
    [[nodiscard]] CELLFALL_NOINLINE int loss_in_64ths(const state& now, int depth) const noexcept {
        if (now.cells.used_height() + now.line.risen > Height) return 64;
        if (const auto next = rules_->in_play(now.line, depth)) return can_spawn(now, *next) ? 0 : 64;
        if (rules_->goal) return !now.line.spare || can_spawn(now, *now.line.spare) ? 0 : 64;
        const auto blocked = std::ranges::count_if(rules_->bag, [&](piece next) { return !can_spawn(now, next); });
        return static_cast<int>(64 * blocked / std::ssize(rules_->bag));
    }

    template <std::predicate<const line_state&, piece> MayPlay>
    void rank_children(MayPlay may_play) {
        quiet_.resize(target_.states.size());
        for (int i = 0; i < rules_->game->pieces.size(); ++i) {
            const auto which = static_cast<piece>(i);
            for (std::size_t parent = 0; parent < target_.states.size(); ++parent) {
                if (may_play(target_.states[parent].line, which)) add_parent(parent, which);
            }
            rank_piece(which);
        }
    }

    [[nodiscard]] lock_effect effect_of(std::size_t parent, piece which, const line_clear& cleared) const noexcept {
        const line_state after = rules_->after(target_.states[parent].line, which, cleared, target_.depth);
        return {rules_->outlook_of(after, target_.depth + 1), key_of(after)};
    }

    CELLFALL_KERNEL void add_parent(std::size_t parent, piece which) {
        quiet_[parent] = effect_of(parent, which, {});
        children_.add_parent(target_.states[parent].cells, parent);
    }

    void rank_piece(piece which) {
        const auto find = [&](const typename builder::boards& fields, int size, typename builder::found_rows& out) {
            find_(fields, size, which, rules_->moves(), out);
        };
        last_ = {};
        children_.expand(rules_->game->pieces[which], which, find, [&] { rank_batch(which); });
    }

    /// Most children neither clear nor spin, and are seen to rank too low without a look at each.
    CELLFALL_NOINLINE void rank_batch(piece which) {
        judge_.measure(children_.batch());
        const bool for_score = rules_->goal && target_.depth + 1 == depths();
        const std::uint64_t eventful = for_score ? ~std::uint64_t{0} : children_.eventful();
        children_.for_each_parent([&](std::size_t parent, std::uint64_t lanes) {
            const std::uint64_t hopeful =
                lanes & (eventful | judge_.may_reach(floor_for(parent, which), quiet_[parent].ahead));
            pass_over(count_bits(lanes ^ hopeful));
            for (std::uint64_t rest = hopeful; rest != 0; rest &= rest - 1)
                rank_child({std::countr_zero(rest), parent, which}, for_score);
        });
    }

    CELLFALL_INLINE void rank_child(const child& one, bool for_score) {
        const int lines = children_.batch().lines(one.lane);
        const spin spun = placement_of(children_.code(one.lane)).spin;
        const lock_effect* effect = &quiet_[one.parent];
        if (for_score || lines > 0 || spun != spin::none) {
            const line_state& line = target_.states[one.parent].line;
            const int top = judge_.height(one.lane);
            // Garbage, a perfect clear and the top of the field each need the child's whole state.
            if (for_score || line.garbage_height + line.incoming + line.risen > 0 || top == 0 ||
                top + lines > rules_->safe_height)
                return rank_exactly(one);
            if (last_.parent != one.parent || last_.lines != lines || last_.spin != spun)
                last_ = {one.parent, lines, spun, effect_of(one.parent, one.which, {lines, spun})};
            effect = &last_.effect;
        }
        const int height = judge_.height(one.lane) + effect->ahead.risen;
        const std::int64_t rank =
            judge_.rank(one.lane, effect->ahead) + std::int64_t{rules_->weights.exposure} * judge_.peril(height);
        if (!wants(one, rank)) return;
        if (height > rules_->safe_height) return rank_exactly(one, false);
        keep(one, rank, effect->key);
    }

    /// It makes the child's whole state, and sees whether the game goes on.
    CELLFALL_NOINLINE void rank_exactly(const child& one, bool counts = true) {
        const state& before = target_.states[one.parent];
        const move made = children_.code(one.lane);
        if (locks_out(before, made)) return;
        const state after = apply(before, made, target_.depth);
        const int depth = target_.depth + 1;
        std::int64_t rank = rules_->goal && depth == depths()
                                ? (after.line.score << 16) + judge_.stack_worth(one.lane) / 16
                                : judge_.rank(one.lane, rules_->outlook_of(after.line, depth));
        if (counts && !wants(one, rank)) return;
        if (judge_.height(one.lane) + after.line.risen > rules_->safe_height)
            rank -= doomed / 64 * loss_in_64ths(after, depth);
        keep(one, rank, key_of(after.line));
    }

    [[nodiscard]] std::optional<ranked>& best_for(std::size_t parent, piece which) const noexcept {
        return (*target_.best)[parent * static_cast<std::size_t>(rules_->game->pieces.size()) +
                               static_cast<std::size_t>(which)];
    }

    /// No child of this parent that ranks lower is wanted.
    [[nodiscard]] std::int64_t floor_for(std::size_t parent, piece which) const noexcept {
        if (target_.shortlist) return target_.shortlist->cutoff();
        const std::optional<ranked>& best = best_for(parent, which);
        return best ? best->rank + 1 : INT64_MIN;
    }

    void pass_over(int children) noexcept {
        if (target_.shortlist) return target_.shortlist->pass_over(children);
        target_.nodes += static_cast<std::uint64_t>(children);
    }

    [[nodiscard]] bool wants(const child& one, std::int64_t rank) noexcept {
        pass_over(1);
        return rank >= floor_for(one.parent, one.which);
    }

    void keep(const child& one, std::int64_t rank, std::uint64_t line_key) {
        const move made = children_.code(one.lane);
        if (target_.shortlist) {
            target_.shortlist->add(one.parent, made, rank, children_.batch().cells().hash(one.lane) + line_key);
        } else if (rank >= floor_for(one.parent, one.which)) {
            best_for(one.parent, one.which) = ranked{made, rank};
        }
    }

    void (*find_)(const typename builder::boards&, int, piece, const move_options&,
                  typename builder::found_rows&) noexcept = nullptr;
    const fixed_array<stamp<Width, Height>, 4>* stamps_ = nullptr;
    std::shared_ptr<const line_rules> rules_;
    target target_;
    std::vector<lock_effect> quiet_; // by parent, for the piece in hand, if it neither clears nor spins
    remembered_effect last_;
    stack_judge<Width, Height, Backend> judge_;
    builder children_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
