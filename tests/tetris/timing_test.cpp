// Phases, locking, goals and starts: the settings that any family may use, and the corrections of version 2.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/recording_text.hpp>

namespace timing_test {
using namespace testing;

/// One of the recordings that 0.1.0 played wrongly, as the version given, after it has been written again.
game replayed(const std::string& name, char version) {
    std::string text = read_file(CELLFALL_TESTS_DIR "/releases/0.1.0/tetris/" + name + ".rec");
    text[text.find('1')] = version;
    if (name == "blocked-spawn")
        text.insert(text.find("end 0"), "0 tap left\n0 tap left\n0 tap left\n0 tap hard-drop\n");
    recording tape = must(parse_recording(guideline, to_text(guideline, must(parse_recording(guideline, text)))));
    game played = must(start_of<guideline>(tape));
    for (playback player(tape); !player.ended(played) && !played.over();) must(player.step(played));
    return played;
}

TEST_CASE("version 2 has the four corrections, and version 1 plays without them") {
    CHECK(replayed("blocked-spawn", '1').pieces() == 1);
    CHECK(replayed("blocked-spawn", '2').pieces() == 2);
    CHECK(replayed("endless-turns", '1').pieces() == 0);
    CHECK(replayed("endless-turns", '2').pieces() == 1);
    CHECK(replayed("gravity-at-rest", '1').lines() == 2);
    CHECK(replayed("gravity-at-rest", '2').lines() == 0);
    CHECK(replayed("skating", '1').lines() == 0);
    CHECK(replayed("skating", '2').lines() == 2);
}

TEST_CASE("no shifts and turns keep a piece from locking, at any speed and with any reset") {
    random_generator random(15);
    constexpr std::array keys{key::left, key::right, key::clockwise, key::counterclockwise};
    for (int round = 0; round < 150; ++round) {
        const settings chosen{.level = 10 + round % 11, .lock_reset = static_cast<lock_reset>(round % 3)};
        game played = game_of(std::string(1, "TILJSZ"[random.below(6)]), "XX______XX/XXX____XXX", chosen);
        const std::array habit{random.next() % 4, random.next() % 4, random.next() % 4, random.next() % 4};
        for (std::size_t tick = 0; tick < 3000 && !played.over(); ++tick) {
            played.tap(keys.at(habit.at(tick % 2 * 2)));
            played.tap(keys.at(habit.at(tick % 2 * 2 + 1)));
            played.tick();
        }
        CHECK(played.pieces() == 1);
    }
}

TEST_CASE("under 20G taps fall into a gap too, but a game that never ticks has no gravity") {
    game played = game_of("O", "XXXXXXX__X", {.level = 20});
    game scripted = played;
    played.tick();
    for (game* each : {&played, &scripted}) {
        for (int i = 0; i < 4; ++i) each->tap(key::right);
    }
    CHECK(played.current().center == point{7, 0});
    CHECK(scripted.current().center == point{8, 19});
}

TEST_CASE("a placement and the bot use the higher spawn, and the generator does not") {
    game played = game_of("TO", tower("____X_____", 20));
    CHECK(played.current() == guideline.spawn_of(piece::t).moved(up));
    CHECK(placements(played.field(), piece::t).empty());
    CHECK(played.play(suggest(played, {500}).value_or(placement{})));
}

TEST_CASE("the lock delay restarts by moves, by falling, or never") {
    const auto lasts = [](lock_reset reset, int steps_right) {
        game played = game_of("OO", "XXXXX_____", {.lock_reset = reset});
        land(played);
        wait(played, 20);
        for (int i = 0; i < steps_right; ++i) played.tap(key::right);
        played.tap(key::left);
        land(played);
        return ticks_until_lock(played);
    };
    CHECK(std::vector{lasts(lock_reset::moves, 0), lasts(lock_reset::falling, 0), lasts(lock_reset::falling, 2),
                      lasts(lock_reset::never, 2)} == std::vector{30, 10, 30, 10});
}

TEST_CASE("full rows stay for the clear delay, and the next piece waits for the entry delay") {
    game played = game_of("IT", "X_________/XXX____XXX", {.entry_delay = {3}, .clear_delay = {5}});
    CHECK(played.tap(key::hard_drop).lock.value_or(outcome{}).lines == 1);
    CHECK((played.phase() == game_phase::clearing && played.phase_ticks_left() == 5 && played.clearing_rows() == 1));
    CHECK(to_text(played.painted_field()) == "X_________/XXXIIIIXXX");
    CHECK(to_text(situation_of(played).field) == "X_________");
    CHECK(situation_of(played).queue == std::vector{piece::t});
    CHECK(played.tap(key::hard_drop) == report{});

    game skipping = played;
    CHECK(!skipping.play({{piece::t, orientation::north, {4, 3}}}));
    CHECK(skipping == played);
    CHECK(lock_at(skipping, "T:north:4,0").lines == 0);

    wait(played, 5);
    CHECK((played.phase() == game_phase::entering && played.phase_ticks_left() == 3 && played.clearing_rows() == 0));
    CHECK(to_text(played.painted_field()) == "X_________");
    CHECK(ticks_that_move(played, 3) == std::vector{3});
    CHECK((played.phase() == game_phase::falling && played.current() == guideline.spawn_of(piece::t)));
}

TEST_CASE("a turn or a hold that is pressed early acts at the spawn, if the settings say so") {
    for (const bool early : {true, false}) {
        game played = game_of(
            "OTLJ", "-",
            {.entry_delay = {4}, .early_turn = early ? early_turn::kicking : early_turn::ignored, .early_hold = early});
        played.tap(key::hard_drop);
        played.press(key::clockwise);
        played.tap(key::hold);
        wait(played, 4);
        CHECK(played.current().piece == (early ? piece::l : piece::t));
        CHECK(played.current().orientation == (early ? orientation::east : orientation::north));
        CHECK(played.can_hold() != early);
    }
}

TEST_CASE("auto-repeat charges in a delay, or is frozen") {
    for (const bool charges : {true, false}) {
        game played = game_of("OT", "-", {.entry_delay = {20}, .repeat_charges_in_delay = charges});
        played.press(key::left);
        wait(played, 4);
        played.tap(key::hard_drop);
        CHECK(ticks_that_move(played, 26).at(1) == (charges ? 21 : 26));
    }
}

TEST_CASE("delays may go by level") {
    game played = game_of("OO", "-",
                          {.level = 7,
                           .entry_delay = {9, 4, 2},
                           .lock_delay_by_level = {30, 12},
                           .repeat_delay_by_level = {9, 3},
                           .level_steps = {1, 5, 8}});
    played.press(key::left);
    CHECK(ticks_that_move(played, 3) == std::vector{3});
    played.release(key::left);
    land(played);
    CHECK(ticks_until_lock(played) == 12);
    CHECK(played.phase_ticks_left() == 4);
}

TEST_CASE("each drop exists only if the settings have it") {
    game played = game_of("T", "-", {.hard_drop = false, .sonic_drop = true});
    CHECK(played.tap(key::hard_drop) == report{});
    CHECK(played.tap(key::sonic_drop) == report{true});
    CHECK(played.current() == played.ghost());
    CHECK(game_of("T").tap(key::sonic_drop) == report{});
}

TEST_CASE("a goal of rows, garbage or time finishes the game") {
    for (const game_goal goal : {game_goal{.rows = 1}, game_goal{.garbage_rows = 1}}) {
        for (const std::string row : {"XXX____XXX", "LLL____JJJ"}) {
            game played = game_of("IT", row, {.clear_delay = {5}, .goal = goal});
            played.tap(key::hard_drop);
            CHECK((played.state() == game_state::finished) == (goal.rows > 0 || row[0] == 'X'));
            CHECK(played.field().cells().none() == played.over());
        }
    }
    game timed(1, {.goal = {.ticks = 100}});
    wait(timed, 500);
    CHECK((timed.state() == game_state::finished && timed.ticks() == 100));
}

TEST_CASE("a game starts from any situation, and sees it as it was given") {
    const situation start{.field = must(parse_field<guideline>("X_________/" + tower("XXXXXXXXX_", 4))).field(),
                          .queue = must(parse_queue(guideline, "OTTSZL")),
                          .held = piece::i,
                          .streak = {.combo = 2, .back_to_back = true},
                          .lines = 25,
                          .incoming_garbage = 4};
    game played = game::starting_from(start, 1);
    const situation seen = situation_of(played);
    CHECK((seen.field == start.field && seen.queue == start.queue && seen.held == start.held && played.level() == 3));
    const outcome tetris = lock_at(played, "I:east:9,2");
    CHECK((tetris.reward.attack == 4 + 1 + 1 && tetris.garbage_sent == 2));
    CHECK(played.previews().back() == deal(guideline, 1, 1)[0]);
    CHECK_FALSE(game::starting_from({.can_hold = false}).can_hold());
}

TEST_CASE("one setting of any rules can be changed") {
    const classic_game played(1, classic.settings.with(&settings::previews, 3));
    CHECK((played.previews().size() == 3 && !played.can_hold()));
}

} // namespace timing_test
