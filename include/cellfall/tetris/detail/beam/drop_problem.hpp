// Classic play as a beam problem: each move is `turns:shift`.
#pragma once

#include <cellfall/search/candidates.hpp>
#include <cellfall/tetris/detail/beam/drop_weights.hpp>
#include <cellfall/tetris/detail/beam/reaching.hpp>
#include <cellfall/tetris/detail/movegen/batch_drops.hpp>
#include <cellfall/tetris/detail/movegen/child_builder.hpp>
#include <cellfall/tetris/drop.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/scored_script.hpp>
#include <cellfall/tetris/stack_measures.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class drop_problem {
    using field_type = basic_field<Rules, Backend>;
    using builder = child_builder<Rules.width, Rules.height, Backend>;

public:
    using move = placement_code;

    struct state {
        typename field_type::board cells;
        std::int64_t score = 0;
    };

    drop_problem(std::vector<piece> queue, objective goal, const drop_style& style)
        : queue_(std::move(queue)), pressures_(pressures_of(queue_)), goal_(goal), style_(style) {}

    [[nodiscard]] int depths() const noexcept { return static_cast<int>(queue_.size()); }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth == std::ssize(queue_)) return;
        weights_ = style_.at(pressures_[static_cast<std::size_t>(depth) + 1], depths() - depth - 1);
        const piece which = queue_[static_cast<std::size_t>(depth)];
        const auto find = [&](const boards& fields, int size, typename builder::found_rows& found) {
            drops_.make(fields, size, which);
            drops_.copy_to(found);
        };
        for (std::size_t i = 0; i < states.size(); ++i) children_.add_parent(states[i].cells, i);
        children_.expand(Rules.pieces[which], which, find, [&] { rank_batch(states, depth, out); });
    }

    [[nodiscard]] state apply(const state& before, move made, int /*depth*/) const noexcept {
        state after{before.cells | cells_of(made), before.score};
        after.score += points_for(after.cells.clear_full_rows());
        return after;
    }

    [[nodiscard]] std::int64_t value(const state& reached, int depth) const noexcept {
        return answer_value(goal_, reached.score, depth);
    }

    [[nodiscard]] scored_script<drop> script_of(const state& start, std::span<const move> moves) const {
        state now = start;
        std::vector<drop> script;
        for (const move made : moves) {
            now = apply(now, made, 0);
            const location where = placement_of(made).location;
            script.push_back({static_cast<int>(where.orientation), where.center.x - Rules.spawn.x});
        }
        return {now.score, std::move(script)};
    }

private:
    using boards = bitboard_batch<Rules.width, Rules.height, Backend>;
    static constexpr stack_feature_set measured = drop_for_score.calm.stack.features();
    static constexpr std::int64_t doomed = std::int64_t{1} << 40;

    static typename field_type::board cells_of(move made) noexcept {
        return field_type::cells_of(placement_of(made).location);
    }
    static int points_for(int lines) noexcept { return look_up(Rules.settings.scoring.points.plain, lines); }

    /// By depth, from 0 to 256: the cells that coming pieces have over the smallest's, the nearest counting most.
    static std::vector<int> pressures_of(std::span<const piece> queue) {
        int smallest = 64;
        for (const piece_definition& each : Rules.pieces) smallest = std::min(smallest, each.shapes[0].size());
        std::vector<int> pressures(queue.size() + 1);
        int ahead = 0;
        for (std::size_t depth = queue.size(); depth-- > 0;) {
            ahead = ahead * 84 / 100 + 116 * (Rules.pieces[queue[depth]].shapes[0].size() - smallest);
            pressures[depth] = std::min(ahead / 16, 256);
        }
        return pressures;
    }

    /// What each lane's stack and clear add to its parent's points.
    CELLFALL_KERNEL fixed_array<std::int64_t, boards::capacity> judge_batch(bool last) noexcept {
        const auto& batch = children_.batch();
        const auto stacks = measure_stacks<measured>(batch.cells());
        const auto worth = stacks.weighed(weights_.stack);
        fixed_array<std::int64_t, boards::capacity> ranks;
        for (int lane = 0; lane < boards::capacity; ++lane) {
            const auto peril = [&](stack_feature height) {
                const int excess = std::max(stacks.amount(height, lane) - Rules.height / 2, 0);
                return excess * excess;
            };
            const int ready = std::min(stacks.amount(stack_feature::ready_rows, lane), 4);
            const int outlook = weights_.ready_pairs * ready * ready + weights_.danger * peril(stack_feature::height) +
                                weights_.center_danger * peril(stack_feature::center_height);
            ranks[lane] = worth[lane] + (last ? 0 : outlook);
        }
        return ranks;
    }

    CELLFALL_NOINLINE void rank_batch(std::span<const state> states, int depth, search::candidates<move>& out) {
        const bool last = depth + 1 == std::ssize(queue_);
        const std::int64_t point_worth = last ? 1 << 24 : weights_.points;
        const auto& batch = children_.batch();
        const auto worth = judge_batch(last);
        const std::uint64_t clearing = children_.eventful();
        const std::uint64_t ending = last ? 0 : lanes_that_block(queue_[static_cast<std::size_t>(depth) + 1]);
        children_.for_each_parent([&](std::size_t parent, std::uint64_t lanes) {
            const std::int64_t earned = states[parent].score * point_worth;
            const std::uint64_t hopeful = lanes & (clearing | reaching<Backend>(worth, earned, out.cutoff()));
            out.pass_over(count_bits(lanes ^ hopeful));
            for (std::uint64_t rest = hopeful; rest != 0; rest &= rest - 1) {
                const int lane = std::countr_zero(rest);
                // A child that ends the game is kept only if there is room to spare.
                const std::int64_t rank = earned + worth[lane] + points_for(batch.lines(lane)) * point_worth -
                                          ((ending >> lane & 1) != 0 ? doomed : 0);
                if (out.wants(rank)) out.add(parent, children_.code(lane), rank, batch.cells().hash(lane));
            }
        });
    }

    [[nodiscard]] std::uint64_t lanes_that_block(piece next) const noexcept {
        const shape& form = Rules.pieces[next].shapes[0];
        return ~children_.batch().cells().under(form.bits, Rules.spawn + form.corner).zero_lanes();
    }

    std::vector<piece> queue_;
    std::vector<int> pressures_;
    objective goal_;
    drop_style style_;
    drop_weights weights_; // of the depth in hand
    batch_drops<Rules, Backend> drops_;
    builder children_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
