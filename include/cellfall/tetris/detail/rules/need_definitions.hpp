// Tells a user of cellfall::compiled, at compile time, that rules of their own need the definitions.
#pragma once

#include <cellfall/core/backend.hpp>
#include <cellfall/tetris/rules.hpp>

#ifdef CELLFALL_COMPILED
#include <cellfall/tetris/classic.hpp>
#include <cellfall/tetris/guideline.hpp>
#include <cellfall/tetris/league.hpp>
#include <cellfall/tetris/nes.hpp>
#include <cellfall/tetris/tgm.hpp>
#endif

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Complete once <cellfall/tetris/definitions.hpp> has been included.
template <const rules& Rules>
struct definitions_for;

template <const rules& Rules, backend Backend>
inline constexpr bool is_built_in = false;

#ifdef CELLFALL_COMPILED
template <>
inline constexpr bool is_built_in<guideline, default_backend> = true;
template <>
inline constexpr bool is_built_in<classic, default_backend> = true;
template <>
inline constexpr bool is_built_in<league, default_backend> = true;
template <>
inline constexpr bool is_built_in<nes, default_backend> = true;
template <>
inline constexpr bool is_built_in<tgm, default_backend> = true;
#endif

/// Whatever calls into an entry.hpp calls this first. Without it, the mistake would be a link error.
template <const rules& Rules, backend Backend>
void need_definitions() noexcept {
#ifdef CELLFALL_COMPILED
    static_assert(
        is_built_in<Rules, Backend> || requires { sizeof(definitions_for<Rules>); },
        "cellfall::compiled holds only the built-in rules on the default back end: "
        "for others, #include <cellfall/tetris/definitions.hpp>");
#endif
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
