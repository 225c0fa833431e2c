// Reads a level's grids into the board that it starts from, naming the place of any mistake.
#pragma once

#include <cellfall/match3/detail/level/lookup.hpp>
#include <cellfall/match3/detail/level/mistakes.hpp>
#include <cellfall/match3/level.hpp>

#include <functional>
#include <string>
#include <string_view>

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
                             join(quote_character(row, static_cast<std::size_t>(x)), " is not a cell here: use one of ",
                                  allowed)};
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

/// Whether a cell's item has a colour that the start has yet to choose.
inline bool is_undecided(const board& cells, point at) noexcept {
    const std::optional<item>& here = cells[at].item;
    return here && here->color == no_color && cells.special(here->kind).colored;
}

inline const char* lay_cell(cell& here, char c) noexcept {
    here.hole = c == '#';
    if (c == '.' || c == 'I') here.item = item{no_color};
    if (is_digit(c)) here.item = item{c - '0'};
    return nullptr;
}

CELLFALL_COLD inline const char* lay_blocker(board& cells, point corner, blocker_id which, int layers) noexcept {
    const blocker_traits& traits = cells.traits(which);
    const cell_set footprint = cells.footprint(which, corner);
    for (int i = 0; i < traits.size.x * traits.size.y; ++i) {
        const point at = corner + point{i % traits.size.x, -(i / traits.size.x)};
        if (!cells.in_bounds(at)) return "a blocker of this size, with its top left cell here, goes over the edge";
        cell& here = cells[at];
        if (here.hole) return at == corner ? "the grid has a hole here" : "a blocker of this size would cover a hole";
        if (traits.place != blocker_place::in_place) continue;
        if (here.item && !is_undecided(cells, at))
            return "the grid has an item here, and this blocker takes an item's place";
        here.item.reset();
        for (int other = 0; other < size_of(cells.blockers()); ++other) {
            const bool itself = static_cast<blocker_id>(other) == which && footprint.count() == 1;
            if (here.layers[other] > 0 && entry(cells.blockers(), other).place == blocker_place::in_place && !itself)
                return "a cell holds one item, or one blocker in place of it";
        }
    }
    cells.set_layers(corner, which, layers);
    return nullptr;
}

CELLFALL_COLD inline const char* lay_item(board& cells, point at, char c) noexcept {
    if (c == 'C') return lay_blocker(cells, at, blocker_id::collectible, 1);
    for (int kind = 1; kind < size_of(cells.specials()); ++kind) {
        const special_traits& special = entry(cells.specials(), kind);
        if (to_upper(special.letter) != c) continue;
        std::optional<item>& here = cells[at].item;
        if (!here) return "the grid has no item here to make special";
        here = item{special.colored ? here->color : no_color, static_cast<item_kind>(kind),
                    static_cast<std::uint8_t>(special.timer.value_or(0))};
    }
    return nullptr;
}

/// The letters `I` and `S` of the main grid. A book may have given ice and stone other places, so they are laid as any
/// blocker is.
CELLFALL_COLD inline const char* lay_lettered_blocker(board& cells, point at, char c) noexcept {
    if (c != 'I' && c != 'S') return nullptr;
    return lay_blocker(cells, at, c == 'I' ? blocker_id::ice : blocker_id::stone, 1);
}

/// Fills in a board of the level's size. Random items are left undecided.
CELLFALL_COLD inline result<> read_grids(const level& source, board& cells) {
    constexpr std::string_view main_letters = ".01234567_#IS";
    result<> laid =
        read_cells(cells, "grid", source.grid, main_letters, [&](point at, char c) { return lay_cell(cells[at], c); });
    if (laid)
        laid = read_cells(cells, "grid", source.grid, main_letters,
                          [&](point at, char c) { return lay_lettered_blocker(cells, at, c); });
    const auto lay_all = [&](int number, const grid& rows) {
        if (!laid) return;
        const auto which = static_cast<blocker_id>(number);
        laid = read_cells(cells, cells.traits(which).name, rows, "0123456789._#", [&](point at, char c) {
            return c >= '1' && c <= '9' ? lay_blocker(cells, at, which, c - '0') : nullptr;
        });
    };
    for (int number = 0; const grid* rows : {&source.ice, &source.stone, &source.jelly}) lay_all(number++, *rows);
    for (int number = 4; const blocker_grid& each : source.blockers) lay_all(number++, each.layers);
    std::string letters = ".";
    for (const special_traits& each : cells.specials()) letters.append(each.letter != 0 ? 1 : 0, to_upper(each.letter));
    if (laid)
        laid = read_cells(cells, "items", source.items, letters + "C_#",
                          [&](point at, char c) { return lay_item(cells, at, c); });
    return laid;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
