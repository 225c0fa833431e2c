// One game as it is played: by the player or the bot, alone or against an opponent.
#pragma once

#include "tetris/bot_player.hpp"
#include "tetris/game_choice.hpp"
#include "tetris/side.hpp"

#include <cstdint>
#include <optional>

namespace tetris_program {

class match {
public:
    match(const game_choice& choice, const play_setup& setup, std::uint64_t seed);

    /// The player's. It does nothing once the match is over.
    void act(const action& done);
    void tick();

    [[nodiscard]] bool over() const { return player_.now().over() || won(); }

    /// The player has reached the goal, or outlasted the opponent.
    [[nodiscard]] bool won() const;

    [[nodiscard]] const game_choice& choice() const { return choice_; }
    [[nodiscard]] const side& player() const { return player_; }
    [[nodiscard]] const std::optional<side>& opponent() const { return opponent_; }

private:
    void exchange_attacks();

    game_choice choice_;
    side player_;
    std::optional<side> opponent_;
    std::optional<bot_player> player_bot_;
    std::optional<bot_player> opponent_bot_;
};

} // namespace tetris_program
