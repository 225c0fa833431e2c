// Defines the ways into the parts of the perfect-clear solver that do not depend on the rules.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/clear_team.hpp>

#include <concepts>
#include <memory>
#include <span>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <std::same_as<void> Void>
std::unique_ptr<queue_search> clear_engine<Void>::start(clear_problem problem, const clear_options& options) {
    return std::make_unique<clear_team>(std::move(problem), options);
}

template <std::same_as<void> Void>
queue_set clear_engine<Void>::cover(const play_rules& play, const starting_rows& cells, std::span<const tile> tiles) {
    queue_finder finder(play);
    finder.set_tiling(cells, tiles);
    return {play.queues, finder.queues()};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
