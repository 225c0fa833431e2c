// Plays a known queue for score or for survival, by beam search.
#pragma once

#include <cellfall/search/beam_options.hpp>
#include <cellfall/tetris/detail/beam/entry.hpp>
#include <cellfall/tetris/drop_script.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/scored_script.hpp>
#include <cellfall/tetris/situation.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

/// Its public members are those of both solvers below.
template <std::regular Move>
class script_solver {
public:
    using move = Move;

    void advance(search::budget limit) { search_->advance(limit); }
    [[nodiscard]] bool finished() const noexcept { return search_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_->nodes(); }
    [[nodiscard]] int width() const noexcept { return search_->width(); }
    [[nodiscard]] scored_script<move> best() const { return search_->best(); } ///< So far.

protected:
    explicit script_solver(std::unique_ptr<script_search<Move>> started) noexcept : search_(std::move(started)) {}

private:
    std::unique_ptr<script_search<Move>> search_;
};

} // namespace detail

/// For rules with the default rotation system, such as the classic ones. Its script is of `drop` moves.
template <const rules& Rules, backend Backend = default_backend>
    requires(Rules.rotation == rotation_system{})
class drop_solver : public detail::script_solver<drop> {
public:
    drop_solver(const basic_field<Rules, Backend>& start, std::vector<piece> queue, objective goal = objective::score,
                const search::beam_options& options = {})
        : script_solver(detail::drop_beam<Rules, Backend>::start(start, std::move(queue), goal, options)) {
        detail::need_definitions<Rules, Backend>();
    }
};

/// With hold, tucks and spins. Its script is of placements, which earn no points for dropping. It cannot know
/// where garbage has its holes, so the script is good only until some rises.
template <const rules& Rules, backend Backend = default_backend>
class placement_solver : public detail::script_solver<placement> {
public:
    explicit placement_solver(const basic_situation<Rules, Backend>& start, objective goal = objective::score,
                              const search::beam_options& options = {})
        : script_solver(detail::placement_beam<Rules, Backend>::start(start, goal, options)) {
        detail::need_definitions<Rules, Backend>();
    }
};

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/beam/solvers.hpp>
#endif
