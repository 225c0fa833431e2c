// Finds a script that wins a game, or scores well in it. Unlike a player, it sees the items to come.
#pragma once

#include <cellfall/match3/detail/solver/game_problem.hpp>
#include <cellfall/match3/detail/solver/samegame_problem.hpp>
#include <cellfall/match3/game.hpp>
#include <cellfall/search/beam.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <variant>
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
        : start_(at_rest(std::move(start))), search_(search_for(start_, options)) {}

    void advance(search::budget limit) {
        std::visit([&](auto& beam) { beam.advance(limit); }, search_);
    }

    [[nodiscard]] bool finished() const {
        return std::visit([](const auto& beam) { return beam.finished(); }, search_);
    }

    [[nodiscard]] std::uint64_t nodes() const {
        return std::visit([](const auto& beam) { return beam.nodes(); }, search_);
    }

    /// Of the pass in progress.
    [[nodiscard]] int width() const {
        return std::visit([](const auto& beam) { return beam.width(); }, search_);
    }

    /// The best line so far. If that stops short of the game's end, hints play the rest.
    [[nodiscard]] basic_solution<Backend> best() const {
        basic_solution<Backend> found = best_searched();
        while (!found.end.over() && std::ssize(found.script) < max_solution_moves) extend(found, *found.end.hint());
        return found;
    }

    /// The same without the hints, which is quicker: for showing progress.
    [[nodiscard]] basic_solution<Backend> best_searched() const {
        basic_solution<Backend> found{{}, start_};
        std::visit([&](const auto& beam) { follow(beam, found); }, search_);
        return found;
    }

private:
    using whole_games = detail::game_problem<Backend>;
    using small_samegame = detail::samegame_problem<bitboard<16, 16, Backend>>;
    using large_samegame = detail::samegame_problem<bitboard<max_side, max_side, Backend>>;
    using any_search = std::variant<search::beam_search<whole_games>, search::beam_search<small_samegame>,
                                    search::beam_search<large_samegame>>;

    static basic_game<Backend> at_rest(basic_game<Backend> start) {
        while (start.step()) {
        }
        return start;
    }

    static detail::frame frame_of(const basic_game<Backend>& start) noexcept {
        return detail::game_access::engine_of(start).level->view;
    }

    /// Whether the items' colours are all that matters, and the score all that is asked for.
    static bool is_samegame(const basic_game<Backend>& start) {
        const level& rules = start.level();
        if (rules.mode != mode::tap || rules.scoring != scoring::samegame) return false;
        if (detail::game_access::engine_of(start).tally.fill != detail::fill_id::collapse) return false;
        if (rules.specials || rules.min_group != 2 || !rules.goals.empty() || !rules.blockers.empty()) return false;
        return !start.over() && detail::game_access::engine_of(start).at.visit([&](const auto& at) {
            return at.cells.count() == start.width() * start.height() && at.present == 0 && at.kinds.nonzero().none() &&
                   start.moves_left().value_or(max_solution_moves) >= at.items.count() / 2;
        });
    }

    static search::beam_options within(int max_width, search::beam_options options) noexcept {
        options.max_width = std::min(options.max_width, max_width);
        if (options.width) options.width = std::min(*options.width, max_width);
        return options;
    }

    template <search::beam_problem Problem>
    static any_search samegame_search(const basic_game<Backend>& start, const search::beam_options& options) {
        const board cells = start.board();
        typename Problem::state first;
        for (const point at : cells.area()) {
            if (cells[at].item) first.add(frame_of(start).to_frame(at), cells[at].item->color);
        }
        return search::beam_search<Problem>(Problem(first), first, options);
    }

    static any_search search_for(const basic_game<Backend>& start, const search::beam_options& options) {
        const bool compact = std::max(start.width(), start.height()) <= 16;
        if (!is_samegame(start)) {
            return search::beam_search<whole_games>(whole_games(start, max_solution_moves), start,
                                                    within(compact ? 1 << 15 : 1 << 13, options));
        }
        return compact ? samegame_search<small_samegame>(start, within(1 << 18, options))
                       : samegame_search<large_samegame>(start, within(1 << 17, options));
    }

    static void extend(basic_solution<Backend>& line, move next) {
        line.script.push_back(next);
        [[maybe_unused]] const result<outcome> turn = line.end.play(next);
        CELLFALL_ASSERT(turn.has_value(), "the solver's moves are legal");
    }

    static void follow(const search::beam_search<whole_games>& beam, basic_solution<Backend>& line) {
        for (const int index : beam.best_moves()) extend(line, line.end.move_at(index));
    }

    template <any_bitboard Grid>
    static void follow(const search::beam_search<detail::samegame_problem<Grid>>& beam, basic_solution<Backend>& line) {
        for (const auto tap : beam.best_moves())
            extend(line, {frame_of(line.end).to_level(detail::samegame_problem<Grid>::cell_of(tap))});
    }

    basic_game<Backend> start_;
    any_search search_;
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
