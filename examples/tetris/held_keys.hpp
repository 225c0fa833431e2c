// Turns the keyboard's strokes into a game's taps, presses and releases.
#pragma once

#include "terminal/input.hpp"
#include "tetris/match.hpp"

#include <vector>

namespace tetris_program {

/// A game's key is down while any of the keyboard's keys for it is.
class held_keys {
public:
    /// Takes any stroke but a release.
    void strike(const terminal::input& pressed, key meaning, match& played);
    void release(const terminal::input& released, match& played);
    void release_all(match& played);

private:
    struct held_key {
        terminal::input stroke;
        key meaning;
    };

    [[nodiscard]] std::vector<held_key>::const_iterator find(const terminal::input& stroke) const;
    [[nodiscard]] bool holds(key meaning) const;

    std::vector<held_key> down_;
};

} // namespace tetris_program
