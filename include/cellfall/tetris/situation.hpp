// What a player can see: the input to the bot and the placement solver.
#pragma once

#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/guideline.hpp>

#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

template <const rules& Rules, backend Backend = default_backend>
struct basic_situation {
    basic_field<Rules, Backend> field{};
    std::vector<piece> queue{}; ///< The piece in play, and then those known to follow.
    std::optional<piece> held{};
    bool can_hold = true; ///< For the piece in play. Whether there is a hold at all is in the settings.
    tetris::streak streak{};
    int lines = 0; ///< Cleared so far, which sets the level.
    int incoming_garbage = 0;
    tetris::settings settings = Rules.settings;
};

using situation = basic_situation<guideline>;

/// The queue is the piece in play and the preview, or nothing if the game is over.
template <const rules& Rules, piece_source Source, backend Backend>
[[nodiscard]] basic_situation<Rules, Backend> situation_of(const basic_game<Rules, Source, Backend>& played) {
    basic_situation<Rules, Backend> seen{played.field(),
                                         {},
                                         played.held(),
                                         played.can_hold(),
                                         played.streak(),
                                         played.lines(),
                                         played.incoming_garbage(),
                                         played.settings()};
    if (played.over()) return seen;
    seen.queue.push_back(played.current().piece);
    for (const piece next : played.previews()) seen.queue.push_back(next);
    return seen;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
