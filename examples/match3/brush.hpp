// The editor's brushes, which paint a level's cells. Each leaves alone whatever it has no reason to touch.
#pragma once

#include "match3/level_file.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace match3_program {

/// The keys that paint, and that then become the brush.
inline constexpr std::string_view brush_keys = ".01234567_#isjcbgd|z";

struct brush {
    char key = '#';      ///< One of `brush_keys`, unless it paints a piece.
    std::string piece{}; ///< The name of one of the book's specials or blockers.

    /// "ice", for `i`.
    [[nodiscard]] std::string name() const;
};

/// The brush for the next, or the previous, of the book's own blockers and of its specials that have a letter.
[[nodiscard]] std::optional<brush> piece_after(const brush& now, const level& source, bool backward);

/// The goal of clearing what a brush paints, if there is such a goal.
[[nodiscard]] std::optional<goal> goal_for(const brush& used, const level& source);

/// Painting a blocker, a special item, a generator, a direction or a wall again steps through its forms, and then
/// removes it.
[[nodiscard]] level painted(level source, const cell_set& cells, const brush& used);

/// Whether a blocker has a grid and a key of its own.
[[nodiscard]] bool is_built_in_blocker(std::string_view name);

/// The grids that lie over the main one. An absent one is empty.
[[nodiscard]] std::vector<grid*> overlays_of(level& source);

/// A level that does not say has five colours, or as many as its grid uses.
[[nodiscard]] int colors_of(const level& source);

/// The level's weights, and its sources', follow.
void set_colors(level& source, int count);

} // namespace match3_program
