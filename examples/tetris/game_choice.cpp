// A mode is a goal in the settings, and for dig a field.
#include "tetris/game_choice.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

namespace tetris_program {
namespace {

constexpr int marathon_rows = 150;
constexpr int sprint_rows = 40;
constexpr int ultra_ticks = 120 * ticks_per_second;

/// The classic surprise piece needs more room.
int dig_rows(const rules& game) { return &game == &classic ? 5 : 10; }

game_goal goal_of(const game_choice& choice) {
    switch (choice.mode) {
    case game_mode::marathon:
        if (choice.game == &tgm) return tgm.settings.goal;
        return {.rows = choice.game == &guideline || choice.game == &league ? marathon_rows : 0};
    case game_mode::sprint: return {.rows = sprint_rows};
    case game_mode::ultra: return {.ticks = ultra_ticks};
    case game_mode::dig: return {.garbage_rows = dig_rows(*choice.game)};
    default: return {};
    }
}

/// No hole is above another.
std::string dig_field(const rules& game, std::uint64_t seed) {
    const int width = game.width;
    constexpr std::uint64_t stream = 0xD16; // apart from the pieces' and the garbage's
    random_generator random(seed, stream);
    std::string rows;
    for (int row = 0, hole = random.below(width); row < dig_rows(game); ++row) {
        std::string cells(static_cast<std::size_t>(width), '#');
        cells[static_cast<std::size_t>(hole)] = '_';
        rows += terminal::join(row == 0 ? "" : "/", cells);
        hole = (hole + 1 + random.below(width - 1)) % width;
    }
    return rows;
}

void apply(const handling& wanted, settings& chosen) {
    chosen.repeat_delay = wanted.repeat_delay.value_or(chosen.repeat_delay);
    chosen.repeat_interval = wanted.repeat_interval.value_or(chosen.repeat_interval);
    chosen.soft_drop_interval = wanted.soft_drop_interval.value_or(chosen.soft_drop_interval);
}

} // namespace

level_range levels_of(const rules& game) {
    if (&game == &nes) return {0, 19};
    if (&game == &tgm) return {0, tgm.settings.last_level - 1, 100};
    return {1, 30};
}

std::string game_choice::kind() const {
    return terminal::join(mode_name(), " ", game->name,
                          mode == game_mode::versus ? terminal::join(" ", opponent->name) : "");
}

ranking game_choice::ranking() const {
    const bool race = mode == game_mode::sprint || mode == game_mode::dig || mode == game_mode::versus;
    return race ? ranking::by_time : ranking::by_score;
}

std::string game_choice::result_text(const game_result& made) const {
    return ranking() == ranking::by_time ? clock_text(made.ticks) : terminal::grouped(made.score);
}

recording start_of_game(const game_choice& choice, const play_setup& setup, std::uint64_t seed) {
    recording tape = new_recording(*choice.game, seed);
    tape.settings.level = choice.level;
    tape.settings.goal = goal_of(choice);
    if (choice.mode == game_mode::dig) tape.field = dig_field(*choice.game, seed);
    if (choice.game == setup.kicked) tape.kicks = setup.kicks;
    // The arcade's and the console's auto-repeat are part of their rules.
    if (choice.game != &nes && choice.game != &tgm) apply(setup.config.handling, tape.settings);
    return tape;
}

} // namespace tetris_program
