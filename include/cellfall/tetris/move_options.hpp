// How a piece may get to where it locks.
#pragma once

#include <cellfall/tetris/kick_rules.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class movement : std::uint8_t {
    any,             ///< Left, right, one step down and turns, in any order: so tucks and kicks too.
    hard_drop,       ///< Left, right and turns, and then one drop.
    instant_gravity, ///< 20G: it drops to rest at the spawn, and after each shift or turn.
};

struct move_options {
    tetris::movement movement = movement::any;
    const kick_rules* kicks = nullptr; ///< In place of the rules' own.
    bool higher_spawn = false;         ///< If the spawn is blocked, the piece starts one row higher.
};

/// The moves of a game with these settings and kicks, which must outlive the options.
[[nodiscard]] inline move_options move_options_of(const settings& chosen, const kick_rules& kicks,
                                                  movement allowed = movement::any) noexcept {
    return {allowed, &kicks, chosen.blocked_spawn == blocked_spawn::one_higher};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
