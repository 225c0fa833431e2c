// What the commands for the bot share: its options and rules from flags, and games on several threads.
#pragma once

#include "terminal/console.hpp"
#include "tetris/bot_commands.hpp"
#include "tetris/kicks.hpp"
#include "tetris/scene.hpp"

#include <cellfall/tetris/bot.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tetris_program {

/// The defaults, if there is no file.
[[nodiscard]] bot_weights read_weights(const std::optional<std::string>& file);

/// With --time alone there is no limit on nodes.
[[nodiscard]] bot_options read_bot_options(const bot_command_options& options,
                                           const std::optional<std::string>& weights);

/// An empty field, with the kicks of --kicks.
template <const rules& Rules>
[[nodiscard]] basic_situation<Rules> read_start(const bot_command_options& options) {
    return {.kicks = options.kicks ? kick_rules(read_kicks(Rules, *options.kicks)) : kick_rules()};
}

/// Thrown through a game by Ctrl-C, or by a failure in another game.
struct game_stopped {};

/// Throws `game_stopped` if that is due.
void check_stop();

/// The bot's ranked moves. It can be stopped while it thinks.
template <const rules& Rules>
[[nodiscard]] std::vector<placement> moves_of(bot_search<Rules>& bot, const basic_situation<Rules>& seen) {
    bot.think_about(seen);
    do {
        check_stop();
        bot.advance({.time = search::seconds(0.02)});
    } while (!bot.finished());
    std::vector<placement> moves;
    for (const ranked_move& each : bot.moves()) moves.push_back(each.move);
    return moves;
}

/// Calls play(number) for each game, on so many threads, and shows the progress. Returns the seconds that it took.
double play_games(int games, int threads, const std::function<void(std::uint64_t)>& play,
                  const std::function<std::string()>& progress);

} // namespace tetris_program
