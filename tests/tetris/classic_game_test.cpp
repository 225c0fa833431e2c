// The game under the classic rules, and its scripts.
#include "tetris/plain_field.hpp"

namespace classic_game_test {
using namespace testing;

classic_game game_of(std::string_view queue, std::string_view field = "-") {
    return classic_game(randomizer(must(parse_queue(classic, queue))), classic.settings,
                        must(parse_field<classic>(field)));
}

std::string run_script(classic_game& game, std::string_view text) {
    const auto script = parse_drops(text);
    return script ? message_of(play(game, *script)) : message_of(script);
}

TEST_CASE("the article's record scores 58") {
    const std::string text = read_file(data_path("classic/record-script.txt"));
    classic_game game(12345);
    CHECK(run_script(game, text) == "no error");
    CHECK(game.score() == 58);
    CHECK(game.lines() == 43);
    CHECK(game.pieces() == 112);
    CHECK(to_text(must(parse_drops(text))) + "\n" == text);
}

TEST_CASE("n rows at once score 2^n - 1") {
    std::string field;
    for (const int score : {1, 3, 7, 15}) {
        field += "XXXXXXXXX_/";
        classic_game game = game_of("I", field);
        CHECK(run_script(game, "1:4") == "no error");
        CHECK(game.score() == score);
    }
}

TEST_CASE("a turn never kicks, and there is no hold") {
    classic_game game = game_of("II");
    CHECK(game.tap(key::counterclockwise).moved);
    while (game.tap(key::left).moved) {
    }
    CHECK_FALSE(game.tap(key::clockwise).moved);
    CHECK_FALSE(game.tap(key::hold).moved);
}

TEST_CASE("a piece locks when gravity fails to move it") {
    classic_game game = game_of("OO");
    while (game.tap(key::soft_drop).moved) {
    }
    while (!game.tick().lock) {
    }
    CHECK(game.ticks() == 60);
    CHECK(to_text(game.painted_field()) == "____OO____/____OO____");
}

TEST_CASE("a bad script is refused with the move's number and the reason") {
    classic_game game = game_of("OOO");
    CHECK(run_script(game, "0:0 1;2") == "move 2: '1;2' is not of the form turns:shift, such as 1:-3");
    CHECK(run_script(game, "-1:0") == "move 1: '-1:0' must turn 0 to 99 times");
    CHECK(run_script(game, "0:99999999999").starts_with("move 1: '0:99999999999' is not"));
    CHECK(run_script(game, "v2 0:0") == "the script: is version 'v2', and this release reads v1");
    CHECK(game.pieces() == 0);
    CHECK(run_script(game, "v1 0:+4 0:-5") == "move 2: 0:-5 cannot be played: the O is blocked at step 5");
    CHECK(game.current() == classic.spawn_of(piece::o));
    CHECK(run_script(game, "0:0 0:0 0:0") == "move 3: the queue has no more pieces");
}

TEST_CASE("the game ends when a new piece overlaps the stack") {
    classic_game game = game_of("IIIIIIIII");
    CHECK(run_script(game, "1:0 1:0 1:0 1:0 0:0 1:0") == "move 6: 1:0 cannot be played: the I is blocked at turn 1");
    CHECK(run_script(game, "0:0 0:0 0:0 0:0") == "move 4: the game is over: a new piece overlaps the stack");
    CHECK(game.state() == game_state::block_out);
}

} // namespace classic_game_test
