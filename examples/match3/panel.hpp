// The text around the board.
#pragma once

#include "match3/stage.hpp"

#include <string>
#include <vector>

namespace match3_program {

/// The title, with a fainter note after it.
void draw_title(canvas& page, const screen_layout& where, const std::string& title, const std::string& note);

/// Up to two lines under the board.
void draw_message(canvas& page, const screen_layout& where, const std::string& text, terminal::style look = {});

/// Keys in two columns, ending just above the message.
void draw_keys(canvas& page, const screen_layout& where, const std::vector<terminal::key_help>& keys);

/// "★★☆", for the level's stars that a score has reached.
[[nodiscard]] std::string stars_for(const canvas& page, const level& source, std::int64_t score);

/// The moves left, the score and its stars, the fill strategy, and each goal with its progress since `start`. Then,
/// as far as there is room, the names of the other pieces that are on the board.
void draw_progress(canvas& page, const screen_layout& where, const stage& shown, const game& start);

} // namespace match3_program
