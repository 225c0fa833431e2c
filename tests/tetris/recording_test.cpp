// Recordings, and their text.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/recording_text.hpp>

namespace recording_test {
using namespace testing;

TEST_CASE_TEMPLATE("a recorded game replays exactly, through text and on any back end", Backend, EVERY_BACKEND) {
    random_generator random(8);
    for (int round = 0; round < 20; ++round) {
        recording tape{.seed = random.next(),
                       .settings = {.previews = 3, .level = 1 + round, .repeat_interval = round % 3},
                       .field = "XXXX_XXXXX\nXXXX_XXXXX"};
        if (round % 5 == 0) tape.queue = "IOT SZ";
        game played = must(start_of<guideline>(tape));
        for (int step = 0; step < 3000; ++step) {
            const auto used = static_cast<key>(random.below(8));
            const std::array choices{action::tap(used), action::press(used), action::release(used),
                                     action::garbage(random.below(20) / 19), action::play({played.ghost()})};
            const action next = choices.at(static_cast<std::size_t>(random.below(5)));
            if (random.below(8) == 0) static_cast<void>(record(tape, played, next));
            played.tick();
        }
        tape.ticks = played.ticks();
        const recording loaded = must(parse_recording(guideline, to_text(guideline, tape)));
        CHECK(must(replay<guideline>(loaded)) == played);
        const auto elsewhere = must(replay<guideline, Backend>(loaded));
        CHECK(to_text(elsewhere.painted_field()) == to_text(played.painted_field()));
        CHECK(elsewhere.score() == played.score());
    }
}

template <const rules& Rules>
void check_round_trip(const basic_situation<Rules>& start, random_generator& random) {
    recording tape = new_recording(start, random.next());
    auto played = must(start_of<Rules>(tape));
    REQUIRE(played == basic_game<Rules>::starting_from(start, tape.seed));
    for (int step = 0; step < 4000; ++step) {
        const auto used = static_cast<key>(random.below(9));
        const std::array choices{action::tap(used), action::press(used), action::release(used), action::release(used),
                                 action::garbage(random.below(20) / 19, random.below(10))};
        if (random.below(6) == 0) must(record(tape, played, choices.at(static_cast<std::size_t>(random.below(5)))));
        played.tick();
    }
    tape.ticks = played.ticks();
    const recording loaded = must(parse_recording(Rules, to_text(Rules, tape)));
    CHECK(loaded == tape);
    CHECK(must(replay<Rules>(loaded)) == played);
    CHECK(played.pieces() > 0);
}

TEST_CASE("a recording holds any family's settings, any situation, and a kick table") {
    random_generator random(21);
    for (int round = 0; round < 10; ++round) {
        check_round_trip<nes>({.settings = nes.settings.with(&settings::level, round)}, random);
        check_round_trip<tgm>({.settings = tgm.settings.with(&settings::level, 60 * round)}, random);
        check_round_trip<league>({.settings = round % 2 == 0 ? nes.settings : tgm.settings}, random);
        const rules variant = guideline.with_rotation(random_kicks(guideline, random, 3))
                                  .with_half_turns(round % 2 == 0)
                                  .with_spins(static_cast<spin_rule>(round % 4));
        check_round_trip<guideline>({.field = must(parse_field<guideline>("XXXX_XXXXX")).field(),
                                     .queue = {piece::t, piece::t},
                                     .held = piece::i,
                                     .can_hold = false,
                                     .streak = {2, true, 5, 3},
                                     .lines = 31,
                                     .incoming_garbage = 3,
                                     .settings = league.settings,
                                     .kicks = kick_rules(variant)},
                                    random);
    }
}

TEST_CASE("the sample of version 2 still plays the same") {
    const recording tape = must(parse_recording(league, read_file(data_path("formats/recording-2.txt"))));
    const league_game played = must(replay<league>(tape));
    CHECK(played.score() == 0);
    CHECK(played.attack() == 0);
    CHECK(to_text(played.painted_field()) == "");
}

TEST_CASE("the sample of version 1 still plays the same") {
    const recording tape = must(parse_recording(guideline, read_file(data_path("formats/recording-1.txt"))));
    const game played = must(replay<guideline>(tape));
    CHECK(played.score() == 13846);
    CHECK(to_text(played.painted_field()) == "__I__S____/__I__SSJJZ/LLI___SJZZ/LLIZ_SSJZJ");
}

TEST_CASE("a recording plays only under its own rules, and says which those are") {
    const recording tape = new_recording(classic, 7);
    CHECK(must(start_of<classic>(tape)) == classic_game(7));
    CHECK(message_of(start_of<guideline>(tape)) == "rules: the recording's are 'classic', not 'guideline'");
    const std::string text = to_text(classic, tape);
    CHECK(recorded_rules(text) == "classic");
    CHECK(!recorded_rules("cellfall-recording 1\nend 0"));
    CHECK(message_of(parse_recording(guideline, text)).starts_with("line 2, rules: the recording's are 'classic'"));
    CHECK(message_of(parse_recording(guideline.with_half_turns(), to_text(guideline, recording{}))) ==
          "line 2, rules: the recording's are 'guideline', not 'custom'");
}

TEST_CASE("settings that a recording could not hold are refused at the start") {
    CHECK(message_of(check(classic_settings)) == "no error");
    CHECK(message_of(check({.gravity = {5, -1}})).starts_with("gravity: is -1, and must be from 0 to"));
    CHECK(message_of(start_of<guideline>({.settings = {.previews = 20}})) ==
          "previews: is 20, and must be from 0 to 16");
}

TEST_CASE("a malformed recording is refused with the place and the cause") {
    const auto refusal = [](const std::string& body, const std::string& version = "1") {
        const auto tape =
            parse_recording(guideline, std::string("cellfall-recording ").append(version).append("\r\n").append(body));
        return tape ? message_of(replay<guideline>(*tape)) : message_of(tape);
    };
    CHECK(refusal("\r\n5 TAP left \r\nend 9\r\n") == "no error");
    CHECK(refusal("end 0", "3") == "line 1: the version is '3', and this release reads 1 and 2");
    CHECK(refusal("5 tap left\n") == "the recording: has no end line: it has been cut short");
    CHECK(refusal("5 tap jump\n").starts_with("line 2: 'jump' is not a key: use one of left right"));
    CHECK(refusal("5 garbage -1\n") == "line 2: '-1' is not a number of rows");
    CHECK(refusal("seed 1\nSeed 2\n") == "line 3: 'Seed' is given twice");
    CHECK(refusal("5 tap left\n4 tap left\n").starts_with("line 3: '4' is not a tick from 5 to"));
    CHECK(refusal("previews 99\n") == "line 2, previews: '99' is not a number from 0 to 16");
    CHECK(refusal("lock-reset often\n", "2") == "line 2, lock-reset: takes moves, falling or never");
    CHECK(refusal("level 0\nend 0", "2") == "level: is 0, and must be from 1 to 1000");
    CHECK(refusal("1 garbage 2:10\n", "2") == "line 2, the hole: '10' is not a number from 0 to 9");
    CHECK(refusal("held TI\nend 0", "2") == "held: takes one piece");
    CHECK(refusal("kick T.NE=(0,0\n", "2").starts_with("line 2, T.NE: '(0,0' is not a kick"));
    CHECK(refusal("kick T.NE=(0,0)\nend 0", "2") == "I.NE: is missing: every quarter turn needs a line");
    CHECK(refusal("colour red\n") == "line 2: 'colour' is not a setting");
    CHECK(refusal("field XX\nend 0").starts_with("field, row 1:"));
    CHECK(refusal("queue T\n3 play T:north:4,5\nend 3") == "action 1, at tick 3: the T does not rest there");
}

} // namespace recording_test
