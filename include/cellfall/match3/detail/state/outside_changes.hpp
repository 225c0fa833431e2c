// Takes a board that an edit or an extension has changed.
#pragma once

#include <cellfall/match3/detail/level/valid_board.hpp>
#include <cellfall/match3/detail/state/goals.hpp>
#include <cellfall/match3/detail/state/plain.hpp>

#include <functional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The board must have passed `check_board`. What it leaves empty is still to be filled.
template <any_bitboard Grid>
CELLFALL_COLD void accept(const turn_context<Grid>& context, const board& changed) {
    if (context.watcher != nullptr) context.watcher->on_edit(changed);
    load(context, changed);
    count_standing(context);
}

/// Calls a blocker's `on_hit` if it has cells to tell of, or else its `at_turn_end`. Returns whether that made a valid
/// change to the board.
CELLFALL_COLD inline bool ask_blocker(const compiled_level& level, counters& counters, observer* watcher, int number,
                                      const cell_set* hit, board& cells) {
    const blocker& own = entry(level.known.blockers, level.blockers[number].extension);
    extension_context tools = extension_access::context(level, counters, watcher, level.blockers[number].memory);
    const board before = cells;
    if (hit != nullptr) {
        wave_hit told{cells, static_cast<blocker_id>(number), *hit};
        own.on_hit(told, tools);
    } else {
        turn_end told{cells, static_cast<blocker_id>(number), counters.hits[number]};
        own.at_turn_end(told, tools);
    }
    if (cells == before) return false;
    const bool valid = check_board(level, cells, before).has_value();
    CELLFALL_ASSERT(
        valid,
        "a blocker's at_turn_end or on_hit left an invalid cell: one in place of an item must also reset the item, "
        "a hole holds nothing, and layers go up to 9");
    return valid;
}

template <any_bitboard Grid>
CELLFALL_COLD bool let_blocker_act(const turn_context<Grid>& context, int number, const Grid* hit = nullptr) {
    board cells = to_board(context.level, context.position);
    const cell_set where = hit != nullptr ? context.on_screen(*hit) : cell_set();
    if (!ask_blocker(context.level, context.counters, context.watcher, number, hit != nullptr ? &where : nullptr,
                     cells))
        return false;
    accept(context, cells);
    return true;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
