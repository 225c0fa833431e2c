// One side of a match: a game, its recording, and what lingers of its last lock.
#pragma once

#include "tetris/afterglow.hpp"
#include "tetris/any_game.hpp"

#include <memory>
#include <vector>

namespace tetris_program {

class side {
public:
    explicit side(recording start);

    /// Performs an action and records it, unless the game is over or refuses it.
    void act(action done);
    void tick();

    /// Lets the afterglow fade, whether or not the game goes on.
    void fade() { glow_.tick(); }

    /// The attacks that have been sent since the last call, in rows.
    [[nodiscard]] std::vector<int> take_attacks();

    [[nodiscard]] const any_game& game() const { return *game_; }
    [[nodiscard]] standing now() const { return game_->now(); }
    [[nodiscard]] const recording& tape() const { return tape_; }
    [[nodiscard]] const afterglow& glow() const { return glow_; }

private:
    void note(const report& step);

    recording tape_;
    std::unique_ptr<any_game> game_;
    afterglow glow_;
    std::vector<int> attacks_;
};

} // namespace tetris_program
