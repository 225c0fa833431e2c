// Classic play as a beam problem: each move is `turns:shift`.
#pragma once

#include <cellfall/search/candidates.hpp>
#include <cellfall/tetris/detail/beam/drop_weights.hpp>
#include <cellfall/tetris/detail/movegen/child_builder.hpp>
#include <cellfall/tetris/detail/movegen/column_drops.hpp>
#include <cellfall/tetris/drop.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/scored_script.hpp>
#include <cellfall/tetris/stack_measures.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class drop_problem {
    using field_type = basic_field<Rules, Backend>;
    using drops = column_drops<Rules, Backend>;
    using columns = column_field<Rules, Backend>;

public:
    using move = placement_code;

    struct state {
        typename field_type::board cells;
        std::int64_t score = 0;
    };

    drop_problem(std::vector<piece> queue, objective goal)
        : queue_(std::move(queue)), goal_(goal),
          weights_(goal == objective::score ? drop_score_weights : drop_survival_weights) {}

    [[nodiscard]] int depths() const noexcept { return static_cast<int>(queue_.size()); }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth == std::ssize(queue_)) return;
        auto rank = [&] { rank_batch(states, depth, out); };
        const piece which = queue_[static_cast<std::size_t>(depth)];
        children_.begin(Rules.pieces[which], which);
        for (std::size_t i = 0; i < states.size(); ++i) {
            const columns before = columns::of(states[i].cells);
            drops_.make(which, before, before);
            parent_.assign(states[i].cells.used_height(), [&](int y) {
                return typename boards::row_lanes(static_cast<typename boards::row_type>(states[i].cells.row_bits(y)));
            });
            const auto list = [&](auto add) {
                drops_.for_each(false, [&](listed_drop made) { add(made.turns, drops::corner_of(which, made)); });
            };
            children_.add_drops(parent_, 0, i, list, rank);
        }
        children_.flush(rank);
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
    static constexpr stack_feature_set measured = drop_score_weights.stack.features();
    static constexpr std::int64_t doomed = std::int64_t{1} << 40;

    static typename field_type::board cells_of(move made) noexcept {
        return field_type::cells_of(placement_of(made).location);
    }
    static int points_for(int lines) noexcept { return look_up(Rules.settings.scoring.points.plain, lines); }

    void rank_batch(std::span<const state> states, int depth, search::candidates<move>& out) const {
        const bool last = depth + 1 == std::ssize(queue_);
        const auto next_spawn = basic_field<Rules, Backend>::cells_of(
            Rules.spawn_of(queue_[static_cast<std::size_t>(last ? depth : depth + 1)]));
        const auto& batch = children_.batch();
        const auto stacks = measure_stacks<measured>(batch.cells());
        const auto worth = stacks.weighed(weights_.stack);
        for (int lane = 0; lane < batch.size(); ++lane) {
            const state& before = states[batch.parent(lane)];
            const std::int64_t score = before.score + points_for(batch.lines(lane));
            const int ready = std::min(stacks.amount(stack_feature::ready_rows, lane), 4);
            const int excess = std::max(stacks.amount(stack_feature::height, lane) - Rules.height / 2, 0);
            const std::int64_t rank =
                worth[lane] + (last ? score << 24
                                    : score * weights_.points + weights_.ready_pairs * ready * ready +
                                          weights_.danger * excess * excess);
            if (!out.wants(rank)) continue;
            // A child that ends the game is kept only if there is room to spare.
            auto cells = before.cells | cells_of(children_.code(lane));
            if (batch.lines(lane) > 0) cells.clear_full_rows();
            out.add(batch.parent(lane), children_.code(lane),
                    !last && cells.intersects(next_spawn) ? rank - doomed : rank, cells.hash());
        }
    }

    std::vector<piece> queue_;
    objective goal_;
    drop_weights weights_;
    drops drops_;
    boards parent_;
    child_builder<Rules.width, Rules.height, Backend> children_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
