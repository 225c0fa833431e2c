// Computer players. They use integers only, so that one seed gives one game everywhere.
#pragma once

#include <cellfall/match3/detail/players/lookahead.hpp>
#include <cellfall/match3/view.hpp>

#include <cmath>
#include <concepts>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Called with a game that has a legal move, and a generator of its own. It returns one of the legal moves.
template <class T, class Backend = default_backend>
concept player = std::copy_constructible<T> &&
                 requires(T chooser, const basic_player_view<Backend>& seen, random_generator& random) {
                     { chooser(seen, random) } -> std::same_as<move>;
                 };

namespace detail {
template <class Player, backend Backend>
    requires player<Player, Backend>
class seat;
}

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
        const search::detail::meter unlimited({}, 0);
        detail::turn_clock clock(unlimited, {seen.width(), seen.height()});
        const auto& start = detail::game_access::engine_of(*seen.game_);
        return *detail::lookahead(start, candidates, samples, random.next()).choose(clock);
    }
};

/// Plays at any strength: 0 is the random player, 0.5 the greedy one and 1 the lookahead player. In between, each move
/// is that of the stronger or the weaker of the two nearest, by chance.
class skilled_player {
public:
    /// The skill is taken to a thousandth, and must be from 0 to 1.
    explicit skilled_player(double skill = 0.5) noexcept : steps_(static_cast<int>(std::lround(2 * half * skill))) {
        CELLFALL_ASSERT(skill >= 0 && skill <= 1, "a skill is from 0 to 1");
    }

    template <backend Backend>
    move operator()(const basic_player_view<Backend>& seen, random_generator& random) const {
        move chosen;
        with_stand_in(random, [&](auto stand_in) { chosen = stand_in(seen, random); });
        return chosen;
    }

private:
    template <class Player, backend Backend>
        requires player<Player, Backend>
    friend class detail::seat;

    static constexpr int half = 500;

    /// Calls it with the player who makes this move.
    template <std::invocable<greedy_player> Ask>
    void with_stand_in(random_generator& random, Ask ask) const {
        const int odds = steps_ % half;
        const int strength = steps_ / half + (odds != 0 && random.below(half) < odds ? 1 : 0);
        if (strength == 0) ask(random_player{});
        if (strength == 1) ask(greedy_player{});
        if (strength > 1) ask(lookahead_player{});
    }

    int steps_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
