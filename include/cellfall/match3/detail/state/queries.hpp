// What an engine can say of its state without changing it.
#pragma once

#include <cellfall/match3/detail/engine.hpp>
#include <cellfall/match3/detail/state/goals.hpp>
#include <cellfall/match3/detail/state/plain.hpp>

#include <algorithm>
#include <concepts>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid, backend Backend>
const sized_level<Grid>& level_of(const engine<Backend>& game) noexcept {
    return static_cast<const sized_level<Grid>&>(*game.level);
}

/// Calls action(level, playfield) for the game's size.
template <backend Backend, std::move_constructible Action>
decltype(auto) inspect(const engine<Backend>& game, Action action) {
    return game.field.visit(game.field, [&]<any_bitboard Grid>(const playfield<Grid>& field) {
        return action(level_of<Grid>(game), field);
    });
}

/// Calls action(context, legal moves) for the game's size.
template <backend Backend, std::move_constructible Action>
decltype(auto) change(engine<Backend>& game, observer* watcher, Action action) {
    return game.field.visit(game.field, [&]<any_bitboard Grid>(playfield<Grid>& field) {
        return action(turn_context<Grid>{level_of<Grid>(game), field.position, game.counters, watcher}, field.moves);
    });
}

inline std::optional<int> moves_left_in(const compiled_level& level, const counters& counters) noexcept {
    if (!level.source.moves) return std::nullopt;
    return std::max(*level.source.moves + counters.extra_moves - counters.moves_made, 0);
}

template <backend Backend>
engine<Backend>::engine() noexcept = default;
template <backend Backend>
engine<Backend>::engine(const engine& other) = default;
template <backend Backend>
engine<Backend>::engine(engine&& other) noexcept = default;
template <backend Backend>
engine<Backend>& engine<Backend>::operator=(const engine& other) = default;
template <backend Backend>
engine<Backend>& engine<Backend>::operator=(engine&& other) noexcept = default;
template <backend Backend>
CELLFALL_NOINLINE engine<Backend>::~engine() = default;

template <backend Backend>
const level& engine<Backend>::source() const noexcept {
    return level->source;
}

template <backend Backend>
point engine<Backend>::size() const noexcept {
    return {level->frame.width, level->frame.height};
}

template <backend Backend>
int engine<Backend>::colors() const noexcept {
    return level->colors;
}

template <backend Backend>
std::string_view engine<Backend>::fill_name() const noexcept {
    return level->fill_name(counters.fill);
}

template <backend Backend>
cell_set engine<Backend>::exits() const noexcept {
    return level->frame.to_level(level->flow_under(counters.fill).exits);
}

template <backend Backend>
int engine<Backend>::stars() const noexcept {
    const auto& scores = level->source.stars;
    return static_cast<int>(std::upper_bound(scores.begin(), scores.end(), counters.score) - scores.begin());
}

template <backend Backend>
std::optional<int> engine<Backend>::moves_left() const noexcept {
    return moves_left_in(*level, counters);
}

template <backend Backend>
board engine<Backend>::to_board() const {
    return inspect(*this, [](const auto& sized, const auto& now) { return detail::to_board(sized, now.position); });
}

template <backend Backend>
int engine<Backend>::shuffles() const noexcept {
    return inspect(*this, [](const auto& /*level*/, const auto& now) { return now.moves.shuffles; });
}

template <backend Backend>
void engine<Backend>::count_blockers_left(std::vector<std::uint64_t>& counts) const {
    const frame& frame = level->frame;
    counts.resize(static_cast<std::size_t>(frame.width) * static_cast<std::size_t>(frame.height));
    const bool in_goals = std::ranges::any_of(level->goals, &compiled_goal::is_about_a_blocker);
    inspect(*this, [&](const auto& sized, const auto& now) {
        with_blockers(now.position, in_goals ? needed_blockers(sized, counters) : ~0U).for_each([&](point cell) {
            const point at = frame.to_level(cell);
            ++entry(counts, at.y * frame.width + at.x);
        });
    });
}

template <backend Backend>
CELLFALL_COLD bool engine<Backend>::equals(const engine& other) const {
    if (counters != other.counters || (level != other.level && source() != other.source())) return false;
    if (field.medium_one) return field.medium_one->position == other.field.medium_one->position;
    if (field.large_one) return field.large_one->position == other.field.large_one->position;
    return field.small_one.position == other.field.small_one.position;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
