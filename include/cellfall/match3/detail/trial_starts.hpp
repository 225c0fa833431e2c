// Whether a level can be played, which for some levels depends on the seed.
#pragma once

#include <cellfall/match3/game.hpp>

#include <cstdint>
#include <optional>

namespace cellfall::inline CELLFALL_ABI::match3::detail {

inline constexpr int trial_seeds = 16;

template <backend Backend>
struct trial_starts {
    basic_game<Backend> first; // of those that started
    int failures = 0;
};

/// Fails only if the level is invalid, or if none of the trial seeds gives a start.
template <backend Backend>
result<trial_starts<Backend>> try_starts(const level& source, const extensions& own) {
    const auto prepared = engine<Backend>::prepare(source, own);
    if (!prepared) return prepared.error();
    const auto blank = game_access::blank_game<Backend>(*prepared);
    auto first = blank.restarted(0);
    int failures = first ? 0 : 1;
    for (std::uint64_t seed = 1; seed < trial_seeds; ++seed) {
        const auto next = blank.restarted(seed);
        failures += next ? 0 : 1;
        if (next && !first) first = next;
    }
    if (!first) return first.error();
    return trial_starts<Backend>{*first, failures};
}

} // namespace cellfall::inline CELLFALL_ABI::match3::detail
