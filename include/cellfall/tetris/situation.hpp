// A game as its player sees it.
#pragma once

#include <cellfall/tetris/basic_situation.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/guideline.hpp>

#include <bit>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

using situation = basic_situation<guideline>;

/// The queue is the piece in play and the preview, or nothing if the game is over. In a delay, it is the situation
/// that the next piece will find.
template <const rules& Rules, piece_source Source, backend Backend>
[[nodiscard]] basic_situation<Rules, Backend> situation_of(const basic_game<Rules, Source, Backend>& played) {
    auto cells = played.field().cells();
    if (played.phase() == game_phase::clearing) cells.clear_full_rows();
    basic_situation<Rules, Backend> seen{.field = basic_field<Rules, Backend>(cells),
                                         .held = played.held(),
                                         .can_hold = played.can_hold(),
                                         .streak = played.streak(),
                                         .lines = played.lines(),
                                         .incoming_garbage = played.incoming_garbage(),
                                         .settings = played.settings(),
                                         .kicks = played.kicks(),
                                         .bag = played.bag(),
                                         .delayed_garbage = played.incoming_garbage() - played.ready_garbage()};
    const std::uint64_t garbage_rows = played.painted_field().garbage_row_bits();
    seen.garbage_height = std::countr_one(garbage_rows) - count_bits(garbage_rows & played.clearing_rows());
    seen.settings.level += played.level() - seen.settings.level_after(seen.lines); // what pieces have added
    if (played.over()) return seen;
    if (played.phase() == game_phase::falling) seen.queue.push_back(played.current().piece);
    for (const piece next : played.previews()) seen.queue.push_back(next);
    return seen;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
