// Whether a level can be played, which for some levels depends on the seed.
#pragma once

#include <cellfall/match3/game.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <backend Backend>
struct trial_starts {
    basic_game<Backend> first; // of those that started
    int seeds = 0;
    int failures = 0;
};

/// Fails only if the level is invalid, or if none of the first few seeds gives a start. A large board gets fewer,
/// since each failure takes longer.
template <backend Backend>
result<trial_starts<Backend>> try_starts(const level& source, const extensions& own) {
    const auto prepared = engine<Backend>::prepare(source, own);
    if (!prepared) return prepared.error();
    const auto blank = game_access::blank_game<Backend>(*prepared);
    const int seeds = std::min(16, max_side * max_side / (blank.width() * blank.height()));
    auto first = blank.restarted(0);
    int failures = first ? 0 : 1;
    for (int seed = 1; seed < seeds; ++seed) {
        const auto next = blank.restarted(static_cast<std::uint64_t>(seed));
        failures += next ? 0 : 1;
        if (next && !first) first = next;
    }
    if (!first) return first.error();
    return trial_starts<Backend>{*first, seeds, failures};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
