// The calibrate command.
#include "match3/pack.hpp"
#include "match3/report.hpp"
#include "terminal/json_line.hpp"

#include <cellfall/match3/tuning.hpp>

namespace match3_program {
namespace {

std::vector<observation> observations_of(const std::vector<loaded_level>& pack, const std::string& file) {
    const auto rows = terminal::read_csv(file, {"level", "attempts", "wins"});
    for (const auto& row : rows) {
        if (row[2].count() > row[1].count()) row[2].refuse("is more than the attempts");
    }
    std::vector<observation> seen;
    for (const std::size_t row : rows_of(pack, rows, file)) {
        const loaded_level& loaded = pack[seen.size()];
        if (loaded.source.goals.empty())
            throw terminal::bad_input(loaded.label + ": has no goals, so every game of it is won");
        if (rows[row][1].count() == 0) rows[row][1].refuse("is too few: leave the level out");
        seen.push_back({loaded.source, rows[row][1].count(), rows[row][2].count()});
    }
    return seen;
}

std::string verdict_on(const calibration& fit) {
    const std::string figures =
        join("Skill ", terminal::fixed(fit.skill, 2), " is off by ", terminal::fixed(100 * fit.error, 1),
             " points of win rate, where chance alone would be off by ", terminal::fixed(100 * fit.chance_error, 1));
    if (fit.error <= 2 * fit.chance_error) return figures + ": a good fit\n";
    if (fit.skill == 1) return figures + ": these players are stronger than ours\n";
    if (fit.skill == 0) return figures + ": these players are weaker than random play\n";
    return figures + ": one skill does not explain all the levels\n";
}

} // namespace

int run_calibrate(const calibrate_request& request) {
    if (!request.observed)
        throw terminal::bad_input("--observed: is missing: name a CSV file with the columns level, attempts and wins");
    const std::vector<loaded_level> pack = load_pack(request.pack.levels);
    const std::vector<observation> seen = observations_of(pack, *request.observed);
    terminal::progress_line progress;
    const std::string doing = "calibrating";
    const auto found = calibrate(seen, options_for(request.pack, progress, doing));
    progress.wipe();
    if (terminal::interrupted()) return stopped_early("no skill was found");
    const calibration fit = terminal::take(found, "calibrate");

    std::vector<terminal::json_value> levels;
    text_table table{{"level", "seen", "simulated"}};
    for (std::size_t i = 0; i < pack.size(); ++i) {
        const double observed = static_cast<double>(seen[i].wins) / static_cast<double>(seen[i].attempts);
        levels.push_back(
            terminal::json_object({{"name", pack[i].label}, {"observed", observed}, {"win_rate", fit.win_rates[i]}}));
        table.push_back({pack[i].label, percent(observed), percent(fit.win_rates[i])});
    }
    if (request.pack.json) {
        terminal::print_json(
            {{"skill", fit.skill}, {"error", fit.error}, {"chance_error", fit.chance_error}, {"levels", levels}});
    } else {
        terminal::print(aligned(table) + verdict_on(fit));
    }
    return 0;
}

} // namespace match3_program
