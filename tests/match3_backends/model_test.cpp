// The narrower back ends against the plain model. Where the engine is compiled once all back ends share it, so this
// is built header-only.
#include "match3/twins.hpp"

#ifdef CELLFALL_MATCH3_EXTERN
#error "this would test the default back end again"
#endif

TEST_CASE("this back end plays as the plain model does") {
    using backend = cellfall::CELLFALL_TESTED_BACKEND;
    int turns = 0;
    for (int number = 0; number < 480; ++number) {
        CAPTURE(number);
        turns += twins::twin_games(random_levels::game_number<backend>(number)).play_at_random(number, 6);
        turns += twins::twin_games(random_levels::book_game_number<backend>(number)).play_at_random(number, 6);
    }
    CHECK(turns > 3'000);
}
