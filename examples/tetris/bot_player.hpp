// The bot at a game's keys. It thinks on another thread, so the screen never waits for it.
#pragma once

#include "tetris/game_choice.hpp"
#include "tetris/side.hpp"

#include <cstdint>
#include <deque>
#include <future>
#include <optional>

namespace tetris_program {

/// Its game must have no gravity: the piece waits for it.
class bot_player {
public:
    explicit bot_player(const bot_strength& strength) : strength_(strength) {}

    /// Call it after each of the game's ticks.
    void tick(side& own);

private:
    void plan(const side& own);
    void tap_next_keys(side& own);
    void lock(side& own);

    bot_strength strength_;
    std::future<std::optional<placement>> thought_;
    bool planned_ = false;
    std::optional<placement> move_; ///< Nothing if every move loses.
    std::deque<key> keys_;
    std::int64_t last_key_ = 0; // ticks
    std::int64_t last_lock_ = 0;
};

} // namespace tetris_program
