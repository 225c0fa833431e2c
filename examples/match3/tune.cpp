// The tune command.
#include "match3/pack.hpp"
#include "match3/report.hpp"
#include "terminal/files.hpp"
#include "terminal/json_line.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/match3/json.hpp>
#include <cellfall/match3/tuning.hpp>

#include <cmath>

namespace match3_program {
namespace {

std::vector<double> targets_for(const std::vector<loaded_level>& pack, const tune_request& request) {
    std::vector<double> targets;
    if (request.targets) {
        const auto rows = terminal::read_csv(*request.targets, {"level", "win_rate"});
        std::vector<double> shares(rows.size());
        std::ranges::transform(rows, shares.begin(), [](const auto& row) { return row[1].share(); });
        for (const std::size_t row : rows_of(pack, rows, *request.targets)) targets.push_back(shares[row]);
        return targets;
    }
    if (!request.from) throw terminal::bad_input("--from: is missing: give --from and --to, or else --targets");
    const auto steps = static_cast<double>(std::max<std::size_t>(pack.size() - 1, 1));
    for (std::size_t i = 0; i < pack.size(); ++i)
        targets.push_back(std::lerp(*request.from, request.to.value_or(*request.from), static_cast<double>(i) / steps));
    return targets;
}

void check_rewritable(const std::vector<loaded_level>& pack, const std::vector<std::string>& names) {
    for (std::size_t i = 0; i < pack.size(); ++i) {
        if (pack[i].next || names[i] == "-")
            throw terminal::bad_input(join("--write: ", pack[i].label, " is not a file"));
        terminal::check_writable(names[i]);
    }
}

/// Every new text is made before any file is replaced. Returns how many were.
int rewrite(const std::vector<loaded_level>& pack, const std::vector<tuned_level>& tuned) {
    std::vector<std::pair<std::string, std::string>> changes;
    for (std::size_t i = 0; i < pack.size(); ++i) {
        if (!tuned[i].moves) continue;
        const std::string& file = pack[i].label;
        const std::string old = terminal::read_file(file);
        if (read_level(old, file) != pack[i].source)
            throw terminal::bad_input(file + ": has changed since it was tuned, so nothing was written");
        const std::string text = terminal::take(with_moves_and_stars(old, *tuned[i].moves, tuned[i].stars), file);
        if (text != old) changes.emplace_back(file, text);
    }
    for (const auto& [file, text] : changes) terminal::write_file(file, text);
    return static_cast<int>(changes.size());
}

terminal::json_value json_tuned(const loaded_level& loaded, double target, const tuned_level& tuned) {
    return terminal::json_object({{"name", loaded.label},
                                  {"moves", tuned.moves ? *tuned.moves : terminal::json_value()},
                                  {"win_rate", tuned.win_rate},
                                  {"stars", tuned.stars},
                                  {"target", target},
                                  {"obstacle", tuned.moves ? terminal::json_value() : tuned.obstacle}});
}

std::string tuned_text(const std::vector<loaded_level>& pack, const std::vector<double>& targets,
                       const std::vector<tuned_level>& tuned) {
    text_table table{{"level", "target", "was", "moves", "won", "stars"}};
    std::string obstacles;
    for (std::size_t i = 0; i < tuned.size(); ++i) {
        const std::optional<int>& old = pack[i].source.moves;
        std::string stars;
        for (const std::int64_t score : tuned[i].stars)
            stars += join(stars.empty() ? "" : " / ", terminal::grouped(score));
        table.push_back({pack[i].label, percent(targets[i]), old ? join(*old) : "-",
                         tuned[i].moves ? join(*tuned[i].moves) : "-", percent(tuned[i].win_rate), stars});
        if (!tuned[i].moves)
            obstacles += join(terminal::printable(pack[i].label), " cannot meet ", percent(targets[i]), ": ",
                              tuned[i].obstacle, '\n');
    }
    return aligned(table) + obstacles;
}

} // namespace

int run_tune(const tune_request& request) {
    const std::vector<loaded_level> pack = load_pack(request.pack.levels);
    const std::vector<double> targets = targets_for(pack, request);
    if (request.write) check_rewritable(pack, request.pack.levels);
    std::vector<tuned_level> tuned;
    std::vector<terminal::json_value> levels;
    for (std::size_t i = 0; i < pack.size() && !terminal::interrupted(); ++i) {
        terminal::progress_line progress;
        const std::string doing = join("level ", i + 1, " of ", pack.size(), ", ", pack[i].label);
        const auto found =
            tune(pack[i].source, targets[i], request.skill.value_or(0.5), options_for(request.pack, progress, doing));
        if (terminal::interrupted()) break;
        levels.push_back(json_tuned(pack[i], targets[i], tuned.emplace_back(terminal::take(found, pack[i].label))));
    }
    const bool finished = tuned.size() == pack.size();
    const int written = request.write && finished ? rewrite(pack, tuned) : 0;
    if (request.pack.json) {
        terminal::print_json({{"levels", levels}, {"written", written}});
    } else {
        terminal::print(tuned_text(pack, targets, tuned));
        if (finished)
            terminal::print(request.write ? terminal::counted(written, "file") + " changed\n"
                                          : "With --write, these go into the files\n");
    }
    return finished ? 0 : stopped_early("no file was changed");
}

} // namespace match3_program
