// Passes the keyboard on to the game.
#pragma once

#include "well.hpp"

inline std::optional<tetris::key> key_of(SDL_Keycode code) {
    switch (code) {
    case SDLK_LEFT: return tetris::key::left;
    case SDLK_RIGHT: return tetris::key::right;
    case SDLK_DOWN: return tetris::key::soft_drop;
    case SDLK_SPACE: return tetris::key::hard_drop;
    case SDLK_UP:
    case SDLK_x: return tetris::key::clockwise;
    case SDLK_z: return tetris::key::counterclockwise;
    case SDLK_c: return tetris::key::hold;
    default: return std::nullopt;
    }
}

inline void pass_key(const SDL_Event& input, tetris::game& game) {
    if (const auto pressed = key_of(gui::key_down(input))) game.press(*pressed);
    if (input.type != SDL_KEYUP) return;
    if (const auto released = key_of(input.key.keysym.sym)) game.release(*released);
}
