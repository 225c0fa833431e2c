// All that changes a game on screen passes through here, so its recording is always whole.
#include "tetris/side.hpp"

#include "terminal/console.hpp"

#include <utility>

namespace tetris_program {

side::side(recording start) : tape_(std::move(start)), game_(terminal::take(start_any_game(tape_), "the game")) {}

void side::act(action done) {
    if (now().over()) return;
    done.tick = now().ticks;
    const result<report> performed = game_->perform(done);
    if (!performed) return;
    tape_.actions.push_back(done);
    note(*performed);
}

void side::tick() {
    note(game_->tick());
    tape_.ticks = now().ticks;
}

std::vector<int> side::take_attacks() { return std::exchange(attacks_, {}); }

void side::note(const report& step) {
    if (!step.lock) return;
    glow_.note(*step.lock, game_->picture());
    for (const int rows : step.lock->attacks_sent()) attacks_.push_back(rows);
}

} // namespace tetris_program
