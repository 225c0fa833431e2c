// A game on the screen. It changes at once, and the film of its last turn then catches up with it.
#pragma once

#include "courtyard.hpp"

struct table {
    match3::game game;
    match3::recorder camera;
    match3::timeline film;
    int tick = 0;

    explicit table(match3::game started) : game(std::move(started)) {
        game.pour(&camera);
        film = camera.take();
    }

    /// A swap that makes no match has a film too, in which the two items go and come back.
    void play(match3::move move) {
        const bool played = game.play(move, &camera).has_value();
        match3::timeline taken = camera.take();
        if (!played && taken.events().empty()) return;
        film = std::move(taken);
        tick = 0;
    }

    [[nodiscard]] std::string status() const {
        const std::string points = std::to_string(game.score()) + " points, ";
        if (game.over()) return points + (game.state() == match3::game_state::won ? "you win" : "game over");
        if (const auto left = game.moves_left()) return points + std::to_string(*left) + " moves left";
        return points + std::to_string(game.moves_made()) + " moves made";
    }
};
