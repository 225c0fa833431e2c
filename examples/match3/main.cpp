// cellfall-match3: the command line.
#include "match3/commands.hpp"
#include "match3/words.hpp"
#include "terminal/command_line.hpp"

#include <string>

namespace match3_program {
namespace {

terminal::command with_overrides(terminal::command command, level_overrides& overrides) {
    return command.choice("--mode", overrides.mode, mode_words, "Override the level's mode")
        .choice("--fill", overrides.fill, fill_words, "Override its fill strategy")
        .choice("--gravity", overrides.gravity, gravity_words, "Override its gravity")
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
    with_start(program.add("replay", "Play a script, and print where it ends", "cascade --seed 1 --script '4,4'",
                           [&] { return run_replay(options); }),
               options.start, "0")
        .text("--script", options.script,
              "Moves between spaces: x,y taps and x,y:x,y swaps, from 0,0 at the bottom left")
        .text("--file", options.file, "Read the script from a file, or - for standard input")
        .exclusive("--script", "--file")
        .json(options.json);
}

} // namespace
} // namespace match3_program

int main(int argc, char** argv) {
    using namespace match3_program;
    terminal::program program("cellfall-match3", "Match-3 and tap-to-clear games, and the tools to make their levels.");
    start_options play;
    edit_options edit;
    bool list_as_json = false;
    check_options checked;
    replay_options replay;
    add_play(program, play);
    add_edit(program, edit);
    program.add("levels", "List the built-in levels", "--json", [&] { return run_levels(list_as_json); })
        .json(list_as_json);
    add_check(program, checked);
    add_replay(program, replay);
    return program.run({argv + 1, argv + argc});
}
