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

[[nodiscard]] std::optional<placement> advise(const situation& seen, std::uint64_t nodes);

/// From what the player can see, quickly enough for a game on screen.
[[nodiscard]] std::optional<placement> advise(const game& played);
[[nodiscard]] std::optional<placement> advise(const classic_game& played);

/// The taps that play a placement, with a hold first if it needs one.
template <const rules& Rules>
std::vector<key> keys_to(const basic_game<Rules>& played, const placement& move) {
    std::vector<key> keys = terminal::take(key_path(played.field(), move), "the move");
    if (move.location.piece != played.current().piece) keys.insert(keys.begin(), key::hold);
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
