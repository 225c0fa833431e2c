// What a player may know of a game: all but the random generator and the items to come.
#pragma once

#include <cellfall/match3/game.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

template <backend Backend>
class basic_sandbox;

/// Refers to a game, which must outlive it. Its members mean what the game's do.
template <backend Backend = default_backend>
class basic_player_view {
public:
    explicit basic_player_view(const basic_game<Backend>& seen) noexcept : game_(&seen) {}
    explicit basic_player_view(const basic_game<Backend>&&) = delete;

    [[nodiscard]] match3::board board() const { return game_->board(); }
    [[nodiscard]] int width() const noexcept { return game_->width(); }
    [[nodiscard]] int height() const noexcept { return game_->height(); }
    [[nodiscard]] int colors() const noexcept { return game_->colors(); }
    [[nodiscard]] match3::mode mode() const noexcept { return game_->level().mode; }
    [[nodiscard]] match3::gravity gravity() const noexcept { return game_->level().gravity; }
    [[nodiscard]] std::span<const goal> goals() const noexcept { return game_->level().goals; }

    [[nodiscard]] game_state state() const noexcept { return game_->state(); }
    [[nodiscard]] std::optional<game_ending> ending() const noexcept { return game_->ending(); }
    [[nodiscard]] std::int64_t score() const noexcept { return game_->score(); }
    [[nodiscard]] std::int64_t remaining(int goal) const noexcept { return game_->remaining(goal); }
    [[nodiscard]] std::optional<int> moves_left() const noexcept { return game_->moves_left(); }

    [[nodiscard]] int move_count() const noexcept { return game_->move_count(); }
    [[nodiscard]] move move_at(int index) const noexcept { return game_->move_at(index); }
    [[nodiscard]] std::vector<move> legal_moves() const { return game_->legal_moves(); }
    [[nodiscard]] std::optional<move_preview> preview(move played) const { return game_->preview(played); }
    [[nodiscard]] std::optional<move> hint() const { return game_->hint(); }

    /// One way in which the game might go on: a copy whose new items all come from this seed.
    [[nodiscard]] basic_sandbox<Backend> imagine(std::uint64_t seed) const { return {*game_, seed}; }

private:
    friend struct lookahead_player;

    const basic_game<Backend>* game_;
};

/// An imagined game, to try moves on.
template <backend Backend = default_backend>
class basic_sandbox {
public:
    result<outcome> play(move played) { return game_.play(played); }
    [[nodiscard]] basic_player_view<Backend> view() const& noexcept { return basic_player_view<Backend>(game_); }
    [[nodiscard]] basic_player_view<Backend> view() const&& = delete;

private:
    friend basic_player_view<Backend>;

    basic_sandbox(basic_game<Backend> copy, std::uint64_t seed) : game_(std::move(copy)) {
        detail::game_access::engine_of(game_).reseed(seed);
    }

    basic_game<Backend> game_;
};

using player_view = basic_player_view<>;
using sandbox = basic_sandbox<>;

}}} // namespace cellfall::CELLFALL_ABI::match3
