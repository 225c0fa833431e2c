// cellfall-match3: the command line.
#include "match3/commands.hpp"
#include "match3/names.hpp"
#include "terminal/command_line.hpp"

#include <string>

namespace match3_program { namespace {

terminal::command with_overrides(terminal::command command, level_overrides& overrides) {
    return command.choice("--mode", overrides.mode, choices(cellfall::match3::mode_names), "Override the level's mode")
        .choice("--fill", overrides.fill, choices(cellfall::match3::fill_names), "Override its fill strategy")
        .choice("--gravity", overrides.gravity, choices(cellfall::match3::gravity_names), "Override its gravity")
        .number("--colors", overrides.colors, 2, 8, "Override its number of colours")
        .number("--move-limit", overrides.move_limit, 1, 1'000'000'000, "Override its move limit");
}

terminal::command with_start(terminal::command command, start_options& start, const std::string& default_seed) {
    command.text("LEVEL", start.level, "A file, - for standard input, or a built-in level's name (the first)")
        .seed(start.seed, "The seed of the items (" + default_seed + ")");
    return with_overrides(command, start.overrides);
}

void add_play(terminal::program& program, start_options& options) {
    with_start(program.add("play", "Play in the terminal (the default)", "cascade --fill fall-through",
                           [&] { return run_play(options); }),
               options, "a new one for each game");
}

void add_edit(terminal::program& program, edit_options& options) {
    with_overrides(
        program.add("edit", "Paint a level, and try it at once", "mine.json", [&] { return run_edit(options); })
            .text("FILE", options.file, "The level's file, which need not exist yet"),
        options.overrides);
}

void add_check(terminal::program& program, check_options& options) {
    with_overrides(
        program.add("check", "Find the mistakes in levels", "levels/*.json", [&] { return run_check(options); })
            .texts("LEVEL", options.levels, "Files, - for standard input, or built-in levels' names"),
        options.overrides)
        .json(options.json);
}

void add_replay(terminal::program& program, replay_options& options) {
    with_start(program.add("replay", "Play a script: animated on a terminal", "cascade --seed 1 --script '4,4'",
                           [&] { return run_replay(options); }),
               options.start, "0")
        .text("--script", options.script,
              "Moves between spaces: x,y taps and x,y:x,y swaps, from 0,0 at the bottom left")
        .text("--file", options.file, "Read the script from a file, or - for standard input")
        .exclusive("--script", "--file")
        .real("--speed", options.speed, 0.1, 1000, "How fast to animate (1)")
        .json(options.json);
}

void add_estimate(terminal::program& program, estimate_request& request) {
    constexpr std::int64_t most_games = 1'000'000'000'000;
    with_overrides(program
                       .add("estimate", "Measure how often levels are won", "quarry --games 5000 --target-win-rate 0.6",
                            [&] { return run_estimate(request); })
                       .texts("LEVEL", request.levels, "Files, - for standard input, or built-in levels' names"),
                   request.overrides)
        .number("--games", request.games, 1, most_games, "Games to play of each level (1000)")
        .number("--first-game", request.first_game, 0, most_games, "The first game's number, to split a range (0)")
        .number("--max-moves", request.max_moves, 1, 1'000'000,
                "Cut games short here (twice the limit up to 1000, or else 200)")
        .choice("--player", request.player, choices(player_names), "Who plays")
        .real("--skill", request.skill, 0, 1, "Or a player of this skill: 0 is random, 0.5 greedy and 1 lookahead")
        .exclusive("--player", "--skill")
        .text("--csv", request.csv, "Write a row for each game to this file")
        .text("--report", request.report, "Write a page of charts to this HTML file")
        .real("--target-win-rate", request.target_win_rate, 0, 1, "Suggest the move limit that wins this share (0.5)")
        .seed(request.seed, "The seed of the games (0)")
        .threads(request.threads)
        .json(request.json);
}

terminal::command with_pack(terminal::command command, pack_options& pack) {
    return command.texts("LEVEL", pack.levels, "Files, - for standard input, or built-in levels' names")
        .number("--games", pack.games, 1, 1'000'000'000, "Games to play of each level in each run (1000)")
        .seed(pack.seed, "The seed of the games (0)")
        .threads(pack.threads)
        .json(pack.json);
}

void add_calibrate(terminal::program& program, calibrate_request& request) {
    with_pack(program.add("calibrate", "Find the skill of a game's real players", "levels/*.json --observed seen.csv",
                          [&] { return run_calibrate(request); }),
              request.pack)
        .text("--observed", request.observed, "A CSV file with the columns level, attempts and wins");
}

void add_tune(terminal::program& program, tune_request& request) {
    with_pack(program.add("tune", "Choose move limits and stars that meet a curve",
                          "levels/*.json --from 0.8 --to 0.4 --write", [&] { return run_tune(request); }),
              request.pack)
        .real("--from", request.from, 0, 1, "The first level's win rate")
        .real("--to", request.to, 0, 1, "The last level's, with a straight line between (the same)")
        .text("--targets", request.targets, "Or a CSV file with the columns level and win_rate")
        .exclusive("--targets", "--from")
        .exclusive("--targets", "--to")
        .real("--skill", request.skill, 0, 1, "The players' skill (0.5)")
        .flag("--write", request.write, "Put the limits and stars in the files, and change nothing else");
}

void add_solve(terminal::program& program, solve_options& options) {
    with_start(program.add("solve", "Find a script that wins, or scores well", "citadel --seed 7 --time 2",
                           [&] { return run_solve(options); }),
               options.start, "0")
        .real("--time", options.time, 0.001, 1e6, "Seconds to search for (1, or no limit with --beam-width)")
        .number("--beam-width", options.beam_width, 1, 1 << 18, "Search once at this width, for a repeatable answer")
        .threads(options.threads)
        .json(options.json);
}

void add_import(terminal::program& program, import_options& options) {
    program
        .add("import", "Print a Tiled map, or a spreadsheet's grid, as a level", "cave.tmj > cave.json",
             [&] { return run_import(options); })
        .text("FILE", options.file, "A .tmj or .csv file, or - for standard input")
        .flag("--no-check", options.unchecked, "Do not check the level, as when it names your game's extensions");
}

}} // namespace match3_program

int main(int argc, char** argv) {
    using namespace match3_program;
    terminal::program program("cellfall-match3", "Match-3 and tap-to-clear games, and the tools to make their levels.");
    start_options play;
    edit_options edit;
    bool list_as_json = false;
    check_options checked;
    replay_options replay;
    estimate_request estimated;
    calibrate_request calibrated;
    tune_request tuned;
    solve_options solved;
    import_options imported;
    add_play(program, play);
    add_edit(program, edit);
    program.add("levels", "List the built-in levels", "--json", [&] { return run_levels(list_as_json); })
        .json(list_as_json);
    add_check(program, checked);
    add_replay(program, replay);
    add_estimate(program, estimated);
    add_calibrate(program, calibrated);
    add_tune(program, tuned);
    add_solve(program, solved);
    add_import(program, imported);
    program.add("schema", "Print the JSON Schema of levels and books", "> level.schema.json", run_schema);
    return program.run({argv + 1, argv + argc});
}
