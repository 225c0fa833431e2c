// Plays a known queue for score or for survival, by beam search.
#pragma once

#include <cellfall/search/beam.hpp>
#include <cellfall/tetris/detail/drop_problem.hpp>
#include <cellfall/tetris/detail/placement_problem.hpp>
#include <cellfall/tetris/objective.hpp>

#include <concepts>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

template <std::regular Move>
struct scored_script {
    std::int64_t score = 0;
    std::vector<Move> script{};

    friend bool operator==(const scored_script&, const scored_script&) = default;
};

namespace detail {

/// A beam search whose moves are told as a script. Its public members are those of both solvers below.
template <search::beam_problem Problem>
class script_search {
public:
    using move = decltype(Problem::as_move({}));

    void advance(search::budget limit) { search_.advance(limit); }
    [[nodiscard]] bool finished() const noexcept { return search_.finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_.nodes(); }
    [[nodiscard]] int width() const noexcept { return search_.width(); }

    /// So far.
    [[nodiscard]] scored_script<move> best() const {
        scored_script<move> found{search_.best_state().score};
        for (const auto made : search_.best_moves()) found.script.push_back(Problem::as_move(made));
        return found;
    }

protected:
    script_search(const Problem& problem, const typename Problem::state& start, const search::beam_options& options)
        : search_(problem, start, options) {}
    script_search(const Problem& problem, const search::beam_options& options)
        : search_(problem, problem.start(), options) {}

private:
    search::beam_search<Problem> search_;
};

/// The bot's taste in stacks, paid in points rather than in attack.
constexpr solver_weights placement_weights(objective goal) noexcept {
    solver_weights weights = bot_weights;
    weights.points = goal == objective::score ? weights.attack / 300 + 1 : 0;
    weights.attack = 0;
    if (goal == objective::survival) weights.burn = weights.wasted_t = 0;
    return weights;
}

} // namespace detail

/// For rules without kicks, such as the classic ones. Its script is of `drop` moves.
template <const rules& Rules, backend Backend = default_backend>
    requires(Rules.rotation == rotation_system{})
class drop_solver : public detail::script_search<detail::drop_problem<Rules, Backend>> {
public:
    drop_solver(const basic_field<Rules, Backend>& start, std::vector<piece> queue, objective goal = objective::score,
                const search::beam_options& options = {})
        : drop_solver::script_search(
              {std::move(queue), goal,
               goal == objective::score ? detail::drop_score_weights : detail::drop_survival_weights},
              {start.cells()}, options) {}
};

/// With hold, tucks and spins. Its script is of placements, which earn no points for dropping. It cannot know
/// where garbage has its holes, so the script is good only until some rises.
template <const rules& Rules, backend Backend = default_backend>
class placement_solver : public detail::script_search<detail::placement_problem<Rules, Backend>> {
public:
    explicit placement_solver(const basic_situation<Rules, Backend>& start, objective goal = objective::score,
                              const search::beam_options& options = {})
        : placement_solver::script_search({start, goal, detail::placement_weights(goal)}, options) {}
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
