// The replay command.
#include "match3/event_json.hpp"
#include "match3/names.hpp"
#include "match3/play.hpp"
#include "match3/projector.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

#include <cellfall/match3/script.hpp>

namespace match3_program {
namespace {

void print_replay(const game& ended, const timeline& film) {
    const board cells = ended.board();
    const std::string rows = to_text(cells);
    std::vector<terminal::json_value> happened;
    for (const event& each : film.events()) happened.push_back(json_of(each, cells));
    terminal::print_json({{"score", ended.score()},
                          {"moves", ended.moves_made()},
                          {"state", name_for(ended.state(), state_names)},
                          {"stars", ended.stars()},
                          {"ending", ended.ending() ? name_for(*ended.ending(), ending_names) : terminal::json_value()},
                          {"board", terminal::split(rows, "\n")},
                          {"events", happened}});
}

} // namespace

int run_replay(const replay_options& options) {
    if (options.file == "-" && options.start.level == "-")
        throw terminal::bad_input("standard input can hold the level or the script, but not both");
    const loaded_level loaded = load_level(options.start.level, options.start.overrides);
    const std::string source = options.file ? terminal::file_label(*options.file) : "--script";
    const auto script = terminal::take(
        parse_moves(options.file ? terminal::read_file(*options.file) : options.script.value_or("")), source);
    const game start = terminal::take(game::start(loaded.source, options.start.seed.value_or(0)), loaded.label);
    game played = start;
    recorder camera;
    if (options.json) played.pour(&camera);
    terminal::take(play(played, script, options.json ? &camera : nullptr), source);
    if (options.json) {
        print_replay(played, camera.take());
        return 0;
    }
    const int status = terminal::has_screen() ? project(loaded.title(), start, script, options.speed.value_or(1)) : 0;
    terminal::print(print_board(played) + outcome_of(played) + "\n" + unmet_goals(played));
    return status;
}

} // namespace match3_program
