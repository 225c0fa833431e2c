// The game under the guideline rules.
#include "tetris/plain_placements.hpp"

#include <cmath>
#include <set>

namespace guideline_game_test {
using namespace testing;

TEST_CASE("a bag deals each piece once in seven, in an order that never changes") {
    const std::vector<piece> queue = deal(guideline, 1, 700);
    for (auto bag = queue.begin(); bag != queue.end(); bag += 7) CHECK(std::set(bag, bag + 7).size() == 7);
    CHECK(to_text(guideline, deal(guideline, 1, 14)) == "SJLOZTISOJZTIL");
    CHECK(to_text(guideline, game(1).previews()) == "JLOZT");
}

TEST_CASE("a game can have its own randomizer") {
    struct alternating {
        bool flip = false;
        std::optional<piece> next(int /*count*/) { return (flip = !flip) ? piece::s : piece::z; }
    };
    CHECK(to_text(guideline, basic_game<guideline, alternating>(alternating{}).previews()) == "ZSZSZ");
}

TEST_CASE("hold works once a piece, and its piece outlasts the queue") {
    game played = game_of("TOI");
    CHECK(played.tap(key::hold).moved);
    CHECK(played.current() == guideline.spawn_of(piece::o));
    CHECK_FALSE(played.tap(key::hold).moved);
    played.tap(key::hard_drop);
    played.tap(key::hard_drop);
    CHECK(played.current().piece == piece::t);
    played.tap(key::hard_drop);
    CHECK(played.state() == game_state::out_of_pieces);
}

TEST_CASE("gravity follows the guideline's formula") {
    for (int level = 1; const int gravity : settings{}.gravity) {
        const double rows_a_tick = 1 / (60 * std::pow(0.8 - 0.007 * (level - 1), level - 1));
        CHECK(std::abs(gravity - std::min(rows_a_tick, 20.0) * gravity_unit) < 1);
        ++level;
    }
    game slow = game_of("T");
    for (int i = 0; i < 59; ++i) CHECK_FALSE(slow.tick().moved);
    CHECK(slow.tick().moved);
    game fast = game_of("T", "-", {.level = 25});
    fast.tick();
    CHECK(fast.current() == fast.ghost());
}

TEST_CASE("a piece locks after 30 ticks, which up to 15 moves restart") {
    game played = game_of("OO");
    land(played);
    for (int i = 0; i < 16; ++i) {
        for (int tick = 0; tick < 20; ++tick) REQUIRE_FALSE(played.tick().lock);
        played.tap(i % 2 == 0 ? key::left : key::right);
    }
    CHECK(ticks_until_lock(played) == 10);
}

TEST_CASE("a new lowest row gives the restarts back") {
    game played = game_of("OO", "XXXXX_____");
    land(played);
    played.tick();
    for (int i = 0; i < 20; ++i) played.tap(i % 2 == 0 ? key::left : key::right);
    played.tap(key::right);
    land(played);
    for (int tick = 0; tick < 20; ++tick) played.tick();
    played.tap(key::right);
    CHECK(ticks_until_lock(played) == 30);
}

TEST_CASE("a held key repeats after 10 ticks, and then every 2") {
    game played = game_of("T");
    played.press(key::left);
    CHECK(ticks_that_move(played, 20) == std::vector{10, 12});
    played.press(key::right);
    played.release(key::right);
    CHECK(played.current().center.x == 2);
    for (int tick = 0; tick < 10; ++tick) played.tick();
    CHECK(played.current().center.x == 1);
}

TEST_CASE("drops score 1 a row soft, and 2 hard") {
    game played = game_of("T");
    played.tap(key::soft_drop);
    played.tap(key::hard_drop);
    CHECK(played.score() == 1 + 2 * 18);
}

TEST_CASE("clears earn the guideline's points and attack") {
    const auto earned = [](line_clear cleared, streak chain = {}, int level = 1) {
        const reward got = score_lock({}, cleared, level, chain);
        return std::pair<int, int>(got.points, got.attack);
    };
    CHECK(std::vector{earned({1}), earned({2}), earned({3}), earned({4})} ==
          std::vector<std::pair<int, int>>{{100, 0}, {300, 1}, {500, 2}, {800, 4}});
    CHECK(std::vector{earned({0, spin::mini}), earned({1, spin::mini}), earned({2, spin::mini})} ==
          std::vector<std::pair<int, int>>{{100, 0}, {200, 0}, {400, 1}});
    CHECK(std::vector{earned({0, spin::full}), earned({1, spin::full}), earned({3, spin::full})} ==
          std::vector<std::pair<int, int>>{{400, 0}, {800, 2}, {1600, 6}});
    CHECK(earned({4}, {.combo = 2, .back_to_back = true}, 3) == std::pair(3 * (1200 + 100), 4 + 1 + 1));
    CHECK(earned({1}, {.combo = 20, .back_to_back = true}) == std::pair(100 + 1000, 5));
    CHECK(earned({2, spin::none, true}) == std::pair(300 + 1200, 10));
}

TEST_CASE("a Tetris and then a T-spin double are back to back, and a combo") {
    game played = game_of("TI", "XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXX_____X/XXX___XXXX/XXXX_XXXXX");
    CHECK(message_of(played.play({{piece::t, orientation::south, {4, 1}}})) == "the T cannot get there with that spin");
    const outcome tetris = lock_at(played, "I:east:9,5");
    CHECK(tetris.cleared_rows == 0b1111000);
    const outcome spun = lock_at(played, "T:south:4,1:full");
    CHECK(spun.lines == 2);
    CHECK(spun.reward == reward{.points = 1800 + 50, .attack = 5, .combo = 1, .back_to_back = true});
}

TEST_CASE("garbage is cancelled by attack, and rises 8 rows at a time with a hole for each attack") {
    game played = game_of("IOOO", "X_________/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_");
    played.receive_garbage(3);
    played.receive_garbage(11);
    const outcome tetris = lock_at(played, "I:east:9,2");
    CHECK((tetris.garbage_sent == 0 && tetris.garbage_risen == 0 && played.incoming_garbage() == 10));
    CHECK(played.tap(key::hard_drop).lock->garbage_risen == 8);
    CHECK(played.tap(key::hard_drop).lock->garbage_risen == 2);
    const auto& cells = played.field().cells();
    CHECK(count_bits(cells.row_bits(0)) == 9);
    for (int y = 1; y < 10; ++y) CHECK(cells.row_bits(y) == cells.row_bits(0));
}

TEST_CASE("block out, lock out and garbage out are told apart") {
    CHECK(game_of("T", tower("____X_____", 21)).state() == game_state::block_out);
    game high = game_of("IO", tower("XXX____XXX", 20));
    lock_at(high, "I:north:1,20");
    CHECK(high.state() == game_state::lock_out);
    game pushed = game_of("OO", tower("X_________", 39));
    pushed.receive_garbage(2);
    pushed.tap(key::hard_drop);
    CHECK(pushed.state() == game_state::garbage_out);
}

TEST_CASE("a placement that cannot be played says why, and changes nothing") {
    game played = game_of("TOI");
    const game before = played;
    const auto refusal = [&](std::string_view text) {
        const auto script = parse_placements(guideline, text);
        return script ? message_of(play(played, *script)) : message_of(script);
    };
    CHECK(refusal("I:north:4,0") == "move 1: the piece in play is T, and a hold does not bring I");
    CHECK(refusal("O:north:9,0") == "move 1: the O does not fit there");
    CHECK(refusal("t:NORTH:4,3") == "move 1: the T does not rest there");
    CHECK(refusal("T:north:4,0 T:up:4,0") == "move 2: 'up' is not north, east, south or west");
    CHECK(refusal("T:north:2147483647,-2147483648") == "move 1: the T does not fit there");
    CHECK(played == before);
}

} // namespace guideline_game_test
