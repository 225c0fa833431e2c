// The changes that the editor makes to a level as a whole: its size, portals, goals and settings.
#pragma once

#include "match3/brush.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace match3_program {

/// The level as it is written, with its random items undecided. It fails if the grids do not fit together.
[[nodiscard]] cellfall::result<board> board_to_edit(const level& source);

/// Adds or removes columns at the right and rows at the top, so that every cell keeps its coordinates. It refuses to
/// cut off a portal, a wall, a belt, an exit, a source's cell or part of a large blocker.
[[nodiscard]] cellfall::result<level> resized(level source, int more_columns, int more_rows);

/// The cells that are anything but a random item.
[[nodiscard]] cell_set painted_cells(level source);

/// Adds the goal of clearing what the brush paints, or removes it.
[[nodiscard]] cellfall::result<level> with_goal_toggled(level source, const brush& used);

[[nodiscard]] cellfall::result<level> with_goal_count(level source, std::size_t goal, std::string_view typed);

/// The first goal from `first` on that has a count, unlike one to clear all of a blocker.
[[nodiscard]] std::optional<std::size_t> next_counted_goal(const level& source, std::size_t first);

/// The name or the path of the level's book, or "its own".
[[nodiscard]] std::string book_label(const level& source);

/// With the next of the built-in books. It refuses to drop any other book, or one whose blockers the level uses.
[[nodiscard]] cellfall::result<level> with_next_book(level source);

/// Steps the setting that a key stands for, if there is one.
[[nodiscard]] level with_setting_stepped(level source, char key);

} // namespace match3_program
