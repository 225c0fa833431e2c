// Classic play as a beam problem: each move is `turns:shift`.
#pragma once

#include <cellfall/search/candidates.hpp>
#include <cellfall/tetris/detail/beam/weights.hpp>
#include <cellfall/tetris/detail/eval/child_batch.hpp>
#include <cellfall/tetris/detail/movegen/drop_table.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class drop_problem {
    using table = drop_table<Rules, Backend>;

public:
    using move = std::uint32_t;

    struct state {
        typename table::board cells;
        std::int64_t score = 0;
    };

    drop_problem(std::vector<piece> queue, objective goal, const solver_weights& weights)
        : queue_(std::move(queue)), goal_(goal), weights_(weights), children_(weights.stack) {}

    [[nodiscard]] int depths() const noexcept { return static_cast<int>(queue_.size()); }
    [[nodiscard]] static drop as_move(move made) noexcept { return table::as_drop(made); }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth == std::ssize(queue_)) return;
        const bool last = depth + 1 == std::ssize(queue_);
        const auto next_spawn = basic_field<Rules, Backend>::cells_of(
            Rules.spawn_of(queue_[static_cast<std::size_t>(last ? depth : depth + 1)]));
        auto rank = [&](const typename children::child& after) {
            const std::int64_t score = states[after.tag.parent].score + points_for(after.lines);
            const std::int64_t worth = last ? (score << 24) + after.worth
                                            : score * weights_.points + stack_worth(weights_, after, Rules.height);
            if (!out.wants(worth)) return;
            // A child that ends the game is kept only if there is room to spare.
            auto cells = states[after.tag.parent].cells | table_->cells()[after.tag.made];
            if (after.lines > 0) cells.clear_full_rows();
            out.add(after.tag.parent, after.tag.made, !last && cells.intersects(next_spawn) ? worth - doomed : worth,
                    cells.hash());
        };
        typename table::move_list moves;
        for (std::size_t i = 0; i < states.size(); ++i) {
            const int count = table_->list(queue_[static_cast<std::size_t>(depth)], states[i].cells, moves);
            parent_.clear();
            parent_.push_back(basic_field<Rules, Backend>(states[i].cells));
            children_.set_parent(parent_, 0);
            for (int k = 0; k < count; ++k) children_.add(table::as_location(moves[k]), {i, moves[k]}, rank);
        }
        children_.flush(rank);
    }

    [[nodiscard]] state apply(const state& before, move made, int /*depth*/) const noexcept {
        state after{before.cells | table_->cells()[made], before.score};
        after.score += points_for(after.cells.clear_full_rows());
        return after;
    }

    [[nodiscard]] std::int64_t value(const state& reached, int depth) const noexcept {
        return answer_value(goal_, reached.score, depth);
    }

private:
    struct origin {
        std::size_t parent = 0;
        move made = 0;
    };

    using children = child_batch<drop_traits, Rules, Backend, origin>;
    static constexpr std::int64_t doomed = std::int64_t{1} << 40;

    static int points_for(int lines) noexcept { return look_up(Rules.settings.scoring.points.plain, lines); }

    std::shared_ptr<const table> table_ = std::make_shared<table>();
    std::vector<piece> queue_;
    objective goal_;
    solver_weights weights_;
    basic_field_batch<Rules, Backend> parent_;
    children children_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
