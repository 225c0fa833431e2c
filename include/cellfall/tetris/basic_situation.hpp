// What a player can see: the input to the bot and the placement solver, and a start for a game.
#pragma once

#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/move_options.hpp>

#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// `situation_of` takes one from a game. For a game of your own, fill it in.
template <const rules& Rules, backend Backend = default_backend>
struct basic_situation {
    basic_field<Rules, Backend> field{};
    std::vector<piece> queue{};  ///< The piece in play, and then those known to follow.
    std::optional<piece> held{}; ///< The piece in the hold.
    bool can_hold = true;        ///< For the piece in play. Whether there is a hold at all is in the settings.
    tetris::streak streak{};
    int lines = 0;            ///< Cleared so far, which sets the level.
    int incoming_garbage = 0; ///< All the rows that wait.
    tetris::settings settings = Rules.settings;
    kick_rules kicks{}; ///< By default, the rules' own.

    // The rest is for the bot and the solver. A game ignores it.
    tetris::movement movement = movement::any; ///< The moves that the bot or the solver may use.
    std::vector<piece> bag{}; ///< What the piece after the queue is drawn from, with no repeats. Empty if unknown.
    int delayed_garbage = 0;  ///< The incoming rows that cannot rise yet after the next lock.
    int garbage_height = 0;   ///< The field's lowest rows that hold garbage.
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
