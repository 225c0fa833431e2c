// Turns the mouse into moves: a drag is a swap, and a click is a tap.
#pragma once

#include "courtyard.hpp"
#include "window.hpp"

struct mouse {
    std::optional<cellfall::point> held; ///< The cell on which the button went down.

    std::optional<match3::move> handle(const SDL_Event& input, const gui::window& window, const match3::game& game) {
        if (input.type == SDL_MOUSEBUTTONDOWN) held = window.cell_at(input.button.x, input.button.y);
        if (!held) return std::nullopt;
        const cellfall::point from = *held;
        if (input.type == SDL_MOUSEBUTTONUP) {
            held.reset();
            return match3::move{from};
        }
        if (input.type != SDL_MOUSEMOTION || game.level().mode == match3::mode::tap) return std::nullopt;
        const auto [x, y] = window.cell_at(input.motion.x, input.motion.y) - from;
        if (x == 0 && y == 0) return std::nullopt;
        held.reset();
        if (std::abs(x) >= std::abs(y)) return match3::move{from, from + (x > 0 ? cellfall::right : cellfall::left)};
        return match3::move{from, from + (y > 0 ? cellfall::up : cellfall::down)};
    }
};
