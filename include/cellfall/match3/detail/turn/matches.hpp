// Finds the matches on a board: runs, a book's other shapes, and what the level's own detectors find.
#pragma once

#include <cellfall/match3/detail/state/plain.hpp>
#include <cellfall/match3/detail/turn/groups.hpp>

#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Of runs that all go one way, the cells of those that have an item which has not stayed put since it last matched.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid unspent(const Grid& vertical, const Grid& horizontal, const Grid& spent) noexcept {
    return links<Grid>{vertical, horizontal}.around(~spent);
}

template <any_bitboard Grid>
CELLFALL_INLINE links<Grid> find_runs(const color_map<Grid>& map, const Grid& spent) noexcept {
    const auto [vertical, horizontal] = map.same_color().runs();
    if (spent.none()) return {vertical, horizontal};
    return {vertical & unspent(Grid(vertical), Grid(), spent), horizontal & unspent(Grid(), Grid(horizontal), spent)};
}

/// The cells of the shapes that are matches by themselves, of those that touch some cells and are not all spent.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid find_shapes(const matching_shapes& loose, const color_map<Grid>& map, const Grid& spent,
                                   const Grid* touching = nullptr) noexcept {
    Grid cells;
    for (const shape& each : loose.shapes) {
        Grid places = places_matching(each, map);
        if (places.none()) continue;
        if (spent.any()) places &= ~places_within(each, spent);
        if (touching != nullptr) places &= stamped(each, *touching, -1);
        cells |= stamped(each, places);
    }
    return cells;
}

/// What the level's detectors find. One that names a special which the book lacks spoils the call that asked it.
CELLFALL_NOINLINE inline std::vector<detected_match> detect(const compiled_level& level, counters& counters,
                                                            const board& cells) {
    std::vector<detected_match> all;
    for (const int detector : level.detectors) {
        for (detected_match found : entry(level.known.detectors, detector).find(cells)) {
            const bool known =
                static_cast<int>(found.makes) < size_of(cells.specials()) && !cells.special(found.makes).name.empty();
            if (!known) found.makes = item_kind::plain;
            counters.bad_detector = counters.bad_detector || !known;
            all.push_back(found);
        }
    }
    return all;
}

/// The cells of every match that is not a run.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid other_matches(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    const Grid shapes = find_shapes(level.book.loose, colors_of(context.position), Grid());
    if (level.detectors.empty()) return shapes;
    cell_set cells;
    for (const detected_match& found : detect(level, context.counters, board_on_loan(context).cells()))
        cells |= found.cells;
    return shapes | level.frame.template to_frame<Grid>(cells);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
