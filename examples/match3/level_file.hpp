// Finds the level that a command names, and turns levels into text and back. Failures are thrown as `bad_input`.
#pragma once

#include "match3/commands.hpp"
#include "terminal/text.hpp"

#include <cellfall/match3/level.hpp>

#include <algorithm>
#include <optional>
#include <ranges>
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

/// The text of a file that another names, from that one's folder.
[[nodiscard]] cellfall::result<std::string> read_beside(const std::string& path, const std::string& name);

/// `path` names the level in messages, and a book that the level names by a path is read from its folder.
[[nodiscard]] level read_level(std::string_view text, const std::string& path);
[[nodiscard]] level overridden(level source, const level_overrides& overrides);

/// JSON; or a bare grid, if that is preferred and says all there is to say.
[[nodiscard]] std::string level_text(const level& source, bool prefer_grid);

/// These two are for a text that `read_level` accepts.
[[nodiscard]] bool is_json(std::string_view text);
[[nodiscard]] bool has_comments(std::string_view text);

/// The level's book, with all that it inherits. An empty one if it is wrong.
[[nodiscard]] rule_book book_of(const level& source);

/// The special or the blocker of that name in a list, in either case, or null.
template <std::ranges::contiguous_range List>
[[nodiscard]] auto* named(List& all, std::string_view name) {
    const auto found =
        std::ranges::find_if(all, [&](const auto& each) { return terminal::same_letters(each.name, name); });
    return found == all.end() ? nullptr : &*found;
}

/// The cells of a grid that have a letter, in either case.
[[nodiscard]] cell_set cells_with(const grid& rows, char letter);

/// The sentence under `about` in the level's `extra`, if there is one.
[[nodiscard]] std::string about(const level& source);

} // namespace match3_program
