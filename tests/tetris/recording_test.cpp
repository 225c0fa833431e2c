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
            action next{static_cast<action::kind>(random.below(5)),
                        static_cast<key>(random.below(8)),
                        random.below(20) / 19,
                        {played.ghost()}};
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

TEST_CASE("the sample of version 1 still plays the same") {
    const recording tape = must(parse_recording(guideline, read_file(data_path("formats/recording-1.txt"))));
    const game played = must(replay<guideline>(tape));
    CHECK(played.score() == 13846);
    CHECK(to_text(played.painted_field()) == "__I__S____/__I__SSJJZ/LLI___SJZZ/LLIZ_SSJZJ");
}

TEST_CASE("a malformed recording is refused with the place and the cause") {
    const auto refusal = [](const std::string& body, const std::string& version = "1") {
        const auto tape =
            parse_recording(guideline, std::string("cellfall-recording ").append(version).append("\r\n").append(body));
        return tape ? message_of(replay<guideline>(*tape)) : message_of(tape);
    };
    CHECK(refusal("\r\n5 TAP left \r\nend 9\r\n") == "no error");
    CHECK(refusal("end 0", "2") == "line 1: the version is '2', and this release reads 1");
    CHECK(refusal("5 tap left\n") == "the recording: has no end line: it has been cut short");
    CHECK(refusal("5 tap jump\n") == "line 2: 'jump' is not a key");
    CHECK(refusal("5 tap left\n4 tap left\n").starts_with("line 3: '4' is not a tick from 5 to"));
    CHECK(refusal("previews 99\n") == "line 2, previews: '99' is not a number from 0 to 16");
    CHECK(refusal("colour red\n") == "line 2: 'colour' is not a setting");
    CHECK(refusal("field XX\nend 0").starts_with("field, row 1:"));
    CHECK(refusal("queue T\n3 play T:north:4,5\nend 3") == "action 1, at tick 3: the T does not rest there");
}

} // namespace recording_test
