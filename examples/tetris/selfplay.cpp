// The selfplay command: the bot alone, against a steady stream of garbage.
#include "terminal/json_line.hpp"
#include "tetris/advice.hpp"
#include "tetris/bot_commands.hpp"
#include "tetris/start.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <functional>
#include <future>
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
void play_alone(const bot_command_options& options, std::uint64_t number, selfplay_totals& totals,
                const std::function<bool()>& keep_going) {
    random_generator random(options.seed.value_or(default_seed), number);
    game played(random.next());
    const auto rate = static_cast<std::int64_t>(std::llround(1e6 * options.garbage.value_or(0)));
    std::int64_t sent = 0;
    for (int next_attack = 1 + random.below(4); played.pieces() < options.pieces && !played.over();) {
        if (!keep_going()) return;
        const auto move =
            advise(situation_of(played), static_cast<std::uint64_t>(options.nodes.value_or(default_bot_nodes)));
        if (!move) break;
        const outcome locked = terminal::take(played.play(*move), "the bot's move");
        ++totals.pieces;
        totals.attack += locked.reward.attack;
        totals.lines += locked.lines;
        for (; (sent + next_attack) * 1'000'000 <= rate * played.pieces(); next_attack = 1 + random.below(4)) {
            played.receive_garbage(next_attack);
            sent += next_attack;
        }
    }
    ++totals.games;
    totals.survived += played.pieces() == options.pieces && !played.over() ? 1 : 0;
}

} // namespace

int run_selfplay(const bot_command_options& options) {
    selfplay_totals totals;
    terminal::progress_line progress;
    terminal::catch_interrupts();
    const auto start = std::chrono::steady_clock::now();
    std::atomic<std::int64_t> next_game = 0;
    const auto play_games = [&](const std::function<bool()>& keep_going) {
        for (std::int64_t number = next_game++; number < options.games; number = next_game++)
            play_alone(options, static_cast<std::uint64_t>(number), totals, keep_going);
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < options.threads; ++thread)
        others.push_back(std::async(std::launch::async, play_games, [] { return !terminal::interrupted(); }));
    play_games([&] { return progress.show(terminal::counted(totals.pieces.load(), "piece")); });
    for (std::future<void>& other : others) other.get();
    const double seconds = search::seconds(std::chrono::steady_clock::now() - start).count();
    const bool finished = totals.games == options.games;
    progress.wipe();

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
