// A level: a plain struct that a game can fill from any source. docs/level-format.md describes each member.
#pragma once

#include <cellfall/match3/board.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

enum class mode : std::uint8_t { swap, tap };
enum class gravity : std::uint8_t { down, up, left, right };
enum class scoring : std::uint8_t { standard, samegame };

/// A character for each cell, top row first.
using grid = std::vector<std::string>;

inline constexpr int max_goals = 8;

struct goal {
    /// `color`, `score`, `collect`, `run`, a blocker's name (to clear all of it), or the name of a goal of your own.
    std::string type;
    int count = 0;  ///< How many. For a `run` or a goal of your own, 0 means 1.
    int color = 0;  ///< For `color`.
    int length = 0; ///< For `run`.

    friend bool operator==(const goal&, const goal&) = default;
};

/// Under `flow`, what leaves one cell arrives in the other.
struct portal {
    point from;
    point to;

    friend constexpr bool operator==(portal, portal) = default;
};

/// Where one of your own blockers starts. With an empty grid it starts nowhere, and can be placed later.
struct blocker_grid {
    std::string name;
    grid layers{};

    friend bool operator==(const blocker_grid&, const blocker_grid&) = default;
};

struct level {
    std::string name{};
    match3::mode mode = mode::swap;
    std::optional<int> colors{}; ///< 2 to 8. By default 5, or as many as the grid uses.
    std::string fill = "fall";
    match3::gravity gravity = gravity::down;
    std::optional<int> moves{};
    bool specials = false;
    match3::scoring scoring = scoring::standard;
    int min_group = 2; ///< The smallest group that a tap clears.

    /// `.` a random item, `0` to `7` an item of that colour, `_` empty, `#` a hole, `I` a random item under ice, `S`
    /// stone.
    match3::grid grid{};
    std::vector<goal> goals{};

    match3::grid ice{}; ///< In these three, a digit is that many layers.
    match3::grid stone{};
    match3::grid jelly{};
    std::vector<blocker_grid> blockers{};
    match3::grid items{};      ///< `-` and `|` lines, `B` a bomb, `*` a colour bomb, `C` a collectible.
    match3::grid generators{}; ///< `G` where items are made.
    match3::grid flow{};       ///< `v`, `^`, `<` or `>`.
    std::vector<portal> portals{};
    std::vector<int> weights{};           ///< One for each colour.
    std::vector<int> spawns{};            ///< Colours to spawn before random ones.
    std::vector<std::string> detectors{}; ///< Your own match detectors, which add to runs of three.
    std::string extra{};                  ///< Your game's own JSON, as text. The engine only keeps it.

    friend bool operator==(const level&, const level&) = default;
};

/// A level from a bare grid, with a row on each line or between slashes. Its cells are checked when it is used.
[[nodiscard]] inline result<level> parse_grid(std::string_view text) {
    const auto opened = detail::open_text(text, "the level");
    if (!opened) return opened.error();
    level parsed;
    for (const std::string_view row : detail::split(*opened, "/\r\n")) parsed.grid.emplace_back(row);
    return parsed;
}

}}} // namespace cellfall::CELLFALL_ABI::match3
