// A level: a plain struct that a game can fill from any source. docs/level-format.md describes each member.
#pragma once

#include <cellfall/match3/board.hpp>
#include <cellfall/match3/detail/level/grid_text.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

enum class mode : std::uint8_t { swap, tap };
enum class gravity : std::uint8_t { down, up, left, right };
enum class scoring : std::uint8_t { standard, samegame };

inline constexpr int max_goals = 8;

/// Something that the player must do to win.
struct goal {
    /// `color`, `score`, `collect`, `run`, `special`, a blocker's name, or the name of a goal of your own.
    std::string type;
    int count = 0;      ///< How many. For a blocker, 0 means all of it. For a `run` or a goal of your own, it means 1.
    int color = 0;      ///< For `color`.
    int length = 0;     ///< For `run`.
    std::string name{}; ///< For `special`.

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

/// Nothing swaps, falls or slides between these neighbouring cells.
struct cell_wall {
    point one;
    point other;

    friend constexpr bool operator==(cell_wall, cell_wall) = default;
};

/// A special, or a falling blocker, that comes in place of a new item.
struct source_drop {
    std::string what;
    int every = 1;                ///< So many moves after its last.
    std::optional<int> at_most{}; ///< On the board at once.
    std::optional<int> total{};
    std::optional<int> timer{}; ///< For a special, in place of its own.

    friend bool operator==(const source_drop&, const source_drop&) = default;
};

/// What enters at the cells that have this letter in the `generators` grid.
struct item_source {
    char letter = 'A';
    std::vector<int> weights{}; ///< By default, the level's.
    std::vector<source_drop> drops{};

    friend bool operator==(const item_source&, const item_source&) = default;
};

/// Only `grid` is required. Every grid has a row for each string, top first.
struct level {
    std::string name{};
    match3::mode mode = mode::swap; ///< Whether the player swaps neighbours or taps groups.
    std::optional<int> colors{};    ///< 2 to 8. By default 5, or as many as the grid uses.
    std::string fill = "fall";      ///< One of `fill_names`, or the name of your own strategy.
    match3::gravity gravity = gravity::down;
    std::optional<int> moves{}; ///< The move limit, if there is one.
    bool specials = false;      ///< Whether large matches make special items. Set it for a book's specials too.
    match3::scoring scoring = scoring::standard;
    int min_group = 2; ///< The smallest group that a tap clears.

    /// `.` a random item, `0` to `7` an item of that colour, `_` empty, `#` a hole, `I` a random item under ice, `S`
    /// stone.
    match3::grid grid{};
    std::vector<goal> goals{}; ///< With none, the level is played for its score.

    match3::grid ice{}; ///< In these three, a digit is that many layers.
    match3::grid stone{};
    match3::grid jelly{};
    std::vector<blocker_grid> blockers{}; ///< A grid of layers for each blocker of its book or its extensions.
    match3::grid items{};                 ///< A special's letter, or `C` for a collectible.
    match3::grid generators{};            ///< `G`, or a source's letter, where items are made.
    match3::grid flow{};                  ///< `v`, `^`, `<` or `>`.
    std::vector<portal> portals{};
    std::vector<int> weights{};           ///< One for each colour.
    std::vector<int> spawns{};            ///< Colours to spawn before random ones.
    std::vector<std::string> detectors{}; ///< Your own match detectors, which add to runs of three.
    std::string extra{};                  ///< Your game's own JSON, as text. The engine only keeps it.

    std::optional<rule_book> rules{}; ///< By default, `standard`.
    std::vector<cell_wall> walls{};
    std::vector<std::vector<point>> belts{}; ///< After each move, what is on a belt's cell goes to its next one.
    match3::grid exits{};                    ///< `E` where collectibles leave.
    std::vector<item_source> sources{};      ///< What enters at the cells that `generators` marks with their letters.
    int luck = 0;                            ///< -100 to 100.
    std::vector<std::int64_t> stars{};       ///< Rising scores.
    std::optional<std::string> finale{};     ///< In place of the book's. An empty one is none.
    std::string schema{};                    ///< JSON's `$schema`, which is for text editors. The engine only keeps it.

    friend bool operator==(const level&, const level&) = default;
};

/// A level from a bare grid, with a row on each line or between slashes, as typed or as a spreadsheet saves it.
/// Its cells are checked when it is used.
[[nodiscard]] inline result<level> parse_grid(std::string_view text) {
    const auto opened = detail::open_text(text, "the level");
    if (!opened) return opened.error();
    level parsed;
    if (const result<> read = detail::read_grid_text(*opened, parsed.grid); !read) return read.error();
    return parsed;
}

}}} // namespace cellfall::CELLFALL_ABI::match3
