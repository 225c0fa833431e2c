// Computer players. They use integers only, so that one seed gives one game everywhere.
#pragma once

#include <cellfall/match3/view.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <vector>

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
        const std::uint64_t seed = random.next();
        std::vector<rated> moves;
        for (const move each : seen.legal_moves()) {
            const rated next{each, worth(seen, *seen.preview(each))};
            moves.insert(std::ranges::upper_bound(moves, next.value, std::greater{}, &rated::value), next);
            if (std::ssize(moves) > std::max(candidates, 1)) moves.pop_back();
        }
        for (rated& each : moves) {
            for (int sample = 0; sample < samples; ++sample)
                each.value += try_out(seen, each.choice, mix_bits(seed + static_cast<std::uint64_t>(sample)));
        }
        return std::ranges::max_element(moves, {}, &rated::value)->choice;
    }

private:
    struct rated {
        move choice;
        std::int64_t value = 0;
    };

    template <backend Backend>
    static std::int64_t worth(const basic_player_view<Backend>& seen, const move_preview& gain) noexcept {
        fixed_array<std::int64_t, max_goals> remaining{};
        for (int i = 0; i < std::ssize(seen.goals()); ++i) remaining[i] = seen.remaining(i);
        return detail::worth_of(gain, remaining);
    }

    /// A gain counts for more if the first move makes it, and so does a win.
    template <backend Backend>
    static std::int64_t try_out(const basic_player_view<Backend>& seen, move first, std::uint64_t seed) {
        basic_sandbox<Backend> trial = seen.imagine(seed);
        const basic_player_view<Backend> now = trial.view();
        move_preview gain;
        std::int64_t value = 0;
        for (int turn = 0; turn < 2; ++turn) {
            if (now.state() == game_state::playing) {
                const move next = turn == 0 ? first : *now.hint();
                const move_preview expected = *now.preview(next);
                gain.specials_made += expected.specials_made;
                gain.descent += expected.descent;
                gain.points += trial.play(next)->points;
                for (int i = 0; i < std::ssize(seen.goals()); ++i)
                    gain.progress[i] = seen.remaining(i) - now.remaining(i);
            }
            const bool won = now.state() == game_state::won && !seen.goals().empty();
            value += (1 + 2 * turn) * (worth(seen, gain) + (won ? detail::whole_goal : 0));
        }
        return value;
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3
