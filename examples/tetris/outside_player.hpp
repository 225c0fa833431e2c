// The front end's side of the Tetris Bot Protocol: another program plays one game.
#pragma once

#include "terminal/child_process.hpp"
#include "tetris/bot_messages.hpp"

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/versus.hpp>

#include <optional>
#include <string>
#include <vector>

namespace tetris_program {

/// Whatever the program does wrong becomes the error of its next moves.
class outside_player {
public:
    /// It has `patience` for each answer. Throws `bad_input` if it cannot be started.
    outside_player(const std::vector<std::string>& command, search::seconds patience);

    /// Tells it the position, which came of its last move unless this is the first. `rows` is the field as text.
    void show(const situation& now, const std::string& rows, const std::optional<placement>& played);

    [[nodiscard]] versus_moves suggest();

    /// Ends the program, and returns its processor time in seconds.
    double quit();

private:
    void send(const protocol::json& message);

    /// Its next message of this type, or null once it has failed.
    protocol::json await(const std::string& type);

    terminal::child_process program_;
    search::seconds patience_;
    situation known_; // to it
    std::optional<std::string> fault_;
};

} // namespace tetris_program
