// The bot and the beam solvers: each puts a problem and its weights into a beam search.
#pragma once

#include <cellfall/search/beam.hpp>
#include <cellfall/tetris/detail/beam/bot_engine.hpp>
#include <cellfall/tetris/detail/beam/drop_problem.hpp>
#include <cellfall/tetris/detail/beam/entry.hpp>
#include <cellfall/tetris/detail/beam/placement_problem.hpp>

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
        : problem_(problem), start_(start), search_(problem, start, options) {}

    void advance(search::budget limit) override { search_.advance(limit); }
    [[nodiscard]] bool finished() const noexcept override { return search_.finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return search_.nodes(); }
    [[nodiscard]] int width() const noexcept override { return search_.width(); }

    [[nodiscard]] scored_script<Move> best() const override { return problem_.script_of(start_, search_.best_moves()); }

private:
    Problem problem_;
    typename Problem::state start_;
    search::beam_search<Problem> search_;
};

template <const rules& Rules, backend Backend>
class bot_under final : public running_bot<Rules, Backend> {
    using problem = placement_problem<Rules.width, Rules.height, Backend>;

public:
    bot_under(const bot_options& options, stack_evaluation<Rules.width, Rules.height, Backend> own)
        : weights_(options.weights), engine_(problem::template under<Rules>(), options, std::move(own)) {}

    void think_about(const basic_situation<Rules, Backend>& seen) override {
        engine_.think_about(seen.field.cells(), std::make_shared<line_rules>(seen, weights_, std::nullopt));
    }

    void advance(search::budget limit) override { engine_.advance(limit); }
    [[nodiscard]] bool finished() const noexcept override { return engine_.finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return engine_.nodes(); }
    [[nodiscard]] std::vector<ranked_move> moves() const override { return engine_.moves(); }

private:
    bot_weights weights_;
    bot_engine<Rules.width, Rules.height, Backend> engine_;
};

template <const rules& Rules, backend Backend>
std::unique_ptr<script_search<drop>> drop_beam<Rules, Backend>::start(const basic_field<Rules, Backend>& well,
                                                                      std::vector<piece> queue, objective goal,
                                                                      const search::beam_options& options) {
    using problem = drop_problem<Rules, Backend>;
    const drop_style& style = goal == objective::score ? drop_for_score : drop_for_survival;
    return std::make_unique<beam_script_search<problem, drop>>(problem(std::move(queue), goal, style),
                                                               typename problem::state{well.cells()}, options);
}

template <const rules& Rules, backend Backend>
std::unique_ptr<script_search<placement>>
placement_beam<Rules, Backend>::start(const basic_situation<Rules, Backend>& seen, objective goal,
                                      const search::beam_options& options) {
    using problem = placement_problem<Rules.width, Rules.height, Backend>;
    const auto line = std::make_shared<line_rules>(seen, solver_weights(goal, Rules.width), goal);
    problem posed = problem::template under<Rules>();
    posed.pose(line);
    return std::make_unique<beam_script_search<problem, placement>>(
        posed, typename problem::state{seen.field.cells(), line->start}, options);
}

template <const rules& Rules, backend Backend>
std::unique_ptr<running_bot<Rules, Backend>>
placement_beam<Rules, Backend>::start_bot(const bot_options& options,
                                          stack_evaluation<Rules.width, Rules.height, Backend> own) {
    return std::make_unique<bot_under<Rules, Backend>>(options, std::move(own));
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
