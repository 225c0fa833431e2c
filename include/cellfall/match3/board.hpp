// The board as plain data: what renderers, extensions and saved games see.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/bitboard_text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

inline constexpr int max_side = 32;
inline constexpr int max_colors = 8;
inline constexpr int max_layers = 9;
inline constexpr int no_color = -1;

/// Any cells of a board, with all of a bitboard's operations.
using cell_set = bitboard<max_side, max_side, scalar>;

enum class item_kind : std::uint8_t {
    plain,
    row,        ///< A line that clears its row.
    column,     ///< A line that clears its column.
    bomb,       ///< Clears the 3 x 3 around it.
    color_bomb, ///< Has no colour, and clears one.
};

struct item {
    int color = 0;
    item_kind kind = item_kind::plain;

    friend constexpr bool operator==(item, item) = default;
};

/// A blocker's number in its level. For one of the level's own, ask a board's `find_blocker`.
enum class blocker_id : std::uint8_t { ice, stone, jelly, collectible };
inline constexpr int max_blockers = 10;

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
    bool exit = false;         ///< Resting on the lowest cell of its column. That takes all its layers.

    friend constexpr bool operator==(hit_by, hit_by) = default;
};

struct blocker_traits {
    std::string name;
    blocker_place place = blocker_place::in_place;
    bool falls = false; ///< Only one that lies in place of the item can fall.
    match3::hit_by hit_by{};

    friend bool operator==(const blocker_traits&, const blocker_traits&) = default;
};

struct cell {
    bool hole = false;
    std::optional<match3::item> item{};
    fixed_array<std::uint8_t, max_blockers> layers{}; ///< By blocker number.

    [[nodiscard]] constexpr int layers_of(blocker_id blocker) const noexcept {
        return layers[static_cast<int>(blocker)];
    }
    constexpr void set_layers(blocker_id blocker, int count) noexcept {
        layers[static_cast<int>(blocker)] = static_cast<std::uint8_t>(count);
    }

    friend constexpr bool operator==(const cell&, const cell&) = default;
};

/// Whatever can move: an item, or else a blocker that falls.
struct token {
    std::optional<match3::item> item{};
    blocker_id blocker{};
    int layers = 0;

    friend constexpr bool operator==(const token&, const token&) = default;
};

class board {
public:
    board() = default;
    board(int width, int height, std::vector<blocker_traits> blockers)
        : width_(width), height_(height), cells_(static_cast<std::size_t>(width * height)),
          blockers_(std::move(blockers)) {}

    [[nodiscard]] int width() const noexcept { return width_; }
    [[nodiscard]] int height() const noexcept { return height_; }
    [[nodiscard]] bool in_bounds(point at) const noexcept {
        return at.x >= 0 && at.x < width_ && at.y >= 0 && at.y < height_;
    }
    [[nodiscard]] const cell& operator[](point at) const& noexcept { return cells_[index_of(at)]; }
    [[nodiscard]] cell& operator[](point at) & noexcept { return cells_[index_of(at)]; }
    /// A temporary, such as a game's `board()`, gives its parts by value, so that they do not dangle.
    [[nodiscard]] cell operator[](point at) const&& noexcept { return cells_[index_of(at)]; }

    /// Every cell inside the board's rectangle, holes too.
    [[nodiscard]] cell_set area() const noexcept { return cell_set::rectangle({}, width_, height_); }

    template <std::predicate<const cell&> Test>
    [[nodiscard]] cell_set where(Test test) const {
        cell_set found;
        for (const point at : area()) found.set(at, test((*this)[at]));
        return found;
    }

    [[nodiscard]] cell_set with_color(int color) const {
        return where([color](const cell& each) { return each.item && each.item->color == color; });
    }

    [[nodiscard]] cell_set with_blocker(blocker_id blocker) const {
        return where([blocker](const cell& each) { return each.layers_of(blocker) > 0; });
    }

    /// The level's blockers, by number.
    [[nodiscard]] const std::vector<blocker_traits>& blockers() const& noexcept { return blockers_; }
    [[nodiscard]] std::vector<blocker_traits> blockers() const&& { return blockers_; }
    [[nodiscard]] blocker_traits traits(blocker_id blocker) const&& { return traits(blocker); }
    [[nodiscard]] const blocker_traits& traits(blocker_id blocker) const& noexcept {
        return blockers_[static_cast<std::size_t>(blocker)];
    }

    [[nodiscard]] std::optional<blocker_id> find_blocker(std::string_view name) const noexcept {
        for (std::size_t i = 0; i < blockers_.size(); ++i) {
            if (cellfall::detail::same_letters(blockers_[i].name, name)) return static_cast<blocker_id>(i);
        }
        return std::nullopt;
    }

    /// Whether things can move into and out of a cell: it is on the board, no hole, and no fixed blocker closes it.
    [[nodiscard]] bool is_open(point at) const noexcept {
        if (!in_bounds(at) || (*this)[at].hole) return false;
        for (int i = 0; const blocker_traits& each : blockers_) {
            if ((*this)[at].layers[i++] > 0 && each.place != blocker_place::under && !each.falls) return false;
        }
        return true;
    }

    /// Open, with nothing in it.
    [[nodiscard]] bool is_empty(point at) const noexcept { return is_open(at) && !token_at(at); }

    [[nodiscard]] std::optional<token> token_at(point at) const noexcept {
        const cell& here = (*this)[at];
        if (here.item) return token{here.item};
        for (int i = 0; const blocker_traits& each : blockers_) {
            if (each.falls && here.layers[i] > 0)
                return token{std::nullopt, static_cast<blocker_id>(i), here.layers[i]};
            ++i;
        }
        return std::nullopt;
    }

    /// Takes a cell's token off the board.
    std::optional<token> lift(point at) noexcept {
        const auto lifted = token_at(at);
        (*this)[at].item.reset();
        if (lifted && !lifted->item) (*this)[at].set_layers(lifted->blocker, 0);
        return lifted;
    }

    void put(point at, const token& what) noexcept {
        (*this)[at].item = what.item;
        if (!what.item) (*this)[at].set_layers(what.blocker, what.layers);
    }

    friend bool operator==(const board&, const board&) = default;

private:
    [[nodiscard]] std::size_t index_of(point at) const noexcept {
        CELLFALL_ASSERT(in_bounds(at), "the cell is outside the board");
        return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(at.x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<cell> cells_;
    std::vector<blocker_traits> blockers_;
};

/// The rows, top first: a digit for an item's colour, `*` for a colour bomb, `_` for an empty cell, `#` for a hole,
/// `S` for stone, `C` for a collectible, and `B` for any other blocker in place of an item. It is a picture to
/// look at, not a level's grid: it leaves out special items, ice and jelly.
[[nodiscard]] inline std::string to_text(const board& cells, char separator = '\n') {
    return cellfall::detail::write_grid(cells.width(), cells.height(), separator, [&](point at) {
        const cell& here = cells[at];
        if (here.hole) return '#';
        if (here.item) return here.item->color == no_color ? '*' : static_cast<char>('0' + here.item->color);
        if (here.layers_of(blocker_id::stone) > 0) return 'S';
        if (here.layers_of(blocker_id::collectible) > 0) return 'C';
        for (int i = 0; const blocker_traits& each : cells.blockers()) {
            if (here.layers[i++] > 0 && each.place == blocker_place::in_place) return 'B';
        }
        return '_';
    });
}

namespace detail {

using namespace cellfall::detail;

/// Why a cell cannot be as it is, or null if it can.
inline const char* flaw_in(const board& cells, point at, int colors) noexcept {
    const cell& here = cells[at];
    if (here.hole) return here == cell{.hole = true} ? nullptr : "a hole can hold nothing";
    int occupants = here.item ? 1 : 0;
    for (int i = 0; i < max_blockers; ++i) {
        if (here.layers[i] == 0) continue;
        if (i >= std::ssize(cells.blockers())) return "the level has no such blocker";
        if (here.layers[i] > max_layers) return "a blocker has at most 9 layers";
        if (cells.traits(static_cast<blocker_id>(i)).place == blocker_place::in_place) ++occupants;
    }
    if (occupants > 1) return "a cell holds one item, or one blocker in place of it";
    if (!here.item) return nullptr;
    if (here.item->kind > item_kind::color_bomb) return "there is no such kind of item";
    if (here.item->kind == item_kind::color_bomb)
        return here.item->color == no_color ? nullptr : "a colour bomb has no colour";
    return here.item->color >= 0 && here.item->color < colors ? nullptr : "the level has no such colour";
}

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::match3
