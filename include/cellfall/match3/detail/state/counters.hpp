// All of a game's changing state but its board.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/match3/move.hpp>
#include <cellfall/match3/outcome.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The part of a turn whose cascade is being played.
enum class phase : std::uint8_t {
    resting,
    cascading,  ///< The move's own.
    winding_up, ///< Blockers have spread and acted.
    conveying,  ///< The belts have moved. This comes before `winding_up`.
    finale,
    boosting, ///< A booster's or an edit's, which ends within its call.
};

struct counters {
    random_generator random{};
    std::int64_t score = 0;
    int moves_made = 0;
    int extra_moves = 0;
    int spawns_used = 0;
    int luck = 0;
    int fill = 0; // a built-in strategy's place in `fill_names`; the user's own follow those
    game_state state{};
    std::optional<game_ending> ending{};
    detail::phase phase{};
    bool bad_detector = false;             // one has named a special that the book lacks
    int wave = 0;                          // the waves so far in this turn
    std::optional<move> pending{};         // the move that the next wave answers
    fixed_array<int, max_blockers> hits{}; // the layers lost in this turn
    fixed_array<std::int64_t, max_goals> remaining{};
    std::vector<std::int64_t> memory{}; // the extensions', and the drops'

    friend bool operator==(const counters&, const counters&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
