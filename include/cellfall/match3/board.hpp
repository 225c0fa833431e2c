// The board as plain data: what renderers, extensions and saved games see.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/bitboard_text.hpp>
#include <cellfall/core/detail/heap_list.hpp>
#include <cellfall/match3/book.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

inline constexpr int max_side = 32;
inline constexpr int max_colors = 8;
inline constexpr int max_layers = 9;

/// Any cells of a board, with all of a bitboard's operations.
using cell_set = bitboard<max_side, max_side, scalar>;

/// The specials of these names have these values in every book, and under `standard` do what is said here. A new
/// special goes in a `rule_book`, and a board's `find_special` gives its value.
enum class item_kind : std::uint8_t {
    plain,
    row,        ///< A line that clears its row.
    column,     ///< A line that clears its column.
    bomb,       ///< Clears the 3 x 3 around it.
    color_bomb, ///< Has no colour, and clears one.
};

/// One of the things that the player matches.
struct item {
    int color = 0;                     ///< From 0, or `no_color`.
    item_kind kind = item_kind::plain; ///< Which special it is, if any.
    std::uint8_t timer = 0;            ///< The moves that a special has left. 0 if it has no timer, or has run out.
    bool armed = false;                ///< It has fired, and fires again in the next wave.

    friend constexpr bool operator==(item, item) = default;
};

/// A blocker's number in its level. For one of the level's own, ask a board's `find_blocker`.
enum class blocker_id : std::uint8_t { ice, stone, jelly, collectible };
inline constexpr int max_blockers = 20;

/// All that is in one cell.
struct cell {
    bool hole = false; ///< The cell is no part of the board.
    std::optional<match3::item> item{};
    fixed_array<std::uint8_t, max_blockers> layers{}; ///< By blocker number.

    /// 0 if that blocker is not here.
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
    blocker_id blocker{}; ///< If there is no item, the blocker and its layers.
    int layers = 0;

    friend constexpr bool operator==(const token&, const token&) = default;
};

namespace detail {

using namespace cellfall::detail;

struct board_access;

/// What a board's numbers stand for. All the boards of a level share one.
struct legend {
    std::vector<blocker_traits> blockers{};
    std::vector<special_traits> specials{};
};

} // namespace detail

/// A game's cells, to read or to change. `game::board` makes one.
class board {
public:
    board() : board(0, 0, {}) {}
    board(int width, int height, std::vector<blocker_traits> blockers, std::vector<special_traits> specials = {})
        : width_(width), height_(height), legend_(new detail::legend{std::move(blockers), std::move(specials)}) {
        cells_.resize(static_cast<std::size_t>(width * height));
    }

    [[nodiscard]] int width() const noexcept { return width_; }
    [[nodiscard]] int height() const noexcept { return height_; }
    [[nodiscard]] bool in_bounds(point at) const noexcept {
        return at.x >= 0 && at.x < width_ && at.y >= 0 && at.y < height_;
    }
    [[nodiscard]] const cell& operator[](point at) const& noexcept { return cells_[index_of(at)]; }
    [[nodiscard]] cell& operator[](point at) & noexcept {
        colors_.forget();
        return cells_[index_of(at)];
    }
    /// A temporary, such as a game's `board()`, gives its parts by value, so that they do not dangle.
    [[nodiscard]] cell operator[](point at) const&& noexcept { return cells_[index_of(at)]; }

    /// Every cell inside the board's rectangle, holes too.
    [[nodiscard]] CELLFALL_NOINLINE cell_set area() const noexcept { return cell_set::rectangle({}, width_, height_); }

    /// The cells that pass a test.
    template <std::predicate<const cell&> Test>
    [[nodiscard]] cell_set where(Test test) const {
        cell_set found;
        for (const point at : area()) found.set(at, test((*this)[at]));
        return found;
    }

    /// On the board that a detector, a goal or an effect is given, this is a mask that the engine already has.
    [[nodiscard]] cell_set with_color(int color) const {
        if (colors_.masks != nullptr && color >= 0 && color < max_colors) return colors_.masks[color];
        return where([color](const cell& each) { return each.item && each.item->color == color; });
    }

    /// The cells that have a layer of it.
    [[nodiscard]] CELLFALL_NOINLINE cell_set with_blocker(blocker_id blocker) const {
        return where([blocker](const cell& each) { return each.layers_of(blocker) > 0; });
    }

    /// The level's blockers, by number.
    [[nodiscard]] const std::vector<blocker_traits>& blockers() const& noexcept { return legend_->blockers; }
    [[nodiscard]] std::vector<blocker_traits> blockers() const&& { return blockers(); }
    [[nodiscard]] blocker_traits traits(blocker_id blocker) const&& { return traits(blocker); }
    [[nodiscard]] const blocker_traits& traits(blocker_id blocker) const& noexcept {
        return blockers()[static_cast<std::size_t>(blocker)];
    }

    /// The book's specials, by `item_kind`. The first is `plain`, and a kind that the book lacks has no name.
    [[nodiscard]] const std::vector<special_traits>& specials() const& noexcept { return legend_->specials; }
    [[nodiscard]] std::vector<special_traits> specials() const&& { return specials(); }
    [[nodiscard]] special_traits special(item_kind kind) const&& { return special(kind); }
    [[nodiscard]] const special_traits& special(item_kind kind) const& noexcept {
        return specials()[static_cast<std::size_t>(kind)];
    }

    [[nodiscard]] std::optional<blocker_id> find_blocker(std::string_view name) const noexcept {
        return find<blocker_id>(blockers(), name);
    }
    [[nodiscard]] std::optional<item_kind> find_special(std::string_view name) const noexcept {
        return find<item_kind>(specials(), name);
    }

    /// The cells of a blocker whose top left cell is `corner`: just that one, unless it has a `size`.
    [[nodiscard]] CELLFALL_NOINLINE cell_set footprint(blocker_id blocker, point corner) const noexcept {
        const point size = traits(blocker).size;
        return cell_set::rectangle({corner.x, corner.y - size.y + 1}, size.x, size.y);
    }

    /// The top left cell of each blocker of this kind.
    [[nodiscard]] CELLFALL_NOINLINE cell_set corners(blocker_id blocker) const {
        cell_set found;
        for (cell_set rest = with_blocker(blocker); rest.any();) {
            const point corner = (rest & cell_set::row(rest.used_height() - 1)).first();
            found.set(corner);
            rest &= ~footprint(blocker, corner);
        }
        return found;
    }

    /// Whether things can move into and out of a cell: it is on the board, no hole, and no fixed blocker closes it.
    [[nodiscard]] bool is_open(point at) const noexcept {
        if (!in_bounds(at) || (*this)[at].hole) return false;
        for (int i = 0; const blocker_traits& each : blockers()) {
            if ((*this)[at].layers[i++] > 0 && each.place != blocker_place::under && !each.falls) return false;
        }
        return true;
    }

    /// Open, with nothing in it.
    [[nodiscard]] bool is_empty(point at) const noexcept { return is_open(at) && !token_at(at); }

    [[nodiscard]] std::optional<token> token_at(point at) const noexcept {
        const cell& here = (*this)[at];
        if (here.item) return token{here.item};
        for (int i = 0; const blocker_traits& each : blockers()) {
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

    /// Gives a blocker so many layers, in all of its `footprint`.
    CELLFALL_NOINLINE void set_layers(point corner, blocker_id blocker, int count) noexcept {
        for (const point at : footprint(blocker, corner)) (*this)[at].set_layers(blocker, count);
    }

    friend bool operator==(const board& a, const board& b) {
        return a.width_ == b.width_ && a.height_ == b.height_ && a.cells_ == b.cells_ &&
               (a.legend_ == b.legend_ || a.blockers() == b.blockers());
    }

private:
    friend detail::board_access;

    /// The engine's masks, on loan while it calls an extension. A copy of the board does not take them along.
    struct lent_masks {
        const cell_set* masks = nullptr;

        lent_masks() = default;
        lent_masks(const lent_masks& /*unused*/) noexcept {}
        lent_masks& operator=(const lent_masks& /*unused*/) noexcept { // NOLINT(bugprone-unhandled-self-assignment)
            forget();
            return *this;
        }
        ~lent_masks() = default;

        void forget() noexcept {
            if (masks != nullptr) masks = nullptr; // threads may share a board that has none
        }
    };

    template <std::regular Number, std::regular Traits>
    static std::optional<Number> find(const std::vector<Traits>& all, std::string_view name) noexcept {
        for (std::size_t i = 0; i < all.size() && !name.empty(); ++i) {
            if (detail::same_letters(all[i].name, name)) return static_cast<Number>(i);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::size_t index_of(point at) const noexcept {
        CELLFALL_ASSERT(in_bounds(at), "the cell is outside the board");
        return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(at.x);
    }

    int width_ = 0;
    int height_ = 0;
    detail::heap_list<cell> cells_;
    std::shared_ptr<const detail::legend> legend_;
    lent_masks colors_;
};

/// The rows, top first: a digit for an item's colour, `*` for an item with none, `_` for an empty cell, `#` for a hole,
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

}}} // namespace cellfall::CELLFALL_ABI::match3
