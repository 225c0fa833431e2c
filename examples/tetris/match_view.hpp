// What the screen shows around a match: its goal, the keys, the opponent, and how it ended.
#pragma once

#include "terminal/canvas.hpp"
#include "tetris/match.hpp"

#include <optional>
#include <string>

namespace tetris_program {

struct match_view {
    bool paused = false;
    bool hex = false;
    std::optional<placement> hint{};
    std::optional<game_result> best{};
    bool new_best = false;
    std::string notice{};
};

void draw(terminal::canvas& page, const match& played, const play_setup& setup, const match_view& view);

/// How a match stands, as lines for the shell.
[[nodiscard]] std::string summary_of(const match& played);

} // namespace tetris_program
