// The bot and the beam solvers: each puts a problem and its weights into a beam search.
#pragma once

#include <cellfall/search/beam.hpp>
#include <cellfall/tetris/detail/beam/drop_problem.hpp>
#include <cellfall/tetris/detail/beam/entry.hpp>
#include <cellfall/tetris/detail/beam/placement_problem.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A beam search whose moves are told as a script.
template <search::beam_problem Problem, std::regular Move>
class beam_script_search final : public script_search<Move> {
public:
    beam_script_search(const Problem& problem, const typename Problem::state& start,
                       const search::beam_options& options)
        : search_(problem, start, options) {}

    void advance(search::budget limit) override { search_.advance(limit); }
    [[nodiscard]] bool finished() const noexcept override { return search_.finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return search_.nodes(); }
    [[nodiscard]] int width() const noexcept override { return search_.width(); }

    [[nodiscard]] scored_script<Move> best() const override {
        scored_script<Move> found{search_.best_state().score};
        for (const auto made : search_.best_moves()) found.script.push_back(Problem::as_move(made));
        return found;
    }

private:
    search::beam_search<Problem> search_;
};

template <const rules& Rules, backend Backend>
std::unique_ptr<script_search<drop>> drop_beam<Rules, Backend>::start(const basic_field<Rules, Backend>& well,
                                                                      std::vector<piece> queue, objective goal,
                                                                      const search::beam_options& options) {
    using problem_type = drop_problem<Rules, Backend>;
    const problem_type problem(std::move(queue), goal,
                               goal == objective::score ? drop_score_weights : drop_survival_weights);
    return std::make_unique<beam_script_search<problem_type, drop>>(problem, typename problem_type::state{well.cells()},
                                                                    options);
}

template <const rules& Rules, backend Backend>
std::unique_ptr<script_search<placement>>
placement_beam<Rules, Backend>::start(const basic_situation<Rules, Backend>& seen, objective goal,
                                      const search::beam_options& options) {
    using problem_type = placement_problem<Rules, Backend>;
    const problem_type problem(seen, goal, placement_weights(goal));
    return std::make_unique<beam_script_search<problem_type, placement>>(problem, problem.start(), options);
}

template <const rules& Rules, backend Backend>
std::optional<placement> placement_beam<Rules, Backend>::suggest(basic_situation<Rules, Backend> seen,
                                                                 search::budget limit) {
    constexpr std::size_t furthest = 16;
    constexpr std::uint64_t children_of_a_state = 50;
    seen.queue.resize(std::min(seen.queue.size(), furthest));
    const placement_problem<Rules, Backend> problem(seen, std::nullopt, bot_weights);
    if (problem.depths() == 0) return std::nullopt;
    const search::detail::meter meter(limit, 0);
    const std::uint64_t affordable =
        limit.nodes / children_of_a_state / static_cast<std::uint64_t>(std::max(problem.depths() - 2, 1));
    const auto widest = static_cast<int>(std::clamp<std::uint64_t>(affordable, 1, 1 << 16));

    // Against the clock it starts narrow, so that there is always an answer, and only a finished search replaces one.
    const bool timed = limit.time != search::budget{}.time;
    std::optional<placement> best;
    for (int width = timed ? 1 : widest;; width = std::min(4 * width, widest)) {
        search::beam_search beam(problem, problem.start(), {.width = width});
        beam.advance(best ? search::budget{.time = meter.left(0).time} : search::budget{});
        if (!beam.finished() || beam.best_moves().empty()) break;
        best = problem.as_move(beam.best_moves()[0]);
        if (width == widest) break;
    }
    return best;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
