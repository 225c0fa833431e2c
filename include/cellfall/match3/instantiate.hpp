// Compiles Match-3 once. Include this in one source file, and define CELLFALL_MATCH3_EXTERN for all the others.
#pragma once

#include <cellfall/match3/detail/engine_definitions.hpp>
#include <cellfall/match3/detail/events/token_tracker.hpp>
#include <cellfall/match3/detail/solver/beams.hpp>
#include <cellfall/match3/game.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

template struct detail::engine<default_backend>;
template struct detail::animation<>;
template std::unique_ptr<detail::line_search<detail::engine<default_backend>>>
detail::search_lines(const engine<default_backend>&, const search::beam_options&, int);

}}} // namespace cellfall::CELLFALL_ABI::match3

#if __has_include(<nlohmann/json.hpp>)
#include <cellfall/match3/detail/json/definitions.hpp>

template struct cellfall::match3::detail::json_codec<cellfall::default_backend>;
#endif
