// For tools that make levels: a level's mistakes, and its board as it is written.
#pragma once

#include <cellfall/match3/detail/level/warnings.hpp>
#include <cellfall/match3/detail/turn/trial_starts.hpp>
#include <cellfall/match3/game.hpp>

#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// An error if the level cannot be played; otherwise its warnings, each with a place and a cause.
template <backend Backend = default_backend>
[[nodiscard]] result<std::vector<error>> check(const level& source, const extensions& own = {}) {
    const auto tried = detail::try_starts<Backend>(source, own);
    if (!tried) return tried.error();
    const basic_game<Backend>& first = tried->first;
    std::vector<error> warnings = detail::warnings_about(*detail::game_access::engine_of(first).level, first.board());
    if (first.over() && warnings.empty()) warnings.push_back({"goals", "are all met before the first move"});
    if (tried->failures > 0) {
        warnings.push_back(
            {"grid", detail::join(tried->failures, " of the first ", tried->seeds, " seeds give no start")});
    }
    return warnings;
}

/// The board that a level's grids describe, before any fill. A random item has `no_color`. It fails only if those
/// grids are wrong, so an editor can show a level that cannot be played yet.
[[nodiscard]] inline result<board> written_board(const level& source, const extensions& own = {}) {
    detail::compiled_level made{source, own};
    if (const result<> named = detail::prepare_blockers(made); !named) return named.error();
    return detail::lay_out(source, made.blockers);
}

}}} // namespace cellfall::CELLFALL_ABI::match3
