// The estimate command.
#include "match3/names.hpp"
#include "match3/report.hpp"
#include "terminal/console.hpp"
#include "terminal/csv.hpp"
#include "terminal/files.hpp"
#include "terminal/json_line.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/match3/estimate.hpp>

#include <chrono>
#include <filesystem>
#include <iterator>

namespace match3_program {
namespace {

constexpr std::string_view csv_header = "level,game,seed,won,ending,score,stars,moves,moves_needed,shuffles\r\n";

std::string csv_row(const std::string& level_cell, const game_summary& played) {
    return join(level_cell, ',', played.number, ',', played.seed, ',', played.won ? 1 : 0, ',',
                played.ending ? name_for(*played.ending, ending_names) : "no_start", ',', played.score, ',',
                played.stars, ',', played.moves, ',', played.moves_needed ? join(*played.moves_needed) : "", ',',
                played.shuffles, "\r\n");
}

double skill_of(const estimate_request& request) {
    return request.skill.value_or(static_cast<double>(position_of(request.player, player_names)) / 2);
}

std::string player_of(const estimate_request& request) {
    return request.skill ? "A player of skill " + terminal::fixed(*request.skill, 2)
                         : join("The ", request.player, " player");
}

/// It adds a row for each game to the table, if there is one.
difficulty measure(const loaded_level& loaded, const estimate_request& request,
                   std::optional<terminal::output_file>& table) {
    estimate_options options{.games = static_cast<std::uint64_t>(request.games.value_or(1000)),
                             .first_game = static_cast<std::uint64_t>(request.first_game.value_or(0)),
                             .seed = request.seed.value_or(0),
                             .threads = request.threads};
    if (request.max_moves) options.max_moves = static_cast<int>(*request.max_moves);
    const std::string level_cell = terminal::csv_text(loaded.label);
    if (table) options.on_game = [&](const game_summary& played) { table->add(csv_row(level_cell, played)); };
    terminal::progress_line progress;
    const auto keep_going = [&](const difficulty& so_far) {
        return progress.show(join(terminal::grouped(so_far.games), " of ", terminal::counted(options.games, "game"),
                                  ", ", terminal::grouped(so_far.wins), " won: ", loaded.label));
    };
    return terminal::take(estimate(loaded.source, options, skilled_player(skill_of(request)), {}, keep_going),
                          loaded.label);
}

/// Refuses now what could not be written in the end.
void check_outputs(const estimate_request& request) {
    if (request.csv && request.csv == request.report) throw terminal::bad_input("--report: is the file of --csv too");
    for (const auto& [flag, file] : {std::pair("--csv", request.csv), std::pair("--report", request.report)}) {
        if (!file) continue;
        if (file == "-" && request.json)
            throw terminal::bad_input(join(flag, ": cannot share standard output with --json"));
        terminal::check_writable(*file);
        for (const std::string& name : request.levels) {
            std::error_code ignored;
            if (std::filesystem::equivalent(name, *file, ignored))
                throw terminal::bad_input(join(flag, ": would overwrite the level ", name));
        }
    }
}

terminal::json_members json_findings(const loaded_level& loaded, const difficulty& found) {
    terminal::json_members percentiles;
    for (const int rank : {5, 10, 25, 50, 75, 90, 95})
        percentiles.emplace_back(join(rank), found.scores.percentile(rank / 100.0));
    terminal::json_members endings;
    for (int i = 0; const std::string_view name : ending_names) endings.emplace_back(name, found.endings[i++]);
    terminal::json_members scores;
    for (const auto& [score, games] : found.scores.counts) scores.emplace_back(join(score), games);
    const grid& rows = loaded.source.grid;
    std::vector<std::vector<std::uint64_t>> left(rows.size(), std::vector<std::uint64_t>(rows[0].size()));
    for (std::size_t i = 0; i < found.blockers_left.size(); ++i)
        left[rows.size() - 1 - i / rows[0].size()][i % rows[0].size()] = found.blockers_left[i];
    return {{"score_percentiles", terminal::json_object(percentiles)},
            {"near_misses", found.near_misses},
            {"endings", terminal::json_object(endings)},
            {"shuffles", found.shuffles},
            {"scores", terminal::json_object(scores)},
            {"blockers_left", left}};
}

terminal::json_value json_estimate(const loaded_level& loaded, const difficulty& found, double target) {
    const auto suggested = found.suggested_moves(target);
    const auto* const failures = &found.goal_failures[0];
    terminal::json_members members({{"name", loaded.label},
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
    std::ranges::copy(json_findings(loaded, found), std::back_inserter(members));
    return terminal::json_object(members);
}

void print_estimate(const measured_level& measured, double target) {
    const bool unicode = terminal::stdout_abilities().unicode;
    terminal::print(join(terminal::printable(measured.loaded.label), ": ",
                         summary_of(measured.found, measured.loaded.source, target, unicode), '\n',
                         details_of(measured, unicode), '\n'));
}

} // namespace

int run_estimate(const estimate_request& request) {
    check_outputs(request);
    const auto began = std::chrono::steady_clock::now();
    const double target = request.target_win_rate.value_or(0.5);
    const bool in_words = !request.json && request.csv != "-" && request.report != "-";
    std::vector<measured_level> pack;
    std::vector<std::string> errors;
    std::optional<terminal::output_file> table;
    if (request.csv) table.emplace(*request.csv).add(csv_header);
    std::uint64_t games = 0;
    for (const std::string& name : request.levels) {
        try {
            const loaded_level loaded = load_level(name, request.overrides);
            terminal::catch_interrupts(); // only now, so that Ctrl-C can end a wait for standard input
            pack.push_back({loaded, measure(loaded, request, table)});
            games += pack.back().found.games;
            if (in_words) print_estimate(pack.back(), target);
        } catch (const terminal::bad_input& failure) {
            terminal::complain("cellfall-match3: " + errors.emplace_back(failure.what()));
        }
        if (terminal::interrupted()) break;
    }
    if (pack.empty()) return 2;
    const double seconds = cellfall::search::seconds(std::chrono::steady_clock::now() - began).count();
    if (request.json) {
        std::vector<terminal::json_value> levels;
        levels.reserve(pack.size());
        for (const auto& [loaded, found] : pack) levels.push_back(json_estimate(loaded, found, target));
        terminal::print_json({{"levels", levels}, {"errors", errors}, {"seconds", seconds}});
    }
    if (in_words && pack.size() > 1) terminal::print(aligned(pack_table(pack)) + '\n');
    if (in_words)
        terminal::print(join(player_of(request), " played ", terminal::work_done(games, "game", seconds), '\n'));
    if (!errors.empty()) return 2;
    if (terminal::interrupted() && (request.csv || request.report)) return stopped_early("no file was written");
    const std::string method = join(player_of(request), " played ", terminal::counted(games / pack.size(), "game"),
                                    " of each level, from seed ", request.seed.value_or(0), '.');
    const std::string page = request.report ? html_report(pack, method, target) : "";
    if (table) table->commit();
    if (request.report) terminal::write_file(*request.report, page);
    return 0;
}

} // namespace match3_program
