// What the editor shows of a level: its board as it is written, and its settings.
#pragma once

#include "match3/draft.hpp"
#include "match3/scene.hpp"

namespace match3_program {

/// With all of the level's marks, whether or not its fill uses them.
[[nodiscard]] scene draft_scene(const level& source, const board& cells);

/// The brush, the settings, the goals and the keys.
void draw_edit_panel(canvas& page, const screen_layout& where, const level& source, const brush& used);

} // namespace match3_program
