// What the Tetris window draws while rows clear, read back from a picture in memory.
#include "tetris/clear.hpp"

#include <doctest/doctest.h>

#include <memory>

namespace clear_test {

/// The red of the left end and of the middle of the bottom row.
std::pair<int, int> reds_of(const tetris::game& game) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> picture(
        SDL_CreateRGBSurfaceWithFormat(0, 10 * gui::pitch, gui::pitch, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface);
    const gui::painter paint{SDL_CreateSoftwareRenderer(picture.get()), {0, 0}};
    SDL_SetRenderDrawBlendMode(paint.renderer, SDL_BLENDMODE_BLEND);
    draw_well(paint, game);
    draw_clear(paint, game);
    SDL_RenderPresent(paint.renderer);
    SDL_DestroyRenderer(paint.renderer);
    const Uint8* const row = static_cast<const Uint8*>(picture->pixels) + picture->pitch * (gui::pitch / 2);
    return {row[4 * (gui::pitch / 2)], row[4 * (4 * gui::pitch + gui::pitch / 2)]};
}

TEST_CASE("a full row flashes, fades, and is wiped from its middle") {
    tetris::game game(tetris::randomizer({tetris::piece::i, tetris::piece::t}), {.clear_delay = {clear_ticks}},
                      *tetris::parse_field<tetris::guideline>("XXX____XXX"));
    CHECK(reds_of(game).first == gui::granite.r);
    game.tap(tetris::key::hard_drop);
    CHECK(reds_of(game).first == gui::white.r);
    for (int i = 0; i < clear_ticks / 2; ++i) game.tick();
    const auto [end, middle] = reds_of(game);
    CHECK((end > gui::granite.r && end < gui::white.r));
    CHECK(middle == gui::slate.r);
    for (int i = 0; i < clear_ticks / 2; ++i) game.tick();
    CHECK(reds_of(game).first == gui::slate.r);
}

} // namespace clear_test
