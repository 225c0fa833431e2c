// Whether a board that comes from outside the engine can be: from an edit, an extension or a saved game.
#pragma once

#include <cellfall/match3/detail/level/compiled_level.hpp>

#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

CELLFALL_COLD inline const char* flaw_in(const compiled_level& level, const item& here) noexcept {
    const auto kind = static_cast<int>(here.kind);
    if (kind >= size_of(level.layout.specials()) || level.layout.special(here.kind).name.empty())
        return "there is no such kind of item";
    if (here.timer > (kind == 0 ? 0 : max_timer)) return "only a special has a timer, of at most 127";
    if (!entry(level.book.specials, kind).colored)
        return here.color == no_color ? nullptr : "this special has no colour";
    return here.color >= 0 && here.color < level.colors ? nullptr : "the level has no such colour";
}

/// Why a cell cannot be as it is, or null if it can.
CELLFALL_COLD inline const char* flaw_in(const compiled_level& level, const board& cells, point at) noexcept {
    const cell& here = cells[at];
    if (here.hole != level.layout[at].hole) return "holes cannot change";
    if (here.hole) return here == cell{.hole = true} ? nullptr : "a hole can hold nothing";
    int occupants = here.item ? 1 : 0;
    for (int i = 0; i < max_blockers; ++i) {
        if (here.layers[i] == 0) continue;
        if (i >= level.blockers.size()) return "the level has no such blocker";
        if (here.layers[i] > max_layers) return "a blocker has at most 9 layers";
        if (level.blockers[i].place == blocker_place::in_place) ++occupants;
    }
    if (occupants > 1) return "a cell holds one item, or one blocker in place of it";
    if (level.belt_cells.test(at) && !cells.is_open(at)) return "a fixed blocker would stop the belt here";
    return here.item ? flaw_in(level, *here.item) : nullptr;
}

/// A cell at which the large blockers of a kind are not whole, if there is one.
CELLFALL_COLD inline std::optional<point> broken_footprint(const board& cells, blocker_id which) {
    const point size = cells.traits(which).size;
    cell_set covered;
    for (const point corner : cells.corners(which)) {
        int whole = 0;
        for (const point at : cells.footprint(which, corner)) {
            if (cells.in_bounds(at) && !covered.test(at) &&
                cells[at].layers_of(which) == cells[corner].layers_of(which))
                ++whole;
            covered.set(at);
        }
        if (whole != size.x * size.y) return corner;
    }
    return std::nullopt;
}

/// Only the engine arms an item, so one that is armed must be as it was `before`.
CELLFALL_COLD inline result<> check_board(const compiled_level& level, const board& changed, const board& before) {
    const board& layout = level.layout;
    if (changed.width() != layout.width() || changed.height() != layout.height() ||
        changed.blockers() != layout.blockers())
        return error{"the board", "is not of this level"};
    for (const point at : layout.area()) {
        const std::optional<item>& here = changed[at].item;
        const char* const flaw = here && here->armed && here != before[at].item ? "only an effect arms an item"
                                                                                : flaw_in(level, changed, at);
        if (flaw != nullptr) return error{join("cell ", at), flaw};
    }
    for (int i = 0; i < level.blockers.size(); ++i) {
        if ((level.blockers_that.large >> i & 1) == 0) continue;
        if (const auto broken = broken_footprint(changed, static_cast<blocker_id>(i)))
            return error{join("cell ", *broken), "a large blocker needs the same layers in all its cells"};
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
