// The selfplay command: the bot alone, against a steady stream of garbage.
#include "terminal/json_line.hpp"
#include "tetris/any_game.hpp"
#include "tetris/bot_setup.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/versus.hpp>

#include <atomic>
#include <cmath>
#include <vector>

namespace tetris_program {
namespace {

struct selfplay_totals {
    std::atomic<std::int64_t> games = 0;
    std::atomic<std::int64_t> survived = 0;
    std::atomic<std::int64_t> pieces = 0;
    std::atomic<std::int64_t> attack = 0;
    std::atomic<std::int64_t> lines = 0;
};

/// Garbage is owed at the given rate, and comes in attacks of one to four rows.
template <const rules& Rules>
void play_alone(const bot_command_options& options, const basic_situation<Rules>& start, const bot_options& thinking,
                std::uint64_t number, selfplay_totals& totals) {
    random_generator random(options.seed.value_or(default_seed), number);
    auto played = basic_game<Rules>::starting_from(start, random.next());
    bot_search<Rules> bot(thinking);
    const auto rate = static_cast<std::int64_t>(std::llround(1e6 * options.garbage.value_or(0)));
    std::int64_t sent = 0;
    for (int next_attack = 1 + random.below(4); played.pieces() < options.pieces && !played.over();) {
        const std::vector<placement> moves = moves_of(bot, situation_of(played));
        if (moves.empty()) break;
        const outcome locked = terminal::take(played.play(moves[0]), "the bot's move");
        ++totals.pieces;
        totals.attack += locked.reward.attack;
        totals.lines += locked.lines;
        for (; (sent + next_attack) * 1'000'000 <= rate * played.pieces(); next_attack = 1 + random.below(4)) {
            played.receive_garbage(next_attack);
            sent += next_attack;
        }
        for (int tick = 0; tick < ticks_per_round; ++tick) played.tick();
    }
    ++totals.games;
    totals.survived += played.pieces() == options.pieces && !played.over() ? 1 : 0;
}

} // namespace

int run_selfplay(const bot_command_options& options) {
    selfplay_totals totals;
    const bot_options thinking = read_bot_options(options, options.weights);
    const double seconds = under_rules(**rules_named(options.rules), [&] < const rules& Rules > {
        auto start = read_start<Rules>(options);
        start.settings.gravity = {};
        start.settings.goal = {};
        return play_games(
            options.games, options.threads,
            [&](std::uint64_t number) { play_alone(options, start, thinking, number, totals); },
            [&] { return terminal::counted(totals.pieces.load(), "piece"); });
    });
    const bool finished = totals.games == options.games;

    if (options.json) {
        terminal::print_json({{"games", totals.games.load()},
                              {"survived", totals.survived.load()},
                              {"pieces", totals.pieces.load()},
                              {"attack", totals.attack.load()},
                              {"lines", totals.lines.load()},
                              {"seconds", seconds},
                              {"finished", finished}});
        return 0;
    }
    const double each =
        static_cast<double>(totals.attack) / static_cast<double>(std::max<std::int64_t>(totals.pieces, 1));
    terminal::print("Survived " + terminal::grouped(totals.survived.load()) + " of " +
                    terminal::counted(totals.games.load(), "game") +
                    "\nAttack: " + terminal::counted(totals.attack.load(), "row") + ", " + terminal::fixed(each, 3) +
                    " a piece\n" + terminal::work_done(static_cast<std::uint64_t>(totals.pieces), "piece", seconds) +
                    (finished ? "\n" : "\nStopped early\n"));
    return 0;
}

} // namespace tetris_program
