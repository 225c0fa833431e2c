// Both sides have the same pieces, and an attack arrives as it is sent.
#include "tetris/match.hpp"

#include <cellfall/tetris/bot.hpp>

namespace tetris_program {
namespace {

recording start_for(bool bot, recording tape) {
    if (bot) tape.settings.gravity = {}; // its keys are only for show
    return tape;
}

} // namespace

match::match(const game_choice& choice, const play_setup& setup, std::uint64_t seed)
    : choice_(choice), player_(start_for(setup.bot, start_of_game(choice, setup, seed))) {
    if (setup.bot) player_bot_.emplace(bot_strength{.name = "", .nodes = default_bot_nodes});
    if (choice.mode != game_mode::versus) return;
    opponent_.emplace(start_for(true, player_.tape()));
    opponent_bot_.emplace(*choice.opponent);
}

void match::act(const action& done) {
    if (over()) return;
    player_.act(done);
    exchange_attacks();
}

void match::tick() {
    player_.fade();
    if (opponent_) opponent_->fade();
    if (over()) return;
    player_.tick();
    if (player_bot_) player_bot_->tick(player_);
    if (opponent_ && !over()) {
        opponent_->tick();
        opponent_bot_->tick(*opponent_);
    }
    exchange_attacks();
}

bool match::won() const {
    return player_.now().state == game_state::finished || (opponent_ && opponent_->now().over());
}

void match::exchange_attacks() {
    const std::vector<int> sent = player_.take_attacks();
    if (!opponent_) return;
    for (const int rows : sent) opponent_->act(action::garbage(rows));
    for (const int rows : opponent_->take_attacks()) player_.act(action::garbage(rows));
}

} // namespace tetris_program
