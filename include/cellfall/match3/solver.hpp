// Finds a script that wins a game, or scores well in it. Unlike a player, it sees the items to come.
#pragma once

#include <cellfall/match3/detail/solver/hinted_line.hpp>
#include <cellfall/match3/detail/solver/line_search.hpp>
#include <cellfall/match3/game.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// No script is longer, whatever the level's move limit.
inline constexpr int max_solution_moves = 1000;

/// What the solver finds.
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

    /// The best line so far. If that stops short of the game's end, hints play as much of the rest as the budget
    /// allows.
    [[nodiscard]] basic_solution<Backend> best(search::budget for_hints = {}) const {
        basic_solution<Backend> found = best_searched();
        detail::hinted_line(found.script, found.end, max_solution_moves).advance(for_hints);
        return found;
    }

    /// The same without the hints, which is quicker: for showing progress.
    [[nodiscard]] basic_solution<Backend> best_searched() const {
        basic_solution<Backend> found{{}, start_};
        found.script = search_->best_line(detail::game_access::engine_of(found.end));
        return found;
    }

    /// Searches, and gives `best()`, in so much time for both. It ends early if keep_going() returns false, which is
    /// asked about 20 times a second. The answer can come a tenth of a second late.
    [[nodiscard]] basic_solution<Backend> run(search::seconds time, const std::function<bool()>& keep_going = {}) {
        const search::detail::meter clock({.time = time}, 0);
        const search::seconds grace(0.05);
        bool going = true;
        const auto ask = [&](search::progress /*unused*/) { return going = going && (!keep_going || keep_going()); };
        const auto with_hints = [&](search::seconds& taken) {
            basic_solution<Backend> found = best_searched();
            detail::hinted_line line(found.script, found.end, max_solution_moves);
            taken = search::run(line, {.time = std::max(clock.left(0).time + grace, grace)}, ask).elapsed;
            return found;
        };
        // Half way, it finds out how long the hints take, and leaves them that much.
        search::seconds hint_time{};
        search::run(*this, {.time = time / 2}, ask);
        basic_solution<Backend> found = with_hints(hint_time);
        if (finished() || !going || clock.left(0).time <= hint_time) return found;
        search::run(*this, {.time = clock.left(0).time - hint_time}, ask);
        return with_hints(hint_time);
    }

private:
    basic_game<Backend> start_;
    std::unique_ptr<detail::line_search<detail::engine_for<Backend>>> search_;
};

using solver = basic_solver<>;
using solution = basic_solution<>;

/// Runs a solver for the options' time. With no time it makes one pass, by default 100 wide.
template <backend Backend>
[[nodiscard]] basic_solution<Backend> solve(const basic_game<Backend>& start, search::beam_options options = {}) {
    if (!options.time) options.width = options.width.value_or(std::min(100, options.max_width));
    return basic_solver<Backend>(start, options).run(options.time.value_or(search::budget{}.time));
}

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/solver/beams.hpp>
#endif
