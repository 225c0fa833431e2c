// For each piece the bot thinks, taps its keys at a pace that can be watched, and locks when its speed allows.
#include "tetris/bot_player.hpp"

#include <algorithm>
#include <chrono>

namespace tetris_program {
namespace {

constexpr int ticks_per_key = 3;

/// Whether a tap would lock the piece on a placement's cells, with its spin.
bool locks_as(const any_game& played, key tapped, const placement& wanted) {
    const std::optional<outcome> locked = played.copy()->perform(action::tap(tapped))->lock;
    const piece_set& pieces = played.picture().game->pieces;
    return locked && locked->placement.spin == wanted.spin &&
           std::ranges::is_permutation(pieces.cells(locked->placement.location), pieces.cells(wanted.location));
}

} // namespace

void bot_player::tick(side& own) {
    const standing now = own.now();
    if (!now.has_piece) return;
    if (!planned_) plan(own);
    if (!planned_ || now.ticks < last_key_ + ticks_per_key) return;
    if (!keys_.empty()) {
        tap_next_keys(own);
    } else if (now.ticks >= last_lock_ + strength_.ticks_per_piece) {
        lock(own);
    } else {
        return;
    }
    last_key_ = now.ticks;
}

void bot_player::plan(const side& own) {
    if (!thought_.valid()) {
        thought_ = std::async(std::launch::async,
                              [seen = own.game().copy(), nodes = strength_.nodes] { return seen->advice(nodes); });
    }
    if (thought_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    move_ = thought_.get();
    const std::vector<key> keys = move_ ? own.game().keys_toward(*move_) : std::vector<key>{};
    keys_.assign(keys.begin(), keys.end());
    planned_ = true;
}

/// One key, or a whole run of soft drops.
void bot_player::tap_next_keys(side& own) {
    for (bool more = true; more;) {
        const key next = keys_.front();
        own.act(action::tap(next));
        keys_.pop_front();
        more = next == key::soft_drop && !keys_.empty() && keys_.front() == next;
    }
}

/// Where a soft drop locks on landing, keys cannot reach every placement. With no move, the piece just drops.
void bot_player::lock(side& own) {
    const standing before = own.now();
    planned_ = false;
    last_lock_ = before.ticks;
    const key drop = own.game().has(key::hard_drop) ? key::hard_drop : key::soft_drop;
    if (move_ && !locks_as(own.game(), drop, *move_)) own.act(action::play(*move_));
    while (own.now().pieces == before.pieces && !own.now().over()) own.act(action::tap(drop));
}

} // namespace tetris_program
