// The estimate command.
#include "match3/report.hpp"
#include "terminal/console.hpp"
#include "terminal/json_line.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/match3/estimate.hpp>

#include <chrono>

namespace match3_program {
namespace {

template <player Player>
difficulty play_games(const loaded_level& loaded, const estimate_request& request) {
    estimate_options options{.games = static_cast<std::uint64_t>(request.games.value_or(1000)),
                             .first_game = static_cast<std::uint64_t>(request.first_game.value_or(0)),
                             .seed = request.seed.value_or(0),
                             .threads = request.threads};
    if (request.max_moves) options.max_moves = static_cast<int>(*request.max_moves);
    terminal::progress_line progress;
    const auto keep_going = [&](const difficulty& so_far) {
        return progress.show(join(terminal::grouped(so_far.games), " of ", terminal::counted(options.games, "game"),
                                  ", ", terminal::grouped(so_far.wins), " won: ", loaded.label));
    };
    return terminal::take(estimate(loaded.source, options, Player{}, {}, keep_going), loaded.label);
}

difficulty measure(const loaded_level& loaded, const estimate_request& request) {
    if (request.player == "random") return play_games<random_player>(loaded, request);
    if (request.player == "greedy") return play_games<greedy_player>(loaded, request);
    return play_games<lookahead_player>(loaded, request);
}

terminal::json_value json_estimate(const loaded_level& loaded, const difficulty& found, double target) {
    const auto suggested = found.suggested_moves(target);
    const auto* const failures = &found.goal_failures[0];
    return terminal::json_object({{"name", loaded.label},
                                  {"games", found.games},
                                  {"wins", found.wins},
                                  {"win_rate", found.win_rate()},
                                  {"interval", std::vector{found.interval().low, found.interval().high}},
                                  {"moves_played", found.moves_played},
                                  {"waves", found.waves},
                                  {"suggested_moves", suggested ? *suggested : terminal::json_value()},
                                  {"moves_needed", found.moves_needed},
                                  {"goal_failures", std::vector(failures, failures + loaded.source.goals.size())},
                                  {"failed_starts", found.failed_starts},
                                  {"cut_short", found.cut_short},
                                  {"total_score", found.score}});
}

void print_estimate(const loaded_level& loaded, const difficulty& found, double target) {
    const bool unicode = terminal::stdout_abilities().unicode;
    terminal::print(join(terminal::printable(loaded.label), ": ", summary_of(found, loaded.source, target, unicode),
                         '\n', details_of(found, loaded.source, unicode), '\n'));
}

} // namespace

int run_estimate(const estimate_request& request) {
    const auto began = std::chrono::steady_clock::now();
    const double target = request.target_win_rate.value_or(0.5);
    std::vector<terminal::json_value> levels;
    std::vector<std::string> errors;
    std::uint64_t games = 0;
    for (const std::string& name : request.levels) {
        try {
            const loaded_level loaded = load_level(name, request.overrides);
            terminal::catch_interrupts(); // only now, so that Ctrl-C can end a wait for standard input
            const difficulty found = measure(loaded, request);
            games += found.games;
            levels.push_back(json_estimate(loaded, found, target));
            if (!request.json) print_estimate(loaded, found, target);
        } catch (const terminal::bad_input& failure) {
            terminal::complain("cellfall-match3: " + errors.emplace_back(failure.what()));
        }
        if (terminal::interrupted()) break;
    }
    if (levels.empty()) return 2;
    const double seconds = cellfall::search::seconds(std::chrono::steady_clock::now() - began).count();
    if (request.json) {
        terminal::print_json({{"levels", levels}, {"errors", errors}, {"seconds", seconds}});
    } else {
        terminal::print(
            join("The ", request.player, " player played ", terminal::work_done(games, "game", seconds), '\n'));
    }
    return errors.empty() ? 0 : 2;
}

} // namespace match3_program
