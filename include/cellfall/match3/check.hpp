// For tools that make levels: a level's mistakes, and its board as it is written.
#pragma once

#include <cellfall/match3/game.hpp>

#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// An error if the level cannot be played; otherwise its warnings, each with a place and a cause.
template <backend Backend = default_backend>
[[nodiscard]] result<std::vector<error>> check_level(const level& source, const extensions& own = {}) {
    return detail::engine_for<Backend>::warnings(source, own);
}

#pragma push_macro("check")
#undef check
/// A shorter name for the same, which cannot be used under Unreal's macro.
template <backend Backend = default_backend>
[[nodiscard]] result<std::vector<error>> check(const level& source, const extensions& own = {}) {
    return check_level<Backend>(source, own);
}
#pragma pop_macro("check")

/// The board that a level's grids describe, before any fill. A random item has `no_color`. It fails only if those
/// grids or the book are wrong, so an editor can show a level that cannot be played yet.
[[nodiscard]] inline result<board> written_board(const level& source, const extensions& own = {}) {
    return detail::engine<default_backend>::written_board(source, own);
}

/// A book with all that it inherits spelled out, so that it extends no other: `whole_book({.extends = "sweets"})`.
[[nodiscard]] inline result<rule_book> whole_book(const rule_book& rules) {
    return detail::engine<default_backend>::whole_book(rules);
}

}}} // namespace cellfall::CELLFALL_ABI::match3
