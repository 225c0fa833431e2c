// Finds a script that wins a game, or scores well in it. Unlike a player, it sees the items to come.
#pragma once

#include <cellfall/match3/detail/solver/line_search.hpp>
#include <cellfall/match3/game.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// No script is longer, whatever the level's move limit.
inline constexpr int max_solution_moves = 1000;

template <backend Backend = default_backend>
struct basic_solution {
    std::vector<move> script;
    basic_game<Backend> end; ///< The game after the script.
};

/// With goals, it looks for the win with the fewest moves, and then the most points. Without, it looks for points.
/// One width gives one answer, on any number of threads. A node is a move that is tried.
template <backend Backend = default_backend>
class basic_solver {
public:
    /// A turn in progress is played out first. Widths are held to what fits in about 250 MB: `width` tells.
    explicit basic_solver(basic_game<Backend> start, const search::beam_options& options = {})
        : start_(std::move(start)) {
        while (start_.step()) {
        }
        search_ = detail::search_lines(detail::game_access::engine_of(start_), options, max_solution_moves);
    }

    void advance(search::budget limit) { search_->advance(limit); }
    [[nodiscard]] bool finished() const { return search_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const { return search_->nodes(); }
    [[nodiscard]] int width() const { return search_->width(); } ///< Of the pass in progress.

    /// The best line so far. If that stops short of the game's end, hints play the rest.
    [[nodiscard]] basic_solution<Backend> best() const {
        basic_solution<Backend> found = best_searched();
        while (!found.end.over() && std::ssize(found.script) < max_solution_moves) extend(found, *found.end.hint());
        return found;
    }

    /// The same without the hints, which is quicker: for showing progress.
    [[nodiscard]] basic_solution<Backend> best_searched() const {
        basic_solution<Backend> found{{}, start_};
        for (const move next : search_->best_line()) extend(found, next);
        return found;
    }

private:
    static void extend(basic_solution<Backend>& line, move next) {
        line.script.push_back(next);
        [[maybe_unused]] const result<outcome> turn = line.end.play(next);
        CELLFALL_ASSERT(turn.has_value(), "the solver's moves are legal");
    }

    basic_game<Backend> start_;
    std::unique_ptr<detail::line_search> search_;
};

using solver = basic_solver<>;
using solution = basic_solution<>;

/// Searches until the options' time is up. With no time it makes one pass, by default 100 wide.
template <backend Backend>
[[nodiscard]] basic_solution<Backend> solve(const basic_game<Backend>& start, search::beam_options options = {}) {
    if (!options.time) options.width = options.width.value_or(std::min(100, options.max_width));
    basic_solver<Backend> searcher(start, options);
    searcher.advance({.time = options.time.value_or(search::budget{}.time)});
    return searcher.best();
}

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/solver/beams.hpp>
#endif
