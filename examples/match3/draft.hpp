// The changes that the editor makes to a level. Each leaves alone whatever it has no reason to touch.
#pragma once

#include "match3/level_file.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace match3_program {

/// The keys that paint, and that then become the brush.
inline constexpr std::string_view brush_keys = ".01234567_#isjcbgd";

/// "ice", for `i`.
[[nodiscard]] std::string brush_name(char brush);

/// The level as it is written, with its random items undecided. It fails if the grids do not fit together.
[[nodiscard]] cellfall::result<board> board_to_edit(const level& source);

/// The cells that the level names as generators.
[[nodiscard]] cell_set chosen_generators(const level& source);

/// Painting ice, stone, jelly, a special item or a direction again steps through its forms, and then removes it.
void paint(level& source, point at, char brush);

/// Adds or removes columns at the right and rows at the top, so that every cell keeps its coordinates.
[[nodiscard]] cellfall::result<level> resized(level source, int more_columns, int more_rows);

/// Adds the goal of clearing what the brush paints, or removes it.
[[nodiscard]] cellfall::result<level> with_goal_toggled(level source, char brush);

[[nodiscard]] cellfall::result<level> with_goal_count(level source, std::size_t goal, std::string_view typed);

/// The first goal from `first` on that has a count, unlike one to clear all of a blocker.
[[nodiscard]] std::optional<std::size_t> next_counted_goal(const level& source, std::size_t first);

/// Steps the setting that a key stands for, if there is one.
[[nodiscard]] level with_setting_stepped(level source, char key);

} // namespace match3_program
