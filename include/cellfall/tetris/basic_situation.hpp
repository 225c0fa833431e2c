// What a player can see: the input to the bot and the placement solver, and a start for a game.
#pragma once

#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/move_options.hpp>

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
    kick_rules kicks{};
    tetris::movement movement = movement::any; ///< What the bot and the solver may use. A game ignores it.
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
