// The screen of a game, played or replayed.
#pragma once

#include "terminal/canvas.hpp"
#include "tetris/afterglow.hpp"
#include "tetris/scene.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tetris_program {

struct figure {
    std::string_view label;
    std::string value;
};

struct help_line {
    std::string keys;
    std::string_view action;
};

struct opponent_view {
    scene now;
    row_wipe flash;
    std::string caption;
};

/// What a command adds around the game.
struct overlay {
    std::string title;
    std::string subtitle{};
    bool timed = true;
    std::vector<figure> figures{}; ///< Up to two, below the game's own.
    std::vector<help_line> help{};
    std::optional<opponent_view> opponent{}; ///< It takes the help's place.
    std::vector<std::string> banner{};       ///< Shown across the well.
    std::string notice{};
    std::string status{};
    bool hex = false;
    std::string hex_key = "B";
};

/// Fills an 80 x 24 canvas.
void draw(terminal::canvas& page, const scene& now, const afterglow& glow, const overlay& extras);

} // namespace tetris_program
