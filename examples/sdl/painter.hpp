// Boxes, polygons and text on an SDL2 renderer. Nothing here knows a game.
#pragma once

#include <cellfall/core/point.hpp>

#include <SDL.h>

#include <array>
#include <cctype>
#include <cmath>
#include <numbers>
#include <string_view>
#include <vector>

namespace gui {

constexpr int pitch = 72; // of the cells, in pixels
constexpr int disc = 24;  // the sides of a polygon that looks round

constexpr SDL_Color night{22, 20, 38, 255};
constexpr SDL_Color slate{46, 44, 72, 255};
constexpr SDL_Color granite{135, 135, 145, 255};
constexpr SDL_Color white{245, 245, 255, 255};
constexpr SDL_Color gold{255, 190, 70, 255};

/// Red, green, yellow, blue, purple, cyan, orange and pink.
constexpr std::array<SDL_Color, 8> palette{{{235, 70, 80, 255},
                                            {80, 200, 100, 255},
                                            {250, 205, 60, 255},
                                            {70, 140, 250, 255},
                                            {190, 100, 240, 255},
                                            {60, 215, 215, 255},
                                            {250, 135, 40, 255},
                                            {250, 150, 200, 255}}};

constexpr SDL_Color hue(int number) { return palette.at(static_cast<std::size_t>(number)); }
constexpr SDL_Color faded(SDL_Color ink, Uint8 opacity) { return {ink.r, ink.g, ink.b, opacity}; }

/// Draws in cells, as the engine counts them: from the centre of the bottom left one, with y upward.
struct painter {
    SDL_Renderer* renderer;
    cellfall::point top_left; ///< The cell in that corner of the window.

    [[nodiscard]] SDL_FPoint pixel(double x, double y) const {
        return {static_cast<float>((x - top_left.x + 0.5) * pitch), static_cast<float>((top_left.y - y + 0.5) * pitch)};
    }

    void box(double x, double y, double across, double upright, SDL_Color ink) const {
        const SDL_FPoint corner = pixel(x - across / 2, y + upright / 2);
        const SDL_FRect area{corner.x, corner.y, static_cast<float>(across * pitch),
                             static_cast<float>(upright * pitch)};
        SDL_SetRenderDrawColor(renderer, ink.r, ink.g, ink.b, ink.a);
        SDL_RenderFillRectF(renderer, &area);
    }

    /// One corner points up, unless it is turned by so many radians clockwise. Every second corner lies `dent` nearer.
    void polygon(double x, double y, double radius, int sides, SDL_Color ink, double turned = 0,
                 double dent = 0) const {
        turned += 0.001; // SDL's software renderer takes an exact diamond's triangles for halves of rectangles
        std::vector<SDL_Vertex> triangles;
        for (int i = 0; i < sides; ++i) {
            triangles.push_back({pixel(x, y), ink, {}});
            for (const int corner : {i, i + 1}) {
                const double angle = turned + 2 * std::numbers::pi * corner / sides;
                const double reach = radius * (1 - corner % 2 * dent);
                triangles.push_back({pixel(x + reach * std::sin(angle), y + reach * std::cos(angle)), ink, {}});
            }
        }
        SDL_RenderGeometry(renderer, nullptr, triangles.data(), 3 * sides, nullptr, 0);
    }

    /// From `x` rightward, in letters of 3 x 5 dots. Whatever is no digit or letter is a space.
    void text(double x, double y, std::string_view words, SDL_Color ink, int dot_pixels = 3) const {
        constexpr std::string_view letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        constexpr std::array<unsigned, letters.size()> shapes{
            // an octal digit for each row
            075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
            034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
            025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
        const SDL_FPoint start = pixel(x, y);
        SDL_Rect dot{0, 0, dot_pixels, dot_pixels};
        SDL_SetRenderDrawColor(renderer, ink.r, ink.g, ink.b, ink.a);
        for (int column = 0; const char letter : words) {
            const std::size_t index = letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
            for (int bit = 0; index < letters.size() && bit < 15; ++bit) {
                dot.x = static_cast<int>(start.x) + (column + 2 - bit % 3) * dot_pixels;
                dot.y = static_cast<int>(start.y) + (3 - 2 * (bit / 3)) * dot_pixels / 2;
                if ((shapes.at(index) >> bit & 1U) != 0) SDL_RenderFillRect(renderer, &dot);
            }
            column += 4;
        }
    }

    void centered(double x, double y, std::string_view words, SDL_Color ink, int dot_pixels = 3) const {
        text(x - (4.0 * static_cast<double>(words.size()) - 1) * dot_pixels / (2 * pitch), y, words, ink, dot_pixels);
    }
};

} // namespace gui
