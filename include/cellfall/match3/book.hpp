// A rule book: a game's own special items, combos and blockers, as data. docs/match3-books.md describes each member.
#pragma once

#include <cellfall/core/point.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// A character for each cell, top row first.
using grid = std::vector<std::string>;

/// A list of grids, such as `{{"XX", "XX"}, {"XXXX"}}`. Rows in only one pair of braces are one picture.
struct picture_list : std::vector<grid> {
    picture_list() = default;
    picture_list(std::initializer_list<grid> pictures) : vector(pictures) {}
    picture_list(std::vector<grid> pictures) : vector(std::move(pictures)) {}

    template <std::convertible_to<std::string>... Rows>
    picture_list(const char* top, const Rows&... others) : vector(1, grid{std::string(top), std::string(others)...}) {}
};

inline constexpr int no_color = -1;

enum class step_color : std::uint8_t { own, partner, commonest };

/// One step of an effect. Set exactly one of `rows`, `columns`, `area`, `color`, `board`, `seek`, `again` and `custom`.
struct effect_step {
    std::optional<int> rows{};         ///< Strikes so many whole rows, an odd number.
    std::optional<int> columns{};      ///< Strikes so many whole columns, an odd number.
    grid area{};                       ///< Strikes the `X`s of a picture with odd sides.
    std::optional<step_color> color{}; ///< Strikes every item of that colour.
    bool beside = false;               ///< With `color`: it also hits as a match beside.
    std::vector<std::string> into{};   ///< With `color`: the specials that its items become, in turn, or `partner`.
    bool board = false;                ///< Strikes every cell.
    std::optional<int> seek{};         ///< Strikes so many cells, which it chooses to help the goals.
    std::vector<effect_step> then{};   ///< With `seek`: centred on each cell that it finds.
    std::vector<effect_step> again{};  ///< The item stays, armed, and does these steps in the next wave.
    std::string custom{};              ///< The name of one of `extensions::effects`.

    friend bool operator==(const effect_step&, const effect_step&) = default;
};

enum class made_when : std::uint8_t { always, tall, wide, random };

/// How a player may set a special item off in swap mode.
struct fired_by {
    bool tap = false;
    bool swap = false;

    friend constexpr bool operator==(fired_by, fired_by) = default;
};

/// One kind of special item.
struct special_traits {
    std::string name;
    char letter = 0;                    ///< In a level's `items`. 0 is none.
    picture_list made_by{};             ///< Pictures of `X` and `.`, in any rotation or mirror.
    std::optional<int> group{};         ///< In tap mode, the smallest group that makes it.
    made_when when = made_when::always; ///< Whether the match must be tall or wide to make it.
    bool colored = true;                ///< Whether it has a colour.
    std::optional<bool> matches{};      ///< By default, as `colored`.
    fired_by fires_on{};                ///< How the player may set it off in swap mode.
    std::vector<effect_step> effect{};  ///< What it does when it fires, centred on its cell.
    std::optional<int> timer{};         ///< The moves after which it loses the game, unless it is cleared.
    int points = 0;                     ///< For firing it.

    friend bool operator==(const special_traits&, const special_traits&) = default;
};

/// What any special of `own` does with any of `partner`. JSON has the two lists in `of`.
struct special_combo {
    std::vector<std::string> own;
    std::vector<std::string> partner;
    std::vector<effect_step> effect{}; ///< In place of both their effects.

    friend bool operator==(const special_combo&, const special_combo&) = default;
};

enum class blocker_place : std::uint8_t {
    under,    ///< It does not affect the item.
    over,     ///< It pins the item, which can still be matched and goes with the last layer.
    in_place, ///< The cell holds no item.
};

/// What takes a layer off a blocker.
struct hit_by {
    bool match = false;        ///< A match, or a tapped group, on its cell.
    bool match_beside = false; ///< One orthogonally beside it.
    bool blast = false;        ///< A special item's or a booster's blast on its cell.
    bool clear = false;        ///< Its cell's item being cleared.
    bool exit = false;         ///< Resting on an exit. That takes all its layers.

    friend constexpr bool operator==(hit_by, hit_by) = default;
};

/// One kind of blocker.
struct blocker_traits {
    std::string name; ///< Also the `type` of a goal to remove it.
    blocker_place place = blocker_place::in_place;
    bool falls = false; ///< Only one that lies in place of the item can fall.
    match3::hit_by hit_by{};
    std::optional<int> color{}; ///< Only a match of this colour hits it.
    bool swaps = false;         ///< One that falls may be swapped with an item that then matches.
    point size{1, 1};           ///< Its cells across and down.
    bool stops_lines = false;   ///< A blast along a row or a column goes no further than this.
    bool spreads = false;       ///< After a move that hits none of its kind, it takes the cell of an item beside it.
    bool endless = false;       ///< It never goes, and each hit counts for its goal.
    std::string leaves{};       ///< The name of a special or a blocker.
    std::vector<effect_step> effect{}; ///< What it does when its last layer goes.

    friend bool operator==(const blocker_traits&, const blocker_traits&) = default;
};

/// What is left unset is inherited. Failing that, an item is worth 10 and a layer 20.
struct book_points {
    std::optional<int> item{};
    std::optional<int> layer{};

    friend bool operator==(const book_points&, const book_points&) = default;
};

/// A level plays by one. Its entries replace those of the same name in the book that it extends.
struct rule_book {
    std::string extends{}; ///< One of `book_names`, or else the path from which `base` was read.
    std::vector<special_traits> specials{};
    std::vector<special_combo> combos{};
    std::vector<blocker_traits> blockers{};
    book_points points{};

    /// A tap on a special also takes the specials that are joined to it, as a combo.
    std::optional<bool> touch_combos{};
    std::optional<std::string> finale{}; ///< A special's name. An empty one is none.
    std::vector<rule_book> base{};       ///< The one book that this extends, where that is not a built-in one.
    std::string schema{};                ///< JSON's `$schema`, which is for text editors.

    friend bool operator==(const rule_book&, const rule_book&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3
