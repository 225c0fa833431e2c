// The play command: from its flags to a game, and from the game to its recording.
#include "terminal/text.hpp"
#include "tetris/kicks.hpp"
#include "tetris/play_app.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/recording_text.hpp>

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace tetris_program {
namespace {

using terminal::join;

/// With no mode, a game is endless. Where the marathon is the rules' own game, it is that.
game_mode mode_of(const play_options& options, const rules& game) {
    if (!options.mode.empty())
        return static_cast<game_mode>(std::ranges::find(mode_names, options.mode) - mode_names.begin());
    if (!options.opponent.empty()) return game_mode::versus;
    return &game == &guideline || &game == &league ? game_mode::endless : game_mode::marathon;
}

int level_of(const play_options& options, const rules& game) {
    const level_range levels = levels_of(game);
    const auto level = options.level ? terminal::parse_number<int>(*options.level) : levels.first;
    if (level && *level >= levels.first && *level <= levels.last) return *level;
    throw terminal::bad_input(join("--level: ", terminal::quote(*options.level), " is not a whole number from ",
                                   levels.first, " to ", levels.last, ", the levels of the ", game.name, " rules"));
}

/// Nothing if the flags leave the choice to the menu.
std::optional<game_choice> choice_of(const play_options& options) {
    if (options.rules.empty() && options.mode.empty() && options.opponent.empty() && !options.level && !options.kicks &&
        !options.seed && !options.record && !options.bot)
        return std::nullopt;
    const rules& game = options.rules.empty() ? guideline : **rules_named(options.rules);
    game_choice choice{mode_of(options, game), &game, level_of(options, game)};
    if (!options.opponent.empty()) {
        if (choice.mode != game_mode::versus) throw terminal::bad_input("--opponent: is only for --mode versus");
        choice.opponent = std::ranges::find(opponents, options.opponent, &bot_strength::name);
    }
    if (options.kicks && &game != &guideline && &game != &league)
        throw terminal::bad_input(join("--kicks: is only for the guideline and league rules, not ", game.name));
    if (options.seed) checked_seed(game, *options.seed);
    return choice;
}

void save_recording(const std::string& path, const match& played) {
    if (std::error_code ignored; played.player().now().pieces == 0 && std::filesystem::exists(path, ignored)) {
        terminal::complain(path + " is left as it was, since no piece was played");
    } else {
        terminal::write_file(path, to_text(*played.choice().game, played.player().tape()));
    }
}

} // namespace

int run_play(const play_options& options) {
    const std::optional<game_choice> choice = choice_of(options);
    play_setup setup{.config = read_config(options.config), .seed = options.seed, .bot = options.bot};
    if (options.kicks) {
        setup.kicked = choice->game;
        setup.kicks = kick_rules(read_kicks(*choice->game, *options.kicks));
    }
    if (options.record) terminal::check_writable(*options.record);
    terminal::need_screen(); // before the best results are touched
    play_app app(setup, choice);
    const int status = terminal::run(app);
    const match* const last = app.last_played();
    if (last != nullptr && options.record) save_recording(*options.record, *last);
    for (const std::string& notice : app.results().notices()) terminal::complain(notice);
    if (last != nullptr && options.record != "-") terminal::print(summary_of(*last));
    return status;
}

} // namespace tetris_program
