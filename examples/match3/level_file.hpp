// Finds the level that a command names, and turns levels into text and back. Failures are thrown as `bad_input`.
#pragma once

#include "match3/commands.hpp"
#include "terminal/text.hpp"

#include <cellfall/match3/level.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace match3_program {

using namespace cellfall::match3;
using cellfall::point;
using terminal::join;

struct loaded_level {
    level source;
    std::string label;                 ///< How messages name it.
    std::optional<std::string> next{}; ///< The built-in level that follows, if this is one.

    [[nodiscard]] const std::string& title() const { return source.name.empty() ? label : source.name; }
};

/// A file comes before a built-in level of the same name. With no name, it is the first built-in one.
[[nodiscard]] loaded_level load_level(const std::optional<std::string>& name, const level_overrides& overrides = {});
[[nodiscard]] loaded_level load_built_in(std::string_view name, const level_overrides& overrides = {});

[[nodiscard]] level read_level(std::string_view text, const std::string& label);
[[nodiscard]] level overridden(level source, const level_overrides& overrides);

/// JSON; or a bare grid, if that is preferred and says all there is to say.
[[nodiscard]] std::string level_text(const level& source, bool prefer_grid);

/// These two are for a text that `read_level` accepts.
[[nodiscard]] bool is_json(std::string_view text);
[[nodiscard]] bool has_comments(std::string_view text);

/// The sentence under `about` in the level's `extra`, if there is one.
[[nodiscard]] std::string about(const level& source);

} // namespace match3_program
