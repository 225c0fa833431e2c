// An SDL2 window that keeps time in the engine's ticks. Nothing here knows a game.
#pragma once

#include "painter.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace gui {

/// The cells that a window shows.
struct layout {
    cellfall::point top_left;
    int columns;
    int rows;
    int cell_pixels = pitch; ///< At the start. The player can resize the window.
};

/// The key that an input puts down, or else SDLK_UNKNOWN.
inline SDL_Keycode key_down(const SDL_Event& input) {
    return input.type == SDL_KEYDOWN && input.key.repeat == 0 ? input.key.keysym.sym : SDLK_UNKNOWN;
}

class window {
public:
    /// If there can be no window, it says why and ends the program.
    explicit window(const layout& shown) : paint_{nullptr, shown.top_left} {
        if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
            SDL_CreateWindowAndRenderer(shown.columns * shown.cell_pixels, shown.rows * shown.cell_pixels,
                                        SDL_WINDOW_RESIZABLE, &handle_, &paint_.renderer) != 0) {
            static_cast<void>(std::fprintf(stderr, "cannot open a window: %s\n", SDL_GetError()));
            std::exit(1);
        }
        SDL_RenderSetLogicalSize(paint_.renderer, shown.columns * pitch, shown.rows * pitch);
        SDL_SetRenderDrawBlendMode(paint_.renderer, SDL_BLENDMODE_BLEND);
        set_status("");
        now_ = clock();
    }

    window(const window&) = delete;
    window& operator=(const window&) = delete;
    ~window() { SDL_Quit(); }

    /// Shows what was drawn, waits for the next tick, and clears the picture. Returns false once the player has closed
    /// the window or pressed Q.
    [[nodiscard]] bool next_frame() {
        SDL_RenderPresent(paint_.renderer);
        const std::uint64_t before = now_;
        while ((now_ = clock()) == before) SDL_Delay(1);
        ticks_ = static_cast<int>(std::min<std::uint64_t>(now_ - before, 10));
        SDL_SetRenderDrawColor(paint_.renderer, night.r, night.g, night.b, night.a);
        SDL_RenderClear(paint_.renderer);
        inputs_.clear();
        for (SDL_Event input; SDL_PollEvent(&input) != 0; inputs_.push_back(input)) {
            if (input.type == SDL_QUIT || key_down(input) == SDLK_q) return false;
        }
        return true;
    }

    /// What has come, and the sixtieths of a second that have passed, since the last frame. A stall counts as ten.
    [[nodiscard]] const std::vector<SDL_Event>& inputs() const { return inputs_; }
    [[nodiscard]] int ticks() const { return ticks_; }

    [[nodiscard]] const painter& paint() const { return paint_; }

    /// The cell under a position of the mouse.
    [[nodiscard]] cellfall::point cell_at(int x, int y) const {
        const auto cells = [](int pixels) { return static_cast<int>(std::floor(1.0 * pixels / pitch)); };
        return paint_.top_left + cellfall::point{cells(x), -cells(y)};
    }

    void set_status(const std::string& text) { SDL_SetWindowTitle(handle_, ("cellfall: " + text).c_str()); }

private:
    static std::uint64_t clock() { return SDL_GetTicks64() * 60 / 1000; }

    SDL_Window* handle_ = nullptr;
    painter paint_;
    std::vector<SDL_Event> inputs_;
    std::uint64_t now_ = 0;
    int ticks_ = 0;
};

} // namespace gui
