// A player's place at a game, where it plays for as long as the clock allows and later goes on.
#pragma once

#include <cellfall/match3/players.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <class Player, backend Backend>
    requires player<Player, Backend>
class seat {
public:
    seat(const Player& chooser, random_generator random) : chooser_(chooser), random_(random) {}

    /// Plays until the game is over or has had so many moves, and returns false if the time runs out first. Where
    /// assertions are off, an illegal move gives up the game.
    bool play_on(basic_game<Backend>& current, int max_moves, turn_clock& clock) {
        auto& engine = game_access::engine_of(current);
        while (engine.in_turn() || (!current.over() && current.moves_made() < max_moves)) {
            if (!engine.in_turn()) {
                const std::optional<move> chosen = choose(current, clock);
                if (!chosen) return false;
                const bool legal = engine.make_move(*chosen);
                CELLFALL_ASSERT(legal, "a player must return a legal move");
                if (!legal) break;
            }
            if (!clock.finish_turn(engine)) return false;
            CELLFALL_ASSERT(!engine.counters.bad_detector, "a detector must name a special of the level's book");
            if (engine.counters.bad_detector) break;
            waves_ += static_cast<std::uint64_t>(engine.counters.wave);
        }
        return true;
    }

    [[nodiscard]] std::uint64_t waves() const noexcept { return waves_; }

private:
    static constexpr bool looks_ahead = std::same_as<Player, lookahead_player> || std::same_as<Player, skilled_player>;
    static constexpr bool quick = std::same_as<Player, random_player> || std::same_as<Player, greedy_player>;

    std::optional<move> choose(const basic_game<Backend>& current, turn_clock& clock) {
        std::optional<move> chosen;
        const auto ask = [&]<class Asked>(Asked&& asked) {
            if constexpr (std::same_as<std::remove_cvref_t<Asked>, lookahead_player>) {
                thinking_.emplace(game_access::engine_of(current), asked.candidates, asked.samples, random_.next());
            } else {
                chosen = asked(basic_player_view<Backend>(current), random_);
            }
        };
        if constexpr (std::same_as<Player, skilled_player>) {
            if (!thinking_) chooser_.with_stand_in(random_, ask);
        } else {
            if (!thinking_) ask(chooser_);
        }
        if constexpr (looks_ahead) {
            if (thinking_) chosen = thinking_->choose(clock);
            if (chosen) thinking_.reset();
        } else if constexpr (!quick) {
            clock.look_soon();
        }
        return chosen;
    }

    Player chooser_;
    random_generator random_;
    std::optional<lookahead<engine_for<Backend>>> thinking_;
    std::uint64_t waves_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
