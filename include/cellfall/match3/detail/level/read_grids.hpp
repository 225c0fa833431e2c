// Reads a level's grids into the board that it starts from, naming the place of any mistake.
#pragma once

#include <cellfall/match3/extensions.hpp>
#include <cellfall/match3/level.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A cell as someone editing the level's text would find it.
CELLFALL_COLD inline std::string place_in(std::string_view key, int height, point at) {
    return join(key, ", row ", height - at.y, ", column ", at.x + 1);
}

/// Calls read(cell, character) for each cell of a grid, in capitals. It returns null, or what is wrong there.
CELLFALL_COLD inline result<> read_cells(const board& size, std::string_view key, const grid& rows,
                                         std::string_view allowed,
                                         const std::function<const char*(point, char)>& read) {
    if (rows.empty()) return {};
    if (std::ssize(rows) != size.height())
        return error{std::string(key), join("has ", rows.size(), rows.size() == 1 ? " row" : " rows",
                                            ", and the grid has ", size.height())};
    for (int y = size.height() - 1; const std::string& untrimmed : rows) {
        const std::string_view row = trim(untrimmed);
        for (int x = 0; const char c : row) {
            if (allowed.find(to_upper(c)) == std::string_view::npos) {
                return error{place_in(key, size.height(), {x, y}),
                             join(quote(c), " is not a cell here: use one of ", allowed)};
            }
            ++x;
        }
        if (std::ssize(row) != size.width()) {
            return error{join(key, ", row ", size.height() - y),
                         join("has ", row.size(), " cells, and the grid's first row has ", size.width())};
        }
        for (int x = 0; const char c : row) {
            if (const char* const flaw = read(point{x, y}, to_upper(c)))
                return error{place_in(key, size.height(), {x, y}), flaw};
            ++x;
        }
        --y;
    }
    return {};
}

/// An item whose colour the start has yet to choose.
inline constexpr item undecided{no_color};
constexpr bool is_undecided(const cell& each) noexcept {
    return each.item && each.item->color == no_color && each.item->kind != item_kind::color_bomb;
}

inline const char* lay_cell(cell& here, char c) noexcept {
    here.hole = c == '#';
    if (c == '.' || c == 'I') here.item = undecided;
    if (is_digit(c)) here.item = item{c - '0'};
    if (c == 'I') here.set_layers(blocker_id::ice, 1);
    if (c == 'S') here.set_layers(blocker_id::stone, 1);
    return nullptr;
}

inline const char* lay_blocker(board& cells, point at, blocker_id which, int layers) noexcept {
    cell& here = cells[at];
    if (here.hole) return "the grid has a hole here";
    if (cells.traits(which).place == blocker_place::in_place) {
        if (here.item && !is_undecided(here))
            return "the grid has an item here, and this blocker takes an item's place";
        here.item.reset();
    }
    here.set_layers(which, layers);
    return is_undecided(here) ? nullptr : flaw_in(cells, at, max_colors);
}

/// The letters of the `items` grid, by `item_kind`.
inline constexpr std::string_view kind_letters = ".-|B*";

inline const char* lay_item(board& cells, point at, char c) noexcept {
    if (c == 'C') return lay_blocker(cells, at, blocker_id::collectible, 1);
    const std::size_t kind = kind_letters.find(c);
    if (kind == 0 || kind == std::string_view::npos) return nullptr;
    std::optional<item>& here = cells[at].item;
    if (!here) return "the grid has no item here to make special";
    here->kind = static_cast<item_kind>(kind);
    if (here->kind == item_kind::color_bomb) here->color = no_color;
    return nullptr;
}

CELLFALL_COLD inline result<> lay_blockers(board& cells, blocker_id which, const grid& rows) {
    return read_cells(cells, cells.traits(which).name, rows, "0123456789._#", [&](point at, char c) {
        return c >= '1' && c <= '9' ? lay_blocker(cells, at, which, c - '0') : nullptr;
    });
}

/// Random items are left undecided. `blockers` are the built-in ones, and then the level's own.
CELLFALL_COLD inline result<board> lay_out(const level& source, const std::vector<blocker>& blockers) {
    if (source.grid.empty() || trim(source.grid[0]).empty())
        return error{"grid", "is missing or empty: a level needs one"};
    const std::size_t width = trim(source.grid[0]).size();
    if (width > max_side || source.grid.size() > max_side) {
        return error{"grid",
                     join("is ", width, " x ", source.grid.size(), ", and the limit is ", max_side, " x ", max_side)};
    }
    std::vector<blocker_traits> traits(blockers.size());
    for (std::size_t i = 0; i < blockers.size(); ++i)
        traits[i] = {blockers[i].name, blockers[i].place, blockers[i].falls, blockers[i].hit_by};
    board cells(static_cast<int>(width), static_cast<int>(source.grid.size()), std::move(traits));

    result<> laid = read_cells(cells, "grid", source.grid, ".01234567_#IS",
                               [&](point at, char c) { return lay_cell(cells[at], c); });
    if (laid) laid = lay_blockers(cells, blocker_id::ice, source.ice);
    if (laid) laid = lay_blockers(cells, blocker_id::stone, source.stone);
    if (laid) laid = lay_blockers(cells, blocker_id::jelly, source.jelly);
    for (std::size_t i = 0; laid && i < source.blockers.size(); ++i)
        laid = lay_blockers(cells, static_cast<blocker_id>(4 + i), source.blockers[i].layers);
    if (laid)
        laid = read_cells(cells, "items", source.items, ".-|B*C_#",
                          [&](point at, char c) { return lay_item(cells, at, c); });
    if (!laid) return laid.error();
    return cells;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
