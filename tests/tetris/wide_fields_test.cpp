// The controllers, the bot and the beams, on fields whose rows fill a whole lane.
#include "tetris/plain_field.hpp"

#include <cellfall/tetris/solvers.hpp>

namespace wide_fields_test {
using namespace testing;

template <int Width>
inline constexpr rules wide{.width = Width,
                            .height = 8,
                            .pieces = tetrominoes,
                            .spawn = {Width / 2, 5},
                            .settings = classic_settings,
                            .compiled_kicks = false};

template <const rules& Rules>
void check_players() {
    const int count = 3 * Rules.width;
    const std::vector<piece> queue = deal(guideline, 2, count);

    basic_field<Rules> well;
    controller<Rules> chooser(bcts);
    int lines = 0;
    for (const piece next : queue) lines += well.lock(chooser.choose(well, next).value_or(location{}));
    CHECK(lines >= 7);

    drop_solver<Rules> dropper({}, queue, objective::survival, {.width = 4});
    dropper.advance({});
    basic_game<Rules> dropped{randomizer(queue)};
    must(play(dropped, dropper.best().script));
    CHECK(dropped.pieces() == count);

    placement_solver<Rules> placer({.queue = queue}, objective::survival, {.width = 4});
    placer.advance({});
    basic_game<Rules> placed{randomizer(queue)};
    must(play(placed, placer.best().script));
    CHECK(placed.lines() >= 7);

    basic_game<Rules> played{randomizer(queue)};
    while (played.lines() < 3) must(played.play(suggest(played, {1000}).value_or(placement{})));
}

TEST_CASE("every player clears rows on a wide field") {
    check_players<wide<64>>();
#ifdef CELLFALL_SLOW_TESTS
    check_players<wide<16>>();
    check_players<wide<32>>();
#endif
}

} // namespace wide_fields_test
