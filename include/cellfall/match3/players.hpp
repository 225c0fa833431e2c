// Computer players. They use integers only, so that one seed gives one game everywhere.
#pragma once

#include <cellfall/match3/view.hpp>

#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Called with a game that has a legal move, and a generator of its own. It returns one of the legal moves.
template <class T, class Backend = default_backend>
concept player = std::copy_constructible<T> &&
                 requires(T chooser, const basic_player_view<Backend>& seen, random_generator& random) {
                     { chooser(seen, random) } -> std::same_as<move>;
                 };

/// Every legal move is as likely.
struct random_player {
    template <backend Backend>
    move operator()(const basic_player_view<Backend>& seen, random_generator& random) const noexcept {
        return seen.move_at(random.below(seen.move_count()));
    }
};

/// Plays the hint: the move whose first wave does most for the goals.
struct greedy_player {
    template <backend Backend>
    move operator()(const basic_player_view<Backend>& seen, random_generator& /*unused*/) const {
        return *seen.hint();
    }
};

/// Tries the most promising moves on imagined games, each with its cascades and a greedy move after it.
struct lookahead_player {
    int candidates = 6;
    int samples = 4; ///< Imagined games for each candidate. All candidates meet the same seeds.

    template <backend Backend>
    move operator()(const basic_player_view<Backend>& seen, random_generator& random) const {
        return detail::game_access::engine_of(*seen.game_).look_ahead(candidates, samples, random.next());
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3
