// The beam solvers and the bot, as the commands call them.
#pragma once

#include "terminal/console.hpp"
#include "tetris/scene.hpp"

#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/bot.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace tetris_program {

/// From what the player can see. The classic game has a solver of its own.
[[nodiscard]] std::optional<placement> advise(const classic_game& played, std::uint64_t nodes);

/// The taps that bring a piece to a placement, with a hold first if it needs one. None if there is no way.
template <const rules& Rules>
std::vector<key> keys_toward(basic_game<Rules> played, const placement& move) {
    const bool holds = move.location.piece != played.current().piece;
    if (holds) played.tap(key::hold);
    const auto path =
        key_path(played.field(), move, played.current(), move_options_of(played.settings(), played.kicks()));
    if (!path) return {};
    std::vector<key> keys(path->begin(), path->end() - 1); // the last would lock it
    if (holds) keys.insert(keys.begin(), key::hold);
    return keys;
}

template <std::regular Move>
struct found_script {
    std::vector<Move> script;
    std::uint64_t nodes = 0;
    search::seconds elapsed{};
    bool finished = false;
};

struct beam_request {
    std::vector<piece> queue;
    objective goal{};
    search::beam_options options{};
    search::budget limit{};
};

/// These show their progress, and end early on Ctrl-C.
[[nodiscard]] found_script<drop> solve_by_beam(const classic_field& start, const beam_request& request);
[[nodiscard]] found_script<placement> solve_by_beam(const field& start, const beam_request& request);

} // namespace tetris_program
