// The NES rules, frame by frame. A key that is pressed before a tick is down in that frame.
#include "tetris/plain_placements.hpp"

namespace nes_test {
using namespace testing;

/// Past the first piece's wait.
settings at_level(int level) { return nes.settings.with(&settings::level, level).with(&settings::first_piece_wait, 0); }

TEST_CASE("a row takes exactly the level's frames") {
    const std::array frames{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4,
                            3,  3,  3,  2,  2,  2,  2,  2,  2, 2, 2, 2, 2, 1, 1};
    for (int level = 0; const int each : frames) {
        nes_game played = game_under<nes>("T", "-", at_level(level++));
        CHECK(ticks_until_lock(played) == 19 * each);
    }
}

TEST_CASE("the first piece waits 96 frames, or for down") {
    nes_game played = game_under<nes>("T");
    nes_game hurried = played;
    CHECK(ticks_that_move(played, 145) == std::vector{97, 145});
    hurried.press(key::soft_drop);
    CHECK(ticks_that_move(hurried, 7) == std::vector{3, 5, 7});
}

TEST_CASE("a shift repeats after 16 frames and then every 6, and a wall charges it") {
    nes_game played = game_under<nes>("T");
    played.press(key::left);
    CHECK(ticks_that_move(played, 30) == std::vector{1, 17, 23, 29});

    nes_game blocked = game_under<nes>("O", "______X___/" + tower("__________", 19), at_level(9));
    blocked.press(key::right);
    CHECK(ticks_that_move(blocked, 7) == std::vector{6, 7});
}

TEST_CASE("a frame shifts before it turns, whichever key came first") {
    nes_game played = game_under<nes>("I", "_____X____/" + tower("__________", 18));
    played.press(key::clockwise);
    played.press(key::left);
    played.tick();
    CHECK(played.current() == location{piece::i, orientation::east, {4, 19}});
}

TEST_CASE("down stops shifts, is pressed anew for each piece, and pays only if held to the lock") {
    nes_game played = game_under<nes>("OO");
    nes_game released = played;
    played.press(key::soft_drop);
    CHECK(ticks_until_lock(played) == 1 + 2 * 19);
    CHECK(played.score() == 18);
    played.press(key::left);
    CHECK(ticks_that_move(played, 58) == std::vector{10, 58});
    CHECK(played.current().center == point{5, 18});

    released.press(key::soft_drop);
    wait(released, 20);
    released.release(key::soft_drop);
    ticks_until_lock(released);
    CHECK(released.score() == 0);
}

TEST_CASE("the entry delay goes by the row of the lock, and a clear adds 18") {
    for (const auto& [height, delay] : {std::pair{0, 10}, {1, 12}, {4, 12}, {5, 14}, {9, 16}, {13, 18}, {17, 18}}) {
        nes_game played = game_under<nes>("OO", "__________/" + tower("____X_____", height), at_level(29));
        ticks_until_lock(played);
        CHECK(played.phase_ticks_left() == delay);
    }
    nes_game played = game_under<nes>("IO", "XXX____XXX", at_level(29));
    ticks_until_lock(played);
    CHECK(ticks_that_move(played, 28) == std::vector{28});
}

TEST_CASE("levels rise as the original's do, and a clear is paid at the level after it") {
    for (const auto& [start, rows] : {std::pair{0, 10}, {5, 60}, {9, 100}, {15, 100}, {16, 110}, {19, 140}}) {
        const settings chosen = at_level(start);
        CHECK(std::vector{chosen.level_after(rows - 1), chosen.level_after(rows), chosen.level_after(rows + 10)} ==
              std::vector{start, start + 1, start + 2});
    }
    nes_game played = nes_game::starting_from(
        {.field = must(parse_field<nes>(tower("XXXXXXXXX_", 4))).field(), .queue = {piece::i}, .lines = 8});
    CHECK(lock_at(played, "I:east:9,1").reward.points == 2400);
}

TEST_CASE("cells above the top are lost, and the game ends when a piece locks overlapping the stack") {
    nes_game played = game_under<nes>("IO", tower("_____X____", 18), at_level(29));
    played.tap(key::clockwise);
    ticks_until_lock(played);
    CHECK(played.field().cells().count() == 18 + 2);
    wait(played, 18);
    CHECK((played.state() == game_state::playing && !played.field().fits(played.current())));
    played.tick();
    CHECK((played.state() == game_state::block_out && played.pieces() == 1));
}

TEST_CASE("a piece repeats once in 28 draws") {
    const std::vector<piece> queue = deal(nes, 1, 56'000);
    int repeats = 0;
    for (std::size_t i = 1; i < queue.size(); ++i) repeats += queue[i] == queue[i - 1] ? 1 : 0;
    CHECK(std::abs(repeats - 2000) < 150);
    CHECK(to_text(nes, deal(nes, 1, 14)) == "TJSJSZLSTSTSOJ");
}

} // namespace nes_test
