// The versus command: our bot against itself, or against another program.
#include "terminal/files.hpp"
#include "terminal/text.hpp"
#include "tetris/any_game.hpp"
#include "tetris/bot_setup.hpp"
#include "tetris/outside_player.hpp"
#include "tetris/start.hpp"
#include "tetris/versus_report.hpp"

#include <cellfall/tetris/recording_text.hpp>

#include <array>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <mutex>
#include <system_error>
#include <thread>

namespace tetris_program {
namespace {

struct versus_setup {
    const bot_command_options& flags;
    std::array<bot_options, 2> bots;
};

double thread_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

template <const rules& Rules>
std::vector<placement> timed_moves(bot_search<Rules>& bot, const basic_situation<Rules>& seen, double& seconds) {
    const double start = thread_seconds();
    std::vector<placement> moves = moves_of(bot, seen);
    seconds += thread_seconds() - start;
    return moves;
}

template <const rules& Rules>
void play_our_bot(const versus_setup& setup, versus_game<Rules>& game, versus_result& result) {
    bot_search<Rules> first(setup.bots[0]);
    bot_search<Rules> second(setup.bots[1]);
    while (!game.over() && game.rounds() < setup.flags.pieces) {
        game.play_round(timed_moves(first, situation_of(game.game(0)), result.processor_seconds[0]),
                        timed_moves(second, situation_of(game.game(1)), result.processor_seconds[1]));
    }
}

void wait_since(std::chrono::steady_clock::time_point start, search::seconds time) {
    for (search::seconds left = time; left.count() > 0; left = time - (std::chrono::steady_clock::now() - start)) {
        check_stop();
        std::this_thread::sleep_until(std::min(start + time, std::chrono::steady_clock::now() + search::seconds(0.05)));
    }
}

/// The program thinks while our bot does. It cannot be told of waiting garbage, so our bot is not told either.
template <const rules& Rules>
void play_program(const versus_setup& setup, versus_game<Rules>& game, versus_result& result) {
    std::vector<std::string> command = setup.flags.opponent_arguments;
    command.insert(command.begin(), setup.flags.opponent.value_or(""));
    outside_player opponent(command, search::seconds(setup.flags.patience.value_or(5)));
    bot_search<Rules> bot(setup.bots[0]);
    while (!game.over() && game.rounds() < setup.flags.pieces) {
        const auto& theirs = game.game(1);
        opponent.show(protocol::recast<guideline>(situation_of(theirs)), to_text(theirs.painted_field()),
                      game.last_move(1));
        const auto shown = std::chrono::steady_clock::now();
        auto seen = situation_of(game.game(0));
        seen.incoming_garbage = seen.delayed_garbage = 0;
        const std::vector<placement> ours = timed_moves(bot, seen, result.processor_seconds[0]);
        wait_since(shown, search::seconds(setup.flags.time.value_or(0)));
        game.play_round(ours, opponent.suggest());
    }
    result.processor_seconds[1] = opponent.quit();
}

std::string recording_path(const std::string& folder, std::uint64_t number, int side) {
    return (std::filesystem::path(folder) /
            terminal::join("game-", number + 1, side == 0 ? "-bot.txt" : "-opponent.txt"))
        .string();
}

template <const rules& Rules>
versus_result play_versus_game(const versus_setup& setup, const basic_situation<Rules>& start, std::uint64_t number) {
    versus_game<Rules> game(setup.flags.seed.value_or(default_seed), number, start);
    versus_result result;
    if constexpr (Rules.name == guideline.name || Rules.name == league.name) {
        if (setup.flags.opponent) play_program(setup, game, result);
    }
    if (!setup.flags.opponent) play_our_bot(setup, game, result);
    result.winner = game.winner();
    result.rounds = game.rounds();
    result.attack = {game.game(0).attack(), game.game(1).attack()};
    result.reason = game.loss(result.winner == 0 ? 1 : 0).value_or("both reached the limit of pieces");
    if (game.over() && !result.winner)
        result.reason = "both lost in one round; the opponent by " + game.loss(1).value_or("");
    for (int side = 0; setup.flags.record && side < 2; ++side)
        terminal::write_file(recording_path(*setup.flags.record, number, side), to_text(Rules, game.tape(side)));
    return result;
}

void check_versus_flags(const bot_command_options& options) {
    if (options.opponent && options.rules != "guideline" && options.rules != "league")
        throw terminal::bad_input("--opponent: the bot protocol suits only the guideline and league rules");
    if (!options.opponent && !options.opponent_arguments.empty())
        throw terminal::bad_input("--opponent-arg needs --opponent");
    if (!options.record) return;
    std::error_code failure;
    std::filesystem::create_directories(*options.record, failure);
    if (failure)
        throw terminal::bad_input("--record: cannot make the folder " + *options.record + ": " + failure.message());
    terminal::check_writable(recording_path(*options.record, 0, 0));
}

} // namespace

int run_versus(const bot_command_options& options) {
    check_versus_flags(options);
    versus_setup setup{
        options, {read_bot_options(options, options.weights), read_bot_options(options, options.opponent_weights)}};
    if (options.opponent_nodes) setup.bots[1].limit = {static_cast<std::uint64_t>(*options.opponent_nodes)};
    versus_report match;
    std::mutex guard;
    const auto progress = [&] {
        const std::scoped_lock lock(guard);
        return score_line(match.tally);
    };
    // Games that share a processor would not get their time.
    const int all_cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const auto threads =
        static_cast<int>(options.match_threads.value_or(options.opponent || options.time ? 1 : all_cores));
    match.seconds = under_rules(**rules_named(options.rules), [&] < const rules& Rules > {
        const basic_situation<Rules> start = read_start<Rules>(options);
        const auto play = [&](std::uint64_t number) {
            const versus_result result = play_versus_game(setup, start, number);
            const std::scoped_lock lock(guard);
            match.games[number] = result;
            match.tally.add(result.winner);
        };
        return play_games(options.games, threads, play, progress);
    });
    match.finished = std::ssize(match.games) == options.games;
    print_report(match, options.json);
    return 0;
}

} // namespace tetris_program
