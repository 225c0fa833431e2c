// A bot that sees only what a player sees.
#pragma once

#include <cellfall/search/beam.hpp>
#include <cellfall/tetris/detail/placement_problem.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// About 20 ms of thought.
inline constexpr std::uint64_t default_bot_nodes = 400'000;

namespace detail {

template <const rules& Rules, backend Backend>
std::optional<placement> suggest_with(basic_situation<Rules, Backend> seen, search::budget limit,
                                      const solver_weights& weights) {
    constexpr std::size_t furthest = 16;
    constexpr std::uint64_t children_of_a_state = 50;
    seen.queue.resize(std::min(seen.queue.size(), furthest));
    const placement_problem<Rules, Backend> problem(seen, std::nullopt, weights);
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

} // namespace detail

/// The placement to play next, of the piece in play or of the one that a hold brings. Nothing if every placement
/// would end the game at once. It uses about the budget's nodes, and with no time limit its answer is always the same.
template <const rules& Rules, backend Backend>
[[nodiscard]] std::optional<placement> suggest(const basic_situation<Rules, Backend>& seen,
                                               search::budget limit = {default_bot_nodes}) {
    return detail::suggest_with(seen, limit, detail::bot_weights);
}

template <const rules& Rules, piece_source Source, backend Backend>
[[nodiscard]] std::optional<placement> suggest(const basic_game<Rules, Source, Backend>& played,
                                               search::budget limit = {default_bot_nodes}) {
    return suggest(situation_of(played), limit);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
